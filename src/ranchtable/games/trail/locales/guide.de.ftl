## The guided first games

trail-guide-chapter-gift = Dein erstes Pferd
trail-guide-chapter-show = Ein Turnier
trail-guide-chapter-swap = Tauschen
trail-guide-chapter-finish = Das Ziel
trail-guide-chapter-carrots = Möhren
trail-guide-chapter-buy = Kaufen
trail-guide-chapter-raffle = Die Tombola
trail-guide-chapter-market = Der Markt
trail-guide-chapter-back = Rückwärts reiten
trail-guide-chapter-blocked = Ein Hindernis
trail-guide-chapter-cleared = Drüber!
trail-guide-roll = Du bist dran. Tippe auf den Würfel!
trail-guide-forward = Reite diesmal vorwärts: Tippe auf das Feld vor dir.

## Junior. These are read aloud to a small child.

trail-guide-junior-welcome = Hallo, { $seat }! Schau, die rote Figur bist du. Tippe dorthin, wo die Hand hinzeigt!
trail-guide-junior-goal = Schau dir die Pferde an! Sammle so viele, wie du kannst. Tippe auf den grünen Pfeil.
trail-guide-junior-roll = Tippe auf den großen Würfel. Dann reitest du los!
trail-guide-junior-again = Du bist wieder dran. Tippe auf den Würfel!
trail-guide-junior-gift = Hurra, hier bekommst du ein Pferd! Welches gefällt dir am besten? Tippe es an!
trail-guide-junior-yours = Das ist jetzt dein Pferd! Nun ist { $other } dran. Tippe auf den grünen Pfeil und schau zu.
trail-guide-junior-show = Ein Turnier! Alle würfeln. Wer am höchsten würfelt, gewinnt ein Pferd. Würfle!
trail-guide-junior-won = Du hast gewonnen! Such dir ein Pferd aus.
trail-guide-junior-give = Hier wird getauscht. Welches Pferd gibst du her? Tippe es an. Du bekommst ein anderes dafür!
trail-guide-junior-swap = Und jetzt tippe auf dein neues Pferd.
trail-guide-junior-rest = Auf manchen Feldern passiert nichts. Da macht dein Pferd eine kleine Pause.
trail-guide-junior-finish = Das ist das Ziel. Wer zuerst ankommt, bekommt noch { $horses } Pferde. Dann wird gezählt: Wer die meisten Pferde hat, gewinnt!
trail-guide-junior-farewell = Toll gemacht, { $seat }! Jetzt kannst du ganz allein reiten. Viel Spaß!

## Beginner

trail-guide-beginner-welcome = Hallo, { $seat }! Auch hier würfelst du, reitest und sammelst Pferde. Spiel am besten zuerst Junior. Ich zeige dir jetzt nur, was neu ist.
trail-guide-purse = Pferde kosten jetzt Möhren, und du beginnst mit { horses-carrots }. Der Stern zählt deine Punkte: für jedes Pferd und jede goldene Trophäe auf seiner Karte.
trail-guide-carrots = Ein Möhrenfeld! Hier bekommst du { horses-carrots }.
trail-guide-foal = Und auf einem Fohlenfeld wie diesem bekommst du ein Fohlen geschenkt. Jetzt ist { $other } dran.
trail-guide-buy = Auf diesem Feld musst du ein Pferd kaufen, wenn du kannst. Der Preis steht in der Ecke der Karte. Kaufe diesmal dieses für { horses-price }.
trail-guide-talents = Dieses Pferd gehört dir! Die Zeichen unten zeigen, bei welchen Turnieren es antreten kann und mit wie vielen Würfeln.
trail-guide-raffle = Eine Tombola! Alle würfeln, und nur der bessere Würfel zählt. Wer die höchste Zahl hat, gewinnt ein Pferd. Würfle!
trail-guide-prize = Gewonnen! Such dir ein Pferd aus. Pferde mit einer goldenen Trophäe bringen Extrapunkte.
trail-guide-show-won = Du hast das Turnier gewonnen! Dafür gibt es { horses-carrots }.
trail-guide-market = Der Markt! Hier darfst du eines dieser Pferde kaufen oder ein Überraschungsfohlen für { horses-price }.
trail-guide-surcharge = Du darfst sogar jemandem ein Pferd abkaufen, für { horses-carrots } Aufpreis. Nein sagen gilt nicht!
trail-guide-shop = Wie wäre es mit diesem? Du kannst auch ein anderes nehmen oder nichts kaufen.
trail-guide-back = Du darfst auch rückwärts reiten, aber nur { $count ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $count }-mal
    } pro Partie. Probier es diesmal aus: Tippe auf das Feld hinter dir.
trail-guide-went-back = Auch rückwärts gilt das Feld, auf dem du landest. So kommst du zweimal auf ein gutes Feld!
trail-guide-beginner-score = Das Spiel endet, sobald jemand das Ziel erreicht. Einen Preis gibt es dafür nicht. { horses-guide-worth }

## Cowboy

trail-guide-cowboy-welcome = Hallo, { $seat }! Das Cowboy-Level ist die dritte Stufe. Spiel am besten zuerst Einsteiger. Neu sind drei Dinge: Hindernisse, die Tombola und Freunde.
trail-guide-obstacles = Felder wie dieses sind jetzt Hindernisse. Landest du darauf, brauchst du ein Pferd mit demselben Gelände. Du erkennst es an Farbe und Zeichen auf der Karte.
trail-guide-blocked = Oje, für dieses Hindernis hast du kein Pferd! Das kostet { horses-price } oder deinen nächsten Zug. Zahle diesmal.
trail-guide-stake = Eine Tombola! Du bist hier gelandet und machst gratis mit. Alle anderen zahlen dafür { horses-price }.
trail-guide-stakes-won = Du gewinnst ein Pferd und die Möhren der anderen! Nimm diesmal dieses, es passt zum nächsten Hindernis.
trail-guide-cleared = Gut gesprungen! Eines deiner Pferde kennt dieses Gelände. Du zahlst nichts und bekommst sogar { horses-carrots }.
trail-guide-friends = Dein neues Fohlen hat einen Freund: Schau, beide tragen dasselbe Symbol! Jedes Pferd mit einem Freund bringt { horses-points } mehr.
trail-guide-cowboy-score = Hier wird anders gewertet. { horses-guide-worth } Freunde bringen Extrapunkte. Achte also auf gleiche Symbole.
