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
refused-not-now = That is not possible now.
    .technical = That is not possible now. Something like “{ $example }” is due.

## What a table says

colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-purple = Purple
colour-orange = Orange

prompt-end-turn = { $seat }, end your turn or take a move back.
prompt-end-turn-wait = Waiting for { $seats } to end their turn.

refused-stale = That decision has already been made.
refused-no-roll = It is not your roll.
refused-no-undo = There is nothing that you can take back.
refused-turn-not-done = Your turn cannot be ended now.
refused-not-your-seat = That seat is not yours.
refused-bad-token = This device’s key does not fit this table.
refused-not-host = Only whoever started the game can do that.
refused-not-owner = That needs the owner link, which the server prints when it starts.
refused-no-table = There is no such game. It may have been deleted.
refused-damaged = This saved game is damaged and cannot be opened.
refused-still-running = A record is given out only once the game is over.
refused-not-stored = The server cannot save right now, so nothing was changed.
refused-broken = The game cannot go on because of a fault. The server’s log has the details.
refused-hello = A socket says hello once, before anything else.
refused-origin = Requests from other sites’ pages are not accepted.
refused-too-large = That is larger than the limit of { $kilobytes } kB.
refused-malformed = The server could not read that. Check what you typed, or reload the page.
    .technical = That message is malformed ({ $detail }).
refused-invalid = The game does not offer that. Reload the page and try again.
    .technical = { $detail }
