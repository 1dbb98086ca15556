## Ages and lengths for the start page. They are our own estimates.

game-trail-age = 5
game-trail-minutes = 10–20
mode-trail-junior-age = 5
mode-trail-junior-minutes = 10
mode-trail-beginner-age = 7
mode-trail-beginner-minutes = 15
mode-trail-cowboy-age = 8
mode-trail-cowboy-minutes = 20
