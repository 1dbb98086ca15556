## Moves in words, for hints and reviews

abilene-move-sick = Die Herden auf { $fields } als krank wählen
abilene-move-steps = { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    }
abilene-move-drive = { $effect ->
        [town] Herde von { $start } nach Abilene treiben ({ abilene-move-steps })
       *[drive] Herde von { $start } nach { $end } treiben ({ abilene-move-steps })
    }
abilene-move-ride = { $effect ->
        [rustle] Mit der { $steps } von { $start } aus die Herde auf { $end } einfangen
        [duel] Mit der { $steps } von { $start } zum Duell auf { $end } reiten
       *[ride] Mit der { $steps } von { $start } nach { $end } reiten
    }
abilene-move-pen = Die Herde auf das Startfeld { $field } bringen
abilene-move-flee = Den Cowboy auf den Hut auf { $field } stellen
abilene-move-hire = Einen Cowboy für den Hut auf { $field } anheuern
abilene-move-pass = { abilene-no-hire }
abilene-move-believe = Glauben, dass die Herde gesund ist
abilene-move-doubt = Anzweifeln, dass die Herde gesund ist
abilene-move-borrow = { abilene-borrow }
abilene-move-owe = { abilene-owe }
abilene-move-ask = { $other } um { $amount } $ bitten und { $repayment } $ zurück bieten
abilene-move-accept = Dem Kredit zustimmen
abilene-move-decline = Den Kredit ablehnen
abilene-move-counter = { $amount } $ zurückverlangen
