## What things on the table say about themselves

trail-note-start = Hier reiten alle los.
trail-note-rider = { $count ->
        [0] { $seat } ist angekommen.
        [one] { $seat } steht hier, ein Feld vor dem Ziel.
       *[other] { $seat } steht hier, { $count } Felder vor dem Ziel.
    }
trail-note-terrain = Solche Hindernisse schafft es.
trail-note-friends = Mit einem Freund zählt es { horses-points } mehr.
trail-note-horses = { $count ->
        [0] Noch keine Pferde.
        [one] Ein Pferd.
       *[other] { $count } Pferde.
    }
trail-note-carrots = { horses-carrots }, um Pferde zu kaufen.
trail-note-foals = Auf einem Fohlenfeld bekommst du eines geschenkt. Auf dem Markt darfst du eines verdeckt kaufen.
trail-note-surcharge = Ein Pferd von jemand anderem kostet { horses-carrots } mehr. Wer es abgibt, bekommt den ganzen Preis.
trail-note-owned = Auf dem Markt zahlen andere dafür den Preis und { horses-carrots } Aufschlag an { $seat }.
trail-note-back-moves = So oft darf es nach dem Würfeln noch rückwärts statt vorwärts gehen.
trail-note-misses-turn = Ein Hindernis steht im Weg, darum fällt der nächste Zug aus.
