## The guided first games

trail-guide-chapter-gift = Your first horse
trail-guide-chapter-show = A show
trail-guide-chapter-swap = Swapping
trail-guide-chapter-finish = The finish
trail-guide-chapter-carrots = Carrots
trail-guide-chapter-buy = Buying
trail-guide-chapter-raffle = The raffle
trail-guide-chapter-market = The market
trail-guide-chapter-back = Riding backwards
trail-guide-chapter-blocked = An obstacle
trail-guide-chapter-cleared = Jumping it
trail-guide-roll = Your turn. Tap the die!
trail-guide-forward = This time, ride forward: tap the field ahead.

## Junior. These are read aloud to a small child.

trail-guide-junior-welcome = Hello, { $seat }! Look, the red one is you. Tap where the hand points!
trail-guide-junior-goal = Look at these horses! Collect as many as you can. Tap the green arrow.
trail-guide-junior-roll = Tap the big die. Then you ride!
trail-guide-junior-again = It’s your turn again. Tap the die!
trail-guide-junior-gift = Hooray, here you get a horse! Tap the one that you like best.
trail-guide-junior-yours = This is your horse now! Next it’s { $other }’s turn. Tap the green arrow, and watch.
trail-guide-junior-show = A show! Everybody rolls, and whoever rolls highest wins a horse. Roll!
trail-guide-junior-won = You won! Pick a horse.
trail-guide-junior-give = Here you swap. Tap a horse to give away. You get another one for it!
trail-guide-junior-swap = And now tap your new horse.
trail-guide-junior-rest = On some fields nothing happens. There your horse has a little rest.
trail-guide-junior-finish = This is the finish. Whoever gets here first takes { $horses } more horses. Then we count, and the most horses win!
trail-guide-junior-farewell = Well done, { $seat }! Now you can ride all by yourself. Have fun!

## Beginner

trail-guide-beginner-welcome = Hello, { $seat }! You roll, ride and collect horses as in Junior, so learn that first. Here is what’s new.
trail-guide-purse = Horses now cost carrots, and you start with { horses-carrots }. The star counts your points: for each horse, and for each golden trophy on its card.
trail-guide-carrots = A carrot field! You take what it shows: { horses-carrots }.
trail-guide-foal = And on a foal field like this one, you get a foal for free. Now watch { $other }.
trail-guide-buy = On this field you must buy a horse, if you can pay. The price is in the card’s corner. This time, buy this one for { horses-price }.
trail-guide-talents = This horse is yours! The signs at the bottom say which shows it can enter, and with how many dice.
trail-guide-raffle = A raffle! Everybody rolls, and the highest single die wins a horse. Roll!
trail-guide-prize = You won! Take any horse. Those with a golden trophy score extra.
trail-guide-show-won = You won the show! The prize is { horses-carrots }.
trail-guide-market = The market! Here you may buy one of these horses, or a surprise foal for { horses-price }.
trail-guide-surcharge = You may even buy another player’s horse, for { horses-carrots } on top. They can’t say no!
trail-guide-shop = How about this one? You can also pick another, or buy nothing.
trail-guide-back = You may ride backwards { $count } times in a game. Try it this time: tap the field behind you.
trail-guide-went-back = A field works just the same when you ride back to it. So you can visit a good one twice!
trail-guide-beginner-score = The game ends when a rider reaches the finish, with no prize for that. { horses-guide-worth }

## Cowboy

trail-guide-cowboy-welcome = Hello, { $seat }! Cowboy plays like Beginner, so learn that first. Three things are new: obstacles, the raffle and friends.
trail-guide-obstacles = Fields like this one are now obstacles. If you stop on one, you need a horse of its terrain: look for the same colour and sign on the card.
trail-guide-blocked = Oh no, you have no horse for this obstacle! That costs { horses-price } or your next turn. This time, pay.
trail-guide-stake = A raffle! You landed here, so you are in for free. The others must pay { horses-price } to join.
trail-guide-stakes-won = You win a horse, and all the carrots that were paid! This time, take this one: it suits the next obstacle.
trail-guide-cleared = Well jumped! One of your horses knows this terrain, so you pay nothing and even get { horses-carrots }.
trail-guide-friends = Your new foal has found a friend: look, they have the same symbol! Each horse with a friend scores { horses-points } more.
trail-guide-cowboy-score = Scoring is different here. { horses-guide-worth } Friends come on top, so look out for matching symbols.
