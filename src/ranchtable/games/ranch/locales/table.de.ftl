## Labels in the browser

level-ranch-greenhorn = Greenhorn
level-ranch-wrangler = Wrangler
level-ranch-boss = Boss
ranch-table-ranches = Die Ranches
ranch-table-place-here = Freier Platz { $number }
ranch-table-not-there = Ein Pferd zieht vom Stall in ein offenes Gebiet seines Geländes, oder zurück.
    .rule = R11
ranch-table-pond = Ein Teich. Er lässt sich nicht nutzen.
ranch-table-stable-free = Ein freier Heimatstall mit Platz für { $room }.
ranch-table-stable-owned = Der Heimatstall von { $other }, mit Platz für { $room } jedes Geländes.
ranch-table-area-free = Gesperrtes Gebiet ({ $land }): kostet { $cost } Stiefel, Platz für { $room }.
ranch-table-area-owned = Gebiet von { $other } ({ $land }), mit Platz für { $room }.
ranch-table-upgrades = Upgrade-Marker: { $count }
ranch-table-horses = Pferde: { $count }
ranch-table-flags = Übrige Besitzmarker: { $count }
ranch-table-buckets = Übrige Unterstellmarker: { $count }
ranch-table-cards-in-hand = Bonuskarten auf der Hand: { $count }
ranch-table-extra-dice = Zusatzwürfel in den Turnieren dieser Runde: { $count }
ranch-table-shows = Die Turniere
ranch-table-show = { $name }: { $sport }
ranch-table-hands-hidden = Handkarten sind geheim.
ranch-table-hand-of = Bonuskarten von { $seat }
ranch-table-peek-hand = Halten zeigt { $count ->
        [one] deine Karte
       *[other] deine { $count } Karten
    }
ranch-table-open-hand = Karte ausspielen
ranch-table-empty-hand = Zurzeit keine.
ranch-table-draft = Pferde aussuchen
ranch-table-main-actions = { $count ->
        [0] Hauptaktion verbraucht
        [one] Hauptaktion offen
       *[other] { $count } Hauptaktionen offen
    }
ranch-table-buy-discount = Nächstes Pferd −{ $count }
ranch-table-unlock-discount = Nächstes Gebiet −{ $count }
ranch-table-rotate = Drehen
ranch-table-place = Hier anlegen
ranch-table-work = Arbeiten
ranch-table-end = { end-turn }
ranch-table-skip-question = Hauptaktion verfallen lassen?
ranch-table-skip-warning = Du darfst noch ein Pferd kaufen, ein Gebiet freischalten oder arbeiten.
ranch-table-menu-work = Arbeiten
ranch-table-menu-goods = Nimm deine Waren
ranch-table-menu-exchange = Tauschen
ranch-table-menu-unlock = Womit zahlst du?
ranch-table-menu-use = Womit zahlst du?
ranch-table-horse-picked = { $moves ->
        [yes] Tippe an, wohin { $horse } ziehen soll, oder verkaufe.
       *[no] { $horse } kann gerade nirgends hin, lässt sich aber verkaufen.
    }
ranch-table-start-player = Startspieler
