## Moves in words, for hints and reviews

abilene-move-sick = Make the three marked herds the sick ones
abilene-move-steps = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
abilene-move-herd = { $rustled ->
        [yes] a rustled herd
       *[no] a herd
    }
abilene-move-drive = { $effect ->
        [town] Drive { abilene-move-herd } into town
        [nearer] Drive { abilene-move-herd } { abilene-move-steps } towards town
        [further] Drive { abilene-move-herd } { abilene-move-steps } away from town
       *[aside] Drive { abilene-move-herd } { abilene-move-steps } aside
    }
abilene-move-ride = { $effect ->
        [rustle] Ride { abilene-move-steps } and rustle a herd from { $other }
        [catch] Ride { abilene-move-steps } and catch a stray herd
        [duel] Ride { abilene-move-steps } to a duel with { $other }
        [home] Ride { abilene-move-steps } to a field on your pasture
        [strays] Ride { abilene-move-steps } to a field on the strays’ pasture
       *[away] Ride { abilene-move-steps } to a field on { $other }’s pasture
    }
abilene-move-pen = Pen the herd in the marked corral
abilene-move-flee = Put the cowboy on the marked hat
abilene-move-hire = Hire a cowboy for the marked hat, for ${ $amount }
abilene-move-pass = { abilene-no-hire }
abilene-move-believe = Believe that the herd is healthy
abilene-move-doubt = Doubt that the herd is healthy
abilene-move-borrow = { abilene-borrow }
abilene-move-owe = { abilene-owe }
abilene-move-ask = Ask { $other } for ${ $amount } and offer ${ $repayment } back
abilene-move-accept = Agree to the loan
abilene-move-decline = Decline the loan
abilene-move-counter = Ask for ${ $amount } back

## For screen readers. A field's place is counted clockwise among those as far from town.

abilene-place = { $strays ->
        [yes] the strays’ pasture
       *[no] { $seat }’s pasture
    }, { abilene-move-steps } from town, place { $place } of { $places }
abilene-from-to = From: { $origin }. To: { $target }.
