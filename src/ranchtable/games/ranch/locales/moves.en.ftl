## Moves in words, for hints and reviews

ranch-move-hire = Hire the { $name }
ranch-move-keep = Keep { $horse }
ranch-move-discard = Discard { $horse }
ranch-move-place = Lay the tile where it is marked
ranch-place-spoken = That is free place { $number }, { $turns ->
        [0] not turned
        [one] turned once
       *[other] turned { $turns } times
    }.
ranch-move-claim = Claim the stable at { $name }
ranch-move-open = Open the { ranch-terrain } area for { $horse }
ranch-move-buy = Buy { $horse } for { horses-price }
ranch-move-take = Take { $horse }
ranch-move-unlock = Unlock the { ranch-terrain } area for { ranch-unlock-price }
ranch-move-work = Work the ranch for { ranch-goods }
ranch-move-goods = Take { ranch-goods }
ranch-move-move = Move { $horse } to { ranch-into }
ranch-move-house = Put { $horse } in { ranch-into }
ranch-move-board = Board { $horse } with { $other } for { horses-price }
ranch-move-sell = Sell { $horse } for { horses-carrots }
ranch-move-exchange = Exchange { ranch-fee } for { $get ->
        [boots] a boot
       *[carrots] a carrot
    }
ranch-move-play = Play “{ $name }”
ranch-move-use = { $give ->
        [none] Put the { $name } to work
       *[other] Borrow { $other }’s { $name } for { ranch-fee }
    }
ranch-move-refresh = { ranch-action-refresh }
ranch-move-decline = Take no horse
ranch-move-end = End the turn
