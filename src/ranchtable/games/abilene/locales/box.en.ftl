## Ages for the start page. They are our own estimates.

game-abilene-age = 10
mode-abilene-age = 10
