## The guided first games

ranch-guide-chapter-open = Dein erstes Gebiet
ranch-guide-chapter-buy = Ein Pferd kaufen
ranch-guide-chapter-shows = Die Turniere
ranch-guide-chapter-unlock = Mehr Land
ranch-guide-chapter-work = Arbeiten
ranch-guide-chapter-trade = Handeln
ranch-guide-chapter-draft = Pferde aussuchen
ranch-guide-chapter-bonus = Bonuskarten
ranch-guide-chapter-hire = Mitarbeiter
ranch-guide-chapter-map = Ein Spielplan für alle
ranch-guide-chapter-help = Hilfe holen
ranch-guide-chapter-claim = Land besetzen
ranch-guide-chapter-swap = Schichtwechsel
ranch-guide-chapter-board = Unterstellen
ranch-guide-end-again = Das war’s diesmal für deinen Zug. Tippe auf „{ ranch-table-end }“.
ranch-guide-open-again = Dein erstes Gebiet ist gratis. Nimm diesmal das, auf das die Hand zeigt.

## Greenhorn

ranch-guide-welcome = Willkommen auf deiner Ranch, { $seat }! Du hast { $rounds } Runden Zeit, Punkte zu sammeln: für Pferde, für die goldenen Trophäen auf ihren Karten und für Land.
ranch-guide-horses = Das sind deine ersten Pferde. Jedes hat sein Gelände: Canyon, Wiese, Wald, Prärie oder Berge. Du erkennst es am Bild und an der Farbe der Karte.
ranch-guide-open = Dein Land ist noch gesperrt. Das erste Gebiet ist gratis, wenn eines deiner Pferde dazu passt. Tippe diesmal auf dieses.
ranch-guide-stable = Die anderen kommen in deinen Stall. Dort ist Platz für { $room } Pferde, egal welche. In ein Gebiet dürfen nur Pferde mit dem passenden Gelände.
ranch-guide-goods = Du hast { horses-carrots } und { ranch-boots }. Mit Möhren kaufst du Pferde, mit Stiefeln schaltest du Land frei. Der Stern zählt deine Punkte.
ranch-guide-main-action = In jedem Zug hast du eine Hauptaktion: ein Pferd kaufen, ein Gebiet freischalten oder arbeiten. Diese Pferde stehen zum Verkauf.
ranch-guide-buy = Kaufe diesmal dieses Pferd für { horses-price }. Es passt in dein Gebiet{ $trophies ->
        [0] { "." }
       *[other] , und seine Karte zeigt { horses-trophies }. Jede Trophäe zählt!
    }
ranch-guide-housed = Dein neues Pferd ist eingezogen! Kaufen kannst du ein Pferd nur, wenn du Platz dafür hast.
ranch-guide-end = Deine Hauptaktion ist verbraucht. Tippe diesmal gleich auf „{ ranch-table-end }“. Nach dem Zug von { $other } beginnen die Turniere.
ranch-guide-shows = Jede Runde endet mit zwei Turnieren. Hier siehst du, welche es sind und was es zu gewinnen gibt.
ranch-guide-show-won = Im ersten Turnier hast du { ranch-goods } gewonnen. Hier siehst du deinen Vorrat. Gleich kommt das zweite Turnier, mit einem eigenen Preis.
ranch-guide-show-lost = Diesmal hat { $other } gewonnen. Du siehst jetzt schon, welche Turniere noch kommen. Kauf am besten Pferde, die dazu passen.
ranch-guide-unlock = Neue Runde, neue Hauptaktion. Mehr Land bringt Platz und einen Punkt. Schalte diesmal dieses Gebiet für { ranch-boots } frei.
ranch-guide-move = Ein Pferd zu bewegen ist eine freie Aktion. Tippe diesmal auf dieses Pferd und dann auf das neue Gebiet: Das Gelände passt.
ranch-guide-moved = Jetzt ist im Stall wieder Platz für ein beliebiges Pferd. Freie Aktionen darfst du machen, so viele du willst.
ranch-guide-work = Arbeiten ist eine Hauptaktion und bringt dir { $goods } Möhren oder Stiefel. Tippe diesmal auf „{ ranch-table-work }“ und such dir aus, wie viele wovon.
ranch-guide-exchange = Tauschen ist eine freie Aktion: Für { $rate } Möhren bekommst du einen Stiefel, und umgekehrt. Probier es aus!
ranch-guide-sell = Auch Verkaufen ist eine freie Aktion. Brauchst du einmal Platz oder Möhren, tippe auf eines deiner Pferde. Jetzt behalten wir aber alle.
ranch-guide-score = Nach Runde { $rounds } wird gezählt. { horses-guide-worth } Jedes freigeschaltete Gebiet bringt { $area } dazu. Wer vorn liegt, gewinnt.

## Wrangler

