## The guided first game

abilene-guide-chapter-sick = Your secret
abilene-guide-chapter-drive = Driving herds
abilene-guide-chapter-rustle = Rustling
abilene-guide-chapter-bluff = Selling
abilene-guide-chapter-duel = A duel
abilene-guide-chapter-guess = Believe or doubt
abilene-guide-welcome = Howdy, { $seat }! This is the town of Abilene. Bring cattle here and sell them. The richest rancher wins.
abilene-guide-pasture = This is your pasture. Your nine herds wait in the corrals on the rim, behind your three cowboys. The blue ones belong to { $other }.
abilene-guide-strays = These herds are strays. Nobody drives them, and nobody knows which three are sick. Any cowboy may catch one and bring it home.
abilene-guide-sick = Three of your herds are sick, and only you know which. Tap any three, and then “{ abilene-sick-done }”.
abilene-guide-badges = Your herds now wear badges that only you can see: a germ if sick, a heart if healthy. A herd without a badge may be either.
abilene-guide-drive = Each turn begins with { $points } steps, which your herds may share. This time a sick one takes them all: tap the herd under the hand, and then the field that the hand shows.
abilene-guide-roll = After the herds, it’s your cowboys’ turn. Roll the dice!
abilene-guide-dice = Each die moves a different cowboy, by exactly that many steps. He may turn once, and cannot jump over anyone. A 0 moves nobody.
abilene-guide-rustle = With the { $steps }, this cowboy reaches a herd of { $other }’s. This time, steal it! Tap him, and then the herd that the hand shows.
abilene-guide-pen = A stolen herd needs a free corral on your pasture, and you have just one. Tap it.
abilene-guide-rustled = Got it! Now it’s in your free corral, and you had a secret look: it is { $health ->
        [sick] sick
       *[healthy] healthy
    }. In town, a stolen herd brings ${ $price }.
abilene-guide-old-owner = Take care when you sell the herd that you stole: { $other } has seen its health too, and may still remember it. It is hard to fool a herd’s old owner.
abilene-guide-remember = When a herd is stolen, its old owner no longer sees its badge. So if you lose one, keep its health in mind. A tap on a herd tells who has seen it.
abilene-guide-guard = The { $steps } is left. This time, tap this cowboy, and then the field that the hand shows. There he stands guard: nobody can ride through him.
abilene-guide-to-town = Your turn again! This time you sell: tap this sick herd, and then the town. The bank pays ${ $price } for a herd of your own, sick or not.
abilene-guide-claim = A seller always says “healthy”. Keep a straight face! { $other } must believe you or doubt it, and ${ $stake } is at stake.
abilene-guide-bluffed = Your bluff worked! You get ${ $price } from the bank and ${ $stake } from { $other }. Had it been called, you would have paid the stake.
abilene-guide-challenge = With the { $steps }, this cowboy reaches { $other }’s. This time, dare a duel! Tap yours, and then the other.
abilene-guide-duel = Each of you rolls one die, and the higher number wins. Roll!
abilene-guide-fled = You won! The loser was on his own pasture, so he only flees to a hat.
abilene-guide-shot = That was risky: a cowboy who loses away from home is out of the game. With fewer than two, you may hire one at the start of a turn. You pay the bank ${ $wage }.
abilene-guide-guess = Now { $other } is selling, and you have to guess. Three herds in nine are sick. Believe or doubt, as you like!
abilene-guide-guessed = The herd was { $health ->
        [sick] sick
       *[healthy] healthy
    }. { $right ->
        [yes] You were right, so { $other } pays you ${ $stake }!
       *[no] Bad luck: you pay { $other } ${ $stake }.
    } For a stolen herd, the stake is doubled.
abilene-guide-loans = If you cannot pay, you borrow from a neighbour or the bank. The bank lends ${ $amount } at a time, for ${ $interest } interest. All loans are repaid at the end.
abilene-guide-end = Sold herds are counted here, and you can look up how many were sick. Once { $herds } are sold, the most money wins. Unsold herds are worth nothing.
abilene-guide-picked = To save you a tap, a herd or cowboy is often picked already, with its fields marked. To move another one, tap that first.
abilene-guide-lengths = Herds stay on your pasture, and may turn once. A piece takes the shortest way. For a detour, or to use the other die, first tap the button with that number.
abilene-guide-bulb = Not sure what to do? After the guide, this bulb shows you a good move and says why. It costs nothing, and knows no more than you do.
