game-rattler = Klapperschlange
game-rattler-credit = unser eigenes Spiel
game-rattler-about = Grab nach Gold und meide die Schlangen der anderen.
mode-rattler = { game-rattler }
mode-rattler-about = { game-rattler-about }
rattler-score-nuggets = Goldklumpen
rattler-score-bites = Schlangenbisse

rattler-prompt-hide = { $seat }, versteck deine Schlange in einer Mine.
rattler-prompt-hide-wait = Wir warten auf das Versteck von { $seats }.
rattler-prompt-roll = { $seat }, wirf den Würfel.
rattler-prompt-roll-wait = Der Würfel rollt.
rattler-prompt-dig = { $seat }, gräbst du hier?
rattler-prompt-dig-wait = { $seats } steht vor einer Mine.

rattler-rolled = { $seat } kommt zu Mine { $mine }.
rattler-dug = { $seat } gräbt in Mine { $mine }.
rattler-snake = Die Schlange von { $seat } lag in Mine { $mine }.
rattler-why-left-once = Du darfst nur einmal pro Zug weiterziehen.

rattler-move-hide = Versteck deine Schlange in Mine { $mine }
rattler-move-dig = Grab hier
rattler-move-leave = Zieh weiter und würfle noch einmal

rattler-because-hide = Was die anderen dort ausgraben, verlieren sie.
rattler-because-rich = Diese Mine bringt mehr als die meisten.
rattler-because-no-roll = Ein zweiter Wurf könnte zu einer ärmeren Mine führen.
rattler-because-poor = Die meisten Minen bringen mehr als diese.
rattler-because-snake = In dieser Mine könnte eine Schlange liegen.
