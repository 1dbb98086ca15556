## What all games say

seat-number = Platz { $number }
log-turn = { $seat } ist am Zug
log-winners = { $count ->
        [one] { $seats } gewinnt!
       *[other] { $seats } teilen sich den Sieg!
    }
score-total = Gesamt

refused-over = Das Spiel ist aus.
refused-no-such-seat = In diesem Spiel gibt es keinen Platz { $number }.
refused-no-such-action = In diesem Spiel gibt es keine Aktion { $action }.
refused-chance-first = Zuerst kommt der Zufall: Es muss gewürfelt oder gezogen werden.
refused-not-your-turn = Das Spiel wartet auf { $seats }.
refused-not-now = Das geht jetzt nicht. Erwartet wird etwas wie „{ $example }“.
