## The guided first games

ranch-guide-chapter-open = Your first area
ranch-guide-chapter-buy = Buying a horse
ranch-guide-chapter-shows = The shows
ranch-guide-chapter-unlock = More land
ranch-guide-chapter-work = Working
ranch-guide-chapter-trade = Trading
ranch-guide-chapter-draft = The draft
ranch-guide-chapter-bonus = Bonus cards
ranch-guide-chapter-hire = Employees
ranch-guide-chapter-map = One map
ranch-guide-chapter-help = Getting help
ranch-guide-chapter-claim = Claiming land
ranch-guide-chapter-swap = Changing staff
ranch-guide-chapter-board = Boarding
ranch-guide-end-again = This time, that’s all for your turn. Tap “{ ranch-table-end }”.
ranch-guide-open-again = Your first area is free. This time, open the one that the hand points at.

## Greenhorn

ranch-guide-welcome = Welcome to your ranch, { $seat }! You have { $rounds } rounds to collect points: for horses, for the golden trophies on their cards, and for open land.
ranch-guide-horses = These are your first horses. Each has its terrain: canyon, meadow, forest, prairie or mountains. You can tell it by the card’s picture and colour.
ranch-guide-open = Your land is still locked, but the first area is free if a horse of yours suits it. This time, tap this one.
ranch-guide-stable = The others go into your stable. It takes any { $room } horses, while an area takes only those of its terrain.
ranch-guide-goods = You have { horses-carrots } and { ranch-boots }. Carrots buy horses, and boots unlock land. The star counts your points.
ranch-guide-main-action = In each turn you have one main action: buy a horse, unlock an area, or work. These horses are for sale.
ranch-guide-buy = This time, buy this horse for { horses-price }. It suits your open area{ $trophies ->
        [0] { "." }
       *[other] , and its card shows { horses-trophies }. Each trophy scores!
    }
ranch-guide-housed = Your new horse has moved in! You can only buy a horse that you have room for.
ranch-guide-end = Your main action is used. This time, do no more and tap “{ ranch-table-end }”. After { $other }’s turn, the shows begin.
ranch-guide-shows = Each round ends with two shows. Here you see what kind they are, and their prizes.
ranch-guide-show-won = You won { ranch-goods } in the first show. Here are your goods now. The second show is next, with a prize of its own.
ranch-guide-show-lost = This one went to { $other }. You can see all the shows to come, so buy horses that suit them.
ranch-guide-unlock = A new round, a new main action. More land means more room, and a point. This time, unlock this area for { ranch-boots }.
ranch-guide-move = Moving a horse is a free action. This time, tap this horse, and then the new area: it has the same terrain.
ranch-guide-moved = Now your stable has room for any horse again. Take as many free actions as you like.
ranch-guide-work = Working is a main action that brings { $goods } carrots or boots. This time, tap “{ ranch-table-work }” and pick a mix.
ranch-guide-exchange = Exchanging is a free action: give { $rate } of one kind for 1 of the other. Try it!
ranch-guide-sell = Selling is free too. If you ever need room or carrots, tap one of your horses. Let’s keep them all for now.
ranch-guide-score = After round { $rounds }, the most points win. { horses-guide-worth } Each open area adds { $area }.

## Wrangler

ranch-guide-wrangler-welcome = Hello, { $seat }! Wrangler plays like Greenhorn, so learn that first. Three things are new: the draft, bonus cards and friends.
ranch-guide-draft = You choose your first horses. Everybody keeps one card in secret and passes the rest on. Look for equal symbols: only horses with a friend score.
ranch-guide-symbol = { $symbol ->
        [heart] { horses-symbol-heart }
        [clover] { horses-symbol-clover }
        [sun] { horses-symbol-sun }
        [flower] { horses-symbol-flower }
        [feather] { horses-symbol-feather }
       *[apple] { horses-symbol-apple }
    }
ranch-guide-keep-first = This time, keep this horse, and remember the friendship symbol on its card: { ranch-guide-symbol }.
ranch-guide-keep-friend = This horse has the same symbol, so the two are friends: { ranch-guide-symbol }. This time, keep it too!
ranch-guide-keep-loner = This time, keep this horse. The last card comes to you by itself.
ranch-guide-hand = Each of your turns begins with a new bonus card. Nobody else can see it.
ranch-guide-play = Playing a card is a free action. Tap “{ $name }”!
ranch-guide-played = It now lies in front of you. Some cards need something first, and say so. Those left in your hand at the end are worth nothing.
ranch-guide-friends = The big change: only horses with a friend score, and only their trophies count. These two are fine.
ranch-guide-loner = But this horse has no friend yet, and scores nothing at all.
ranch-guide-buy-friend = Here is a horse with the same symbol as your lonely one. This time, buy it!
ranch-guide-befriended = Now both count: that’s { horses-points } in one go!
ranch-guide-full = One more thing: if you open all five terrains, you get { horses-points } on top.

## Boss

ranch-guide-boss-welcome = Hello, { $seat }! Boss builds on Wrangler, so learn that first. Now you have employees, and you all compete for land on one map.
ranch-guide-hire = Everybody hires one employee, and each can do something special. This time, take “{ $name }”.
ranch-guide-larger-draft = In Boss you draft { $count } horses. You know how that goes, so this time I’ll pick them for you.
ranch-guide-discard = You may keep only { $count }. This time, discard this horse, which has no friend here: tap it, and then the red button.
ranch-guide-place = All tiles join into one map. Yours comes first. Turn it if you like, and then place it.
ranch-guide-claimed = Whoever lays the last tile picks a stable first, on any tile. { $other } has chosen, so this one is yours.
ranch-guide-use = Once a turn, your employee helps you as a free action. This time, begin with that: use “{ $name }”.
ranch-guide-take-goods = Pick any mix.
ranch-guide-open-bonus = Bonus cards now lie face up for everybody, and you may use one in each turn. This time, use the one that the hand points at.
ranch-guide-borrow = You may borrow { $other }’s employee for { $fee } carrots or boots. “{ $name }” makes land cheaper. This time, borrow that one and pay in carrots.
ranch-guide-claim = You can own up to { $count } areas. Each must touch your land, but may lie on another tile. This time, unlock this one before { $other } does!
ranch-guide-board = Stable full? For { horses-price }, a horse can stay in another player’s area. This time, tap this horse, and then { $other }’s area.
ranch-guide-boarded = The horse is still yours, and scores for you. Your bucket marks it. You have { $count } of these boarding markers.
ranch-guide-swap = After each turn you must swap your employee for a free one. Pick whoever you like.
ranch-guide-markers = The first show won you upgrade markers: the little house counts them. Spend one when you unlock an area, and you save { ranch-boots }.
ranch-guide-start-player = { $other } won the second show, and so begins the next round. The shows are shuffled in each game, so look ahead!
