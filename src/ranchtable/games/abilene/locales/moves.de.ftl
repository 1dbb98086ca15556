## Moves in words, for hints and reviews

abilene-move-sick = Die drei markierten Herden als krank wählen
abilene-move-steps = { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
abilene-move-herd = { $rustled ->
        [yes] Eine eingefangene Herde
       *[no] Eine Herde
    }
abilene-move-drive = { $effect ->
        [town] { abilene-move-herd } in die Stadt treiben
        [nearer] { abilene-move-herd } { abilene-move-steps } zur Stadt hin treiben
        [further] { abilene-move-herd } { abilene-move-steps } von der Stadt weg treiben
       *[aside] { abilene-move-herd } { abilene-move-steps } zur Seite treiben
    }
abilene-move-ride = { $effect ->
        [rustle] Mit der { $steps } eine Herde bei { $other } einfangen
        [catch] Mit der { $steps } eine herrenlose Herde einfangen
        [duel] Mit der { $steps } zum Duell gegen { $other } reiten
        [home] Mit der { $steps } auf dein Weideland reiten
        [strays] Mit der { $steps } auf das herrenlose Weideland reiten
       *[away] Mit der { $steps } auf das Weideland von { $other } reiten
    }
abilene-move-pen = Die Herde auf das markierte Startfeld bringen
abilene-move-flee = Den Cowboy auf den markierten Hut stellen
abilene-move-hire = Für { $amount } $ einen Cowboy auf den markierten Hut anheuern
abilene-move-pass = { abilene-no-hire }
abilene-move-believe = Glauben, dass die Herde gesund ist
abilene-move-doubt = Anzweifeln, dass die Herde gesund ist
abilene-move-borrow = { abilene-borrow }
abilene-move-owe = { abilene-owe }
abilene-move-ask = { $other } um { $amount } $ bitten und { $repayment } $ zurück bieten
abilene-move-accept = Dem Kredit zustimmen
abilene-move-decline = Den Kredit ablehnen
abilene-move-counter = { $amount } $ zurückverlangen

## For screen readers. A field's place is counted clockwise among those as far from town.

abilene-place = { $strays ->
        [yes] herrenloses Weideland
       *[no] Weideland von { $seat }
    }, { abilene-move-steps } vor der Stadt, Platz { $place } von { $places }
abilene-from-to = Von: { $origin }. Nach: { $target }.
