## Labels in the browser

horses-name = { $horse }
horses-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
horses-terrain = Terrain
horses-symbol = Friendship symbol
horses-set = { $count } friends
horses-contest-show = Show
horses-contest-raffle = Raffle
horses-enter = Enter { $horse }
horses-pile = { $pile }: { $count }
horses-boots = { $count ->
        [one] 1 boot
       *[other] { $count } boots
    }
horses-card-ready = can be chosen
horses-card-picked = chosen
horses-note-price = Costs { horses-price }.
horses-note-discipline = { $sport }: { horses-dice } in a show.
horses-note-trophies = { horses-trophies }, worth { horses-points }.
horses-note-deck = A gap in the display is filled from here.
