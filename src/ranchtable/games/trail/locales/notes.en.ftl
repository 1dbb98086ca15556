## What things on the table say about themselves

trail-note-start = All riders begin here.
trail-note-rider = { $count ->
        [0] { $seat } has arrived.
        [one] { $seat } is here, one field from the finish.
       *[other] { $seat } is here, { $count } fields from the finish.
    }
trail-note-terrain = It clears such obstacles.
trail-note-friends = With a friend, it scores { horses-points } more.
trail-note-horses = { $count ->
        [0] No horses yet.
        [one] One horse.
       *[other] { $count } horses.
    }
trail-note-carrots = { horses-carrots }, to buy horses with.
trail-note-foals = A foal field gives you one for free. At a market you may buy one unseen.
trail-note-surcharge = Another player’s horse costs { horses-carrots } more, and that player gets all of the price.
trail-note-owned = At a market, others pay { $seat } its price and { horses-carrots } on top.
trail-note-back-moves = This often, the rider may still go back instead of forward after a roll.
trail-note-misses-turn = An obstacle is in the way, so the next turn is missed.