ranch-guide-wrangler-welcome = Hallo, { $seat }! Wrangler ist die zweite Stufe. Spiel am besten zuerst Greenhorn. Neu sind drei Dinge: Pferde aussuchen, Bonuskarten und Freunde.
ranch-guide-draft = Deine ersten Pferde suchst du dir aus. Alle behalten heimlich eine Karte und geben den Rest weiter. Achte auf gleiche Symbole: Nur Pferde mit Freunden zählen.
ranch-guide-symbol = { $symbol ->
        [heart] { horses-symbol-heart }
        [clover] { horses-symbol-clover }
        [sun] { horses-symbol-sun }
        [flower] { horses-symbol-flower }
        [feather] { horses-symbol-feather }
       *[apple] { horses-symbol-apple }
    }
ranch-guide-keep-first = Behalte diesmal dieses Pferd und merk dir das Freundschaftssymbol auf der Karte: { ranch-guide-symbol }.
ranch-guide-keep-friend = Dieses Pferd trägt dasselbe Symbol, die beiden sind also Freunde: { ranch-guide-symbol }. Behalte es diesmal auch!
ranch-guide-keep-loner = Behalte diesmal dieses Pferd. Die letzte Karte bekommst du von selbst.
ranch-guide-hand = Jeder deiner Züge beginnt mit einer neuen Bonuskarte. Niemand sonst kann sie sehen.
ranch-guide-play = Eine Karte auszuspielen ist eine freie Aktion. Tippe auf „{ $name }“!
ranch-guide-played = Sie liegt jetzt offen vor dir. Auf manchen Karten steht eine Bedingung. Was du am Ende noch auf der Hand hast, zählt nicht.
ranch-guide-friends = Das Wichtigste: Nur Pferde mit einem Freund bringen Punkte, und nur ihre Trophäen zählen. Diese beiden haben sich schon gefunden.
ranch-guide-loner = Aber dieses Pferd hat noch keinen Freund und bringt deshalb keine Punkte.
ranch-guide-buy-friend = Hier steht ein Pferd mit demselben Symbol wie dein einsames. Kaufe diesmal dieses!
ranch-guide-befriended = Jetzt zählen beide: Das sind { horses-points } auf einen Schlag!
ranch-guide-full = Noch etwas: Wenn du alle fünf Gelände freischaltest, bekommst du { horses-points } extra.

## Boss

ranch-guide-boss-welcome = Hallo, { $seat }! Boss ist die dritte Stufe. Spiel am besten zuerst Wrangler. Jetzt hast du Mitarbeiter, und ihr wetteifert auf einem gemeinsamen Spielplan um Land.
ranch-guide-hire = Zuerst heuert ihr Mitarbeiter an, für jede Ranch einen. Jeder kann etwas Besonderes. Nimm diesmal „{ $name }“.
ranch-guide-larger-draft = Bei Boss suchst du dir { $count } Pferde aus. Das kennst du schon, darum wähle ich diesmal für dich.
ranch-guide-discard = Behalten darfst du nur { $count }. Gib diesmal dieses Pferd ab, denn es hat keinen Freund: Tippe es an und dann auf den roten Knopf.
ranch-guide-place = Aus euren Tafeln entsteht ein gemeinsamer Spielplan. Du fängst an. Dreh deine Tafel, wenn du magst, und leg sie dann an.
ranch-guide-claimed = Wer zuletzt anlegt, wählt zuerst einen Stall, egal auf welcher Tafel. { $other } hat schon gewählt, und dieser hier bleibt für dich.
ranch-guide-use = Einmal pro Zug hilft dir dein Mitarbeiter als freie Aktion. Fang diesmal damit an: Setze „{ $name }“ ein.
ranch-guide-take-goods = Möhren oder Stiefel? Such dir aus, wie viele wovon.
ranch-guide-open-bonus = Die Bonuskarten liegen jetzt offen für alle, und in jedem Zug darfst du eine nutzen. Nimm diesmal die, auf die die Hand zeigt.
ranch-guide-borrow = Für { $fee } Möhren oder Stiefel darfst du den Mitarbeiter von { $other } leihen. „{ $name }“ macht Land billiger. Leihe ihn diesmal und zahle mit Möhren.
ranch-guide-claim = Du kannst bis zu { $count } Gebiete besitzen. Jedes muss an dein Land grenzen, auch auf fremden Tafeln. Schnapp dir diesmal dieses, bevor { $other } es tut!
ranch-guide-board = Stall voll? Für { horses-price } kannst du ein Pferd in einem fremden Gebiet unterstellen. Tippe diesmal auf dieses Pferd und dann auf das Gebiet von { $other }.
ranch-guide-boarded = Das Pferd gehört weiter dir und zählt für dich. Dein Eimer markiert es. Du hast { $count } solche Unterstellmarker.
ranch-guide-swap = Nach jedem Zug musst du deinen Mitarbeiter gegen einen freien tauschen. Such dir einen aus.
ranch-guide-markers = Im ersten Turnier hast du Upgrade-Marker gewonnen, das Häuschen zählt sie. Gibst du beim Freischalten einen ab, sparst du { ranch-boots }.
ranch-guide-start-player = { $other } hat das zweite Turnier gewonnen und beginnt darum die nächste Runde. Die Turniere sind in jeder Partie andere. Schau nach, welche noch kommen!
