game-rattler = Rattler
game-rattler-credit = our own game
game-rattler-about = Dig for gold, and keep clear of the others’ snakes.
mode-rattler = { game-rattler }
mode-rattler-about = { game-rattler-about }
rattler-score-nuggets = Nuggets
rattler-score-bites = Snake bites

rattler-prompt-hide = { $seat }, hide your snake in a mine.
rattler-prompt-hide-wait = Waiting for { $seats } to hide a snake.
rattler-prompt-roll = { $seat }, roll the die.
rattler-prompt-roll-wait = The die is rolling.
rattler-prompt-dig = { $seat }, will you dig here?
rattler-prompt-dig-wait = { $seats } is at a mine.

rattler-rolled = { $seat } comes to mine { $mine }.
rattler-dug = { $seat } digs in mine { $mine }.
rattler-snake = { $seat }’s snake was in mine { $mine }.
rattler-why-left-once = You may leave only one mine a turn.

rattler-move-hide = Hide your snake in mine { $mine }
rattler-move-dig = Dig here
rattler-move-leave = Leave, and roll again

rattler-because-hide = Whatever the others dig there is lost to them.
rattler-because-rich = This mine yields more than most.
rattler-because-no-roll = A second roll could lead to a poorer mine.
rattler-because-poor = Most mines yield more than this one.
rattler-because-snake = A snake may be hidden in this mine.
