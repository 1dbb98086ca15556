ranch-table-points-from = Points:

## Ages and lengths for the start page. They are our own estimates.

game-ranch-age = 8
game-ranch-minutes = 20–45
mode-ranch-greenhorn-age = 8
mode-ranch-greenhorn-minutes = 20
mode-ranch-wrangler-age = 10
mode-ranch-wrangler-minutes = 30
mode-ranch-boss-age = 12
mode-ranch-boss-minutes = 45
