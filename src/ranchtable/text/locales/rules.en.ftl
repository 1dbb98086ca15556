## What all games say

seat-number = seat { $number }
log-turn = { $seat }’s turn
log-winners = { $count ->
        [one] { $seats } wins!
       *[other] { $seats } share the win!
    }
score-total = Total

refused-over = The game is over.
refused-no-such-seat = This game has no seat { $number }.
refused-no-such-action = This game has no action { $action }.
refused-chance-first = Chance comes first: dice must be rolled or something drawn.
refused-not-your-turn = The game is waiting for { $seats }.
refused-not-now = That is not possible now. Something like “{ $example }” is due.
