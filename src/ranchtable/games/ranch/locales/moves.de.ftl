## Moves in words, for hints and reviews

ranch-move-hire = Jemanden als { $name } anheuern
ranch-move-keep = { $horse } behalten
ranch-move-discard = { $horse } abgeben
ranch-move-place = Die Tafel an die markierte Stelle legen
ranch-place-spoken = Das ist der freie Platz { $number }, { $turns ->
        [0] ungedreht
        [one] einmal gedreht
       *[other] { $turns }-mal gedreht
    }.
ranch-move-claim = Den Stall auf der Tafel { $name } beziehen
ranch-move-open = Das { ranch-terrain } für { $horse } freischalten
ranch-move-buy = { $horse } für { horses-price } kaufen
ranch-move-take = { $horse } nehmen
ranch-move-unlock = Das { ranch-terrain } { ranch-unlock-price } freischalten
ranch-move-work = Arbeiten und { ranch-goods } nehmen
ranch-move-goods = { ranch-goods } nehmen
ranch-move-move = { $horse } { ranch-into } bringen
ranch-move-house = { $horse } { ranch-into } stellen
ranch-move-board = { $horse } für { horses-price } bei { $other } unterstellen
ranch-move-sell = { $horse } für { horses-carrots } verkaufen
ranch-move-exchange = { ranch-fee } gegen { $get ->
        [boots] einen Stiefel
       *[carrots] eine Möhre
    } tauschen
ranch-move-play = „{ $name }“ spielen
ranch-move-use = { $give ->
        [none] { $name } an die Arbeit schicken
       *[other] { $name } für { ranch-fee } von { $other } ausleihen
    }
ranch-move-refresh = { ranch-action-refresh }
ranch-move-decline = Kein Pferd nehmen
ranch-move-end = Den Zug beenden
