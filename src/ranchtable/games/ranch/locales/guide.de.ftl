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
ranch-guide-chapter-map = Eine Karte für alle
ranch-guide-chapter-help = Hilfe holen
ranch-guide-chapter-claim = Land besetzen
ranch-guide-chapter-board = Einstellen
ranch-guide-end-again = Das war es für diesen Zug. Tippe auf „{ ranch-table-end }“.
ranch-guide-open-again = Öffne dein erstes Gebiet, für { $horse }.

## Greenhorn

ranch-guide-welcome = Willkommen auf deiner Ranch, { $seat }! Du hast { $rounds } Runden Zeit, sie mit Pferden zu füllen. Die schönste Ranch gewinnt.
ranch-guide-horses = Das sind deine ersten Pferde. Jedes mag ein Gelände, das erkennst du an der Farbe seiner Karte.
ranch-guide-open = Dein Land ist noch gesperrt, aber das erste Gebiet ist gratis. Tippe auf dieses: Es passt zu { $horse }.
ranch-guide-stable = Die anderen kommen in deinen Stall. Er nimmt { $room } beliebige Pferde auf, ein Gebiet nur die seines Geländes.
ranch-guide-goods = Du hast { horses-carrots } und { ranch-boots }. Mit Möhren kaufst du Pferde, mit Stiefeln schaltest du Land frei.
ranch-guide-main-action = In jedem Zug hast du eine Hauptaktion: ein Pferd kaufen, ein Gebiet freischalten oder arbeiten. Diese Pferde stehen zum Verkauf.
ranch-guide-buy = { $horse } kostet { horses-price } und passt in dein offenes Gebiet. Tippe auf die Karte, um zu kaufen!
ranch-guide-housed = { $horse } ist eingezogen! Kaufen kannst du ein Pferd nur, wenn du Platz dafür hast.
ranch-guide-end = Deine Hauptaktion ist verbraucht. Tippe auf „{ ranch-table-end }“ und schau { $other } zu.
ranch-guide-shows = Jede Runde endet mit zwei Turnieren. Hier siehst du, welche es sind und was es zu gewinnen gibt.
ranch-guide-show-won = Gewonnen, der Preis gehört dir! Weiter zum zweiten Turnier.
ranch-guide-show-lost = Dieses ging an { $other }. Du siehst schon alle kommenden Turniere, kaufe also Pferde, die dazu passen.
ranch-guide-unlock = Neue Runde, neue Hauptaktion. Du brauchst mehr Platz: Schalte dieses Gebiet für { ranch-boots } frei.
ranch-guide-move = Dort würde es { $horse } gefallen. Ein Pferd umstellen ist eine freie Aktion: Tippe auf die Karte und dann auf das neue Gebiet.
ranch-guide-moved = Jetzt ist im Stall wieder Platz für ein beliebiges Pferd. Freie Aktionen darfst du machen, so viele du willst.
ranch-guide-work = Zu wenig Waren? Arbeiten ist eine Hauptaktion und bringt { $goods } davon. Tippe auf „{ ranch-table-work }“ und wähle eine Mischung.
ranch-guide-exchange = Tauschen ist eine freie Aktion: Gib { $rate } von einer Sorte für 1 von der anderen. Probier es aus!
ranch-guide-sell = Auch Verkaufen ist eine freie Aktion. Brauchst du einmal Platz oder Möhren, tippe auf eines deiner Pferde. Jetzt behalten wir aber alle.
ranch-guide-score = Nach Runde { $rounds } gewinnt, wer am meisten hat. { horses-guide-worth } Für jedes offene Gebiet gibt es { $area } dazu.

## Wrangler

