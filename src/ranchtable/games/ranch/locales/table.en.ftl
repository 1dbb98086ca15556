## Labels in the browser

level-ranch-greenhorn = Greenhorn
level-ranch-wrangler = Wrangler
level-ranch-boss = Boss
ranch-table-ranches = The ranches
ranch-table-place-here = Free place { $number }
ranch-table-not-there = A horse goes from the stable to an open area of its terrain, or back.
    .rule = R11
ranch-table-pond = A pond. It cannot be used.
ranch-table-stable-free = An unclaimed stable, with room for { $room }.
ranch-table-stable-owned = { $other }’s stable, with room for { $room } of any terrain.
ranch-table-area-free = Locked area ({ $land }): cost in boots { $cost }, room for { $room }.
ranch-table-area-owned = { $other }’s area ({ $land }), with room for { $room }.
ranch-table-upgrades = Upgrade markers: { $count }
ranch-table-horses = Horses: { $count }
ranch-table-flags = Ownership markers left: { $count }
ranch-table-buckets = Boarding markers left: { $count }
ranch-table-cards-in-hand = Bonus cards in hand: { $count }
ranch-table-extra-dice = Extra dice in this round’s shows: { $count }
ranch-table-shows = The shows
ranch-table-show = { $name }: { $sport }
ranch-table-hands-hidden = Hands are secret.
ranch-table-hand-of = { $seat }’s bonus cards
ranch-table-peek-hand = Hold to see { $count ->
        [one] your card
       *[other] your { $count } cards
    }
ranch-table-open-hand = Play a card
ranch-table-empty-hand = None at the moment.
ranch-table-draft = The draft
ranch-table-main-actions = { $count ->
        [0] Main action used
        [one] Main action open
       *[other] { $count } main actions open
    }
ranch-table-buy-discount = Next horse −{ $count }
ranch-table-unlock-discount = Next area −{ $count }
ranch-table-rotate = Turn
ranch-table-place = Place it here
ranch-table-work = Work
ranch-table-end = { end-turn }
ranch-table-skip-question = Leave out your main action?
ranch-table-skip-warning = You may still buy a horse, unlock an area or work the ranch.
ranch-table-menu-work = Work the ranch
ranch-table-menu-goods = Take your goods
ranch-table-menu-exchange = Exchange
ranch-table-menu-unlock = How do you pay?
ranch-table-menu-use = How do you pay?
ranch-table-horse-picked = { $moves ->
        [yes] Tap where { $horse } should go, or sell.
       *[no] { $horse } has nowhere to go now, but can be sold.
    }
ranch-table-start-player = Start player
