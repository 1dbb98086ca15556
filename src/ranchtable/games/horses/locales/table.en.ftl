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
