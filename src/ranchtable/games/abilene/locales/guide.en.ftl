## The guided first game

abilene-guide-chapter-sick = Your secret
abilene-guide-chapter-drive = Driving herds
abilene-guide-chapter-rustle = Rustling
abilene-guide-chapter-bluff = Selling
abilene-guide-chapter-duel = A duel
abilene-guide-chapter-guess = Believe or doubt
abilene-guide-welcome = Howdy, { $seat }! This is the town of Abilene. Bring cattle here and sell them. The richest rancher wins.
abilene-guide-pasture = This is your pasture. Your nine herds wait in the corrals on the rim, and your three cowboys stand in front of them.
abilene-guide-neighbours = The blue herds belong to { $other }. Those on the third pasture are strays, and belong to nobody.
abilene-guide-sick = Three of your herds are sick, and only you know which. Tap any three, and then the red button.
abilene-guide-points = Each turn begins with { $points } steps for your herds. Give them all to one herd, or share them. A herd may turn once on its way.
abilene-guide-drive = Let’s get rid of a sick herd. Tap it, and then the field nearer to town. It takes the shortest way, unless you pick more steps for a detour.
abilene-guide-roll = After the herds, it’s your cowboys’ turn. Roll the dice!
abilene-guide-dice = Each die moves a different cowboy, by exactly that many steps. He may turn once, and cannot jump over anyone. A 0 moves nobody.
abilene-guide-rustle = With the { $steps }, this cowboy reaches a herd of { $other }’s. You have a corral free, so you may steal it! Tap him, and then the herd.
abilene-guide-rustled = Got it! Now it’s in your free corral, and you had a secret look: it is { $health ->
        [sick] sick
       *[healthy] healthy
    }. In town, a stolen herd brings ${ $price }.
abilene-guide-guard = The { $steps } is left. Send another cowboy to stand guard: nobody can ride through him.
abilene-guide-to-town = Your turn again! Drive your sick herd into town. The bank pays ${ $price } for a herd of your own, sick or not.
abilene-guide-claim = A seller always says “healthy”. Keep a straight face! { $other } must believe you or doubt it, and ${ $stake } is at stake.
abilene-guide-bluffed = Your bluff worked! You get ${ $price } from the bank and ${ $stake } from { $other }. Had it been called, you would have paid the stake.
abilene-guide-challenge = With the { $steps }, ride onto { $other }’s cowboy. That starts a duel!
abilene-guide-duel = Each of you rolls one die, and the higher number wins. Roll!
abilene-guide-fled = You won! The loser was on his own pasture, so he only flees to a hat.
abilene-guide-shot = Take care: a cowboy who loses away from home is out of the game. With fewer than two, you may hire a new one.
abilene-guide-guess = Now { $other } is selling, and you have to guess. Three herds in nine are sick. Believe or doubt, as you like!
abilene-guide-guessed = The herd was { $health ->
        [sick] sick
       *[healthy] healthy
    }. { $right ->
        [yes] You were right, so { $other } pays you ${ $stake }!
       *[no] Bad luck: you pay { $other } ${ $stake }.
    } For a stolen herd, the stake is doubled.
abilene-guide-loans = If you ever run short, you can borrow from the bank or from a neighbour. You pay it back at the end, with interest.
abilene-guide-end = Sold herds gather here, so you can count the sick ones. Once { $herds } are sold, the most money wins.
