## Labels in the browser

horses-name = { $horse }
horses-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
horses-terrain = Gelände
horses-symbol = Freundschaftssymbol
horses-set = { $count } Freunde
horses-contest-show = Turnier
horses-contest-raffle = Tombola
horses-enter = Mit { $horse } antreten
horses-pile = { $pile }: { $count }
horses-boots = { $count ->
        [one] 1 Stiefel
       *[other] { $count } Stiefel
    }
horses-card-ready = wählbar
horses-card-picked = gewählt
horses-note-price = Kostet { horses-price }.
horses-note-discipline = { $sport }: { horses-dice } im Turnier.
horses-note-trophies = { horses-trophies }, das bringt { horses-points }.
horses-note-deck = Von hier wird jede Lücke in der Auslage gefüllt.
