from ranchtable.cli import main

main()
