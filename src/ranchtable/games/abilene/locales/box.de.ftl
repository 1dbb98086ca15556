## Ages and lengths for the start page. They are our own estimates.

game-abilene-age = 10
game-abilene-minutes = 45–60
mode-abilene-age = 10
mode-abilene-minutes = 45–60