ranch-guide-wrangler-welcome = Hallo, { $seat }! Wrangler spielt sich wie Greenhorn, lerne das also zuerst. Neu sind drei Dinge: Pferde aussuchen, Bonuskarten und Freunde.
ranch-guide-draft = Deine ersten Pferde suchst du dir selbst aus. Alle behalten heimlich eine Karte und geben den Rest weiter, bis keine mehr übrig ist.
ranch-guide-keep-first = Behalte { $horse } und merk dir das runde Symbol auf der Karte. Es ist das Freundschaftssymbol.
ranch-guide-keep-friend = { $horse } trägt dasselbe Symbol wie { $friend }, die beiden sind also Freunde. Behalte auch dieses Pferd!
ranch-guide-keep-loner = Behalte jetzt { $horse }. Die letzte Karte bekommst du von selbst.
ranch-guide-hand = Jeder deiner Züge beginnt mit einer neuen Bonuskarte. Niemand sonst kann sie sehen.
ranch-guide-play = Eine Karte spielen ist eine freie Aktion. Tippe auf „{ $name }“!
ranch-guide-played = Sie liegt jetzt offen vor dir. Manche Karten haben eine Bedingung, die steht darauf. Was du am Ende noch auf der Hand hast, zählt nicht.
ranch-guide-friends = Das Wichtigste: Nur Pferde mit einem Freund bringen Punkte, und nur ihre Trophäen zählen. Diese beiden haben es gut.
ranch-guide-loner = Aber { $horse } hat noch keinen Freund und bringt gar nichts.
ranch-guide-buy-friend = { $horse } trägt dasselbe Symbol wie { $friend }. Kaufe dieses Pferd!
ranch-guide-befriended = Jetzt zählen beide: Das sind { horses-points } auf einen Schlag!
ranch-guide-full = Noch etwas: Öffnest du alle fünf Gelände, bekommst du { horses-points } dazu.

## Boss

ranch-guide-boss-welcome = Hallo, { $seat }! Boss baut auf Wrangler auf, lerne das also zuerst. Jetzt hast du Mitarbeiter, und ihr wetteifert auf einer Karte um Land.
ranch-guide-hire = Alle stellen einen Mitarbeiter ein, und jeder kann etwas Besonderes. Tippe auf „{ $name }“.
ranch-guide-larger-draft = Diesmal suchst du dir { $count } Pferde aus. Das kennst du schon, darum wähle ich für dich.
ranch-guide-discard = Behalten darfst du nur { $count }. { $horse } hat hier keinen Freund. Tippe auf die Karte, um sie abzugeben.
ranch-guide-place = Alle Tafeln werden zu einer Karte zusammengelegt. Deine kommt zuerst. Dreh sie, wenn du magst, und leg sie dann an.
ranch-guide-claimed = Wer zuletzt anlegt, wählt zuerst einen Stall, egal auf welcher Tafel. { $other } hat gewählt, also gehört dieser dir.
ranch-guide-use = Einmal pro Zug hilft dir dein Mitarbeiter als freie Aktion. Tippe auf „{ $name }“.
ranch-guide-take-goods = Wähle eine beliebige Mischung.
ranch-guide-open-bonus = Die Bonuskarten liegen jetzt offen für alle. In jedem Zug darfst du eine nutzen. Tippe auf diese!
ranch-guide-borrow = Du darfst dir auch den Mitarbeiter von { $other } leihen, für { $fee } Möhren oder Stiefel. Tippe auf „{ $name }“ und zahle mit Möhren: So wird Land billiger.
ranch-guide-claim = Du darfst jedes freie Gebiet freischalten, das an dein Land grenzt, auch auf fremden Tafeln, und bis zu { $count } besitzen. Schnapp dir dieses, bevor { $other } es tut!
ranch-guide-board = Stall voll? Für { horses-price } darf ein Pferd in einem fremden Gebiet wohnen. Tippe auf { $horse } und dann auf das Gebiet von { $other }.
ranch-guide-boarded = { $horse } gehört weiter dir und zählt für dich. Du kannst { $count } Pferde gleichzeitig einstellen.
ranch-guide-swap = Nach jedem Zug musst du deinen Mitarbeiter gegen einen freien tauschen. Wähle, wen du magst.
ranch-guide-markers = Du hast Upgrade-Marker gewonnen! Gibst du beim Freischalten einen ab, sparst du { ranch-boots }.
ranch-guide-start-player = { $other } hat das zweite Turnier gewonnen und beginnt darum die nächste Runde. Die Turniere werden jedes Mal neu gemischt, schau also voraus!
