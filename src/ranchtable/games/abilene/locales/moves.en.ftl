## Moves in words, for hints and reviews

abilene-move-sick = Make the herds on { $fields } the sick ones
abilene-move-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
abilene-move-drive = { $effect ->
        [town] Drive the herd on { $start } into Abilene ({ abilene-move-steps })
       *[drive] Drive the herd on { $start } to { $end } ({ abilene-move-steps })
    }
abilene-move-ride = { $effect ->
        [rustle] Ride { abilene-move-steps } from { $start } and rustle the herd on { $end }
        [duel] Ride { abilene-move-steps } from { $start } to a duel on { $end }
       *[ride] Ride { abilene-move-steps } from { $start } to { $end }
    }
abilene-move-pen = Pen the herd on { $field }
abilene-move-flee = Put the cowboy on the hat on { $field }
abilene-move-hire = Hire a cowboy for the hat on { $field }
abilene-move-pass = { abilene-no-hire }
abilene-move-believe = Believe that the herd is healthy
abilene-move-doubt = Doubt that the herd is healthy
abilene-move-borrow = { abilene-borrow }
abilene-move-owe = { abilene-owe }
abilene-move-ask = Ask { $other } for ${ $amount } and offer ${ $repayment } back
abilene-move-accept = Agree to the loan
abilene-move-decline = Decline the loan
abilene-move-counter = Ask for ${ $amount } back
