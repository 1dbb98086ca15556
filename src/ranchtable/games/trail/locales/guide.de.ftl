## The guided first games

trail-guide-chapter-gift = Dein erstes Pferd
trail-guide-chapter-show = Ein Turnier
trail-guide-chapter-swap = Tauschen
trail-guide-chapter-finish = Das Ziel
trail-guide-chapter-carrots = Möhren
trail-guide-chapter-buy = Kaufen
trail-guide-chapter-raffle = Die Tombola
trail-guide-chapter-market = Der Markt
trail-guide-chapter-back = Zurückreiten
trail-guide-chapter-blocked = Ein Hindernis
trail-guide-chapter-cleared = Drüber!
trail-guide-roll = Du bist dran. Tippe auf den Würfel!
trail-guide-forward = Reite diesmal vorwärts. Tippe auf das Feld vor dir.

## Junior. These are read aloud to a small child.

trail-guide-junior-welcome = Hallo, { $seat }! Schau, die rote Figur bist du. Tippe dorthin, wo die Hand hinzeigt!
trail-guide-junior-goal = Schau dir die Pferde an! Sammle so viele, wie du kannst. Tippe auf den grünen Pfeil.
trail-guide-junior-roll = Tippe auf den großen Würfel. Dann reitest du los!
trail-guide-junior-again = Du bist wieder dran. Tippe auf den Würfel!
trail-guide-junior-gift = Hurra, hier bekommst du ein Pferd! Tippe auf das, das dir am besten gefällt.
trail-guide-junior-yours = Das ist jetzt dein Pferd! Nun ist { $other } dran. Tippe auf den grünen Pfeil und schau zu.
trail-guide-junior-show = Ein Turnier! Alle würfeln, und die meisten Punkte gewinnen ein Pferd. Würfle!
trail-guide-junior-won = Du hast gewonnen! Such dir ein Pferd aus.
trail-guide-junior-give = Hier wird getauscht. Tippe auf ein Pferd, das du hergibst. Du bekommst ein anderes dafür!
trail-guide-junior-swap = Und jetzt tippe auf dein neues Pferd.
trail-guide-junior-rest = Auf manchen Feldern passiert nichts. Da macht dein Pferd eine kleine Pause.
trail-guide-junior-finish = Das ist das Ziel. Wer zuerst ankommt, bekommt noch { $horses } Pferde. Dann wird gezählt: Wer die meisten Pferde hat, gewinnt!
trail-guide-junior-farewell = Toll gemacht, { $seat }! Jetzt kannst du ganz allein reiten. Viel Spaß!

## Beginner

trail-guide-beginner-welcome = Hallo, { $seat }! Du würfelst, reitest und sammelst Pferde wie bei Junior, lerne das also zuerst. Hier kommt, was neu ist.
trail-guide-purse = Pferde kosten jetzt Möhren. Du beginnst mit { horses-carrots }.
trail-guide-carrots = Ein Möhrenfeld! Du nimmst, was darauf steht: { horses-carrots }.
trail-guide-foal = Und auf einem Fohlenfeld wie diesem bekommst du ein Fohlen geschenkt. Jetzt ist { $other } dran.
trail-guide-buy = Auf diesem Feld musst du ein Pferd kaufen, wenn du kannst. Der Preis steht in der Ecke der Karte. Kaufe { $horse } für { horses-price }.
trail-guide-talents = { $horse } gehört dir! Die Zeichen unten zeigen, bei welchen Turnieren ein Pferd antreten kann und mit wie vielen Würfeln.
trail-guide-raffle = Eine Tombola! Alle würfeln, und der höchste einzelne Würfel gewinnt ein Pferd. Würfle!
trail-guide-prize = Gewonnen! Nimm dir ein beliebiges Pferd. Die mit einer goldenen Trophäe bringen Extrapunkte.
trail-guide-show-won = Du hast das Turnier gewonnen! Dafür gibt es { horses-carrots }.
trail-guide-market = Der Markt! Hier darfst du eines dieser Pferde kaufen oder ein Überraschungsfohlen für { horses-price }.
trail-guide-surcharge = Du darfst sogar jemandem ein Pferd abkaufen, für { horses-carrots } Aufpreis. Nein sagen gilt nicht!
trail-guide-shop = Wie wäre es mit diesem? Du kannst auch ein anderes nehmen oder nichts kaufen.
trail-guide-back = { $count }-mal im Spiel darfst du zurückreiten. Probier es aus: Tippe auf das Feld hinter dir.
trail-guide-went-back = Ein Feld wirkt genauso, wenn du rückwärts darauf landest. So kannst du ein gutes zweimal besuchen!
trail-guide-beginner-score = Das Spiel endet, sobald jemand das Ziel erreicht. Einen Preis gibt es dafür nicht. { horses-guide-worth }

## Cowboy

trail-guide-cowboy-welcome = Hallo, { $seat }! Das Cowboy-Level spielt sich wie Einsteiger, lerne das also zuerst. Neu sind drei Dinge: Hindernisse, die Tombola und Freunde.
trail-guide-obstacles = Felder wie dieses sind jetzt Hindernisse. Bleibst du darauf stehen, brauchst du ein Pferd dieses Geländes: Achte auf dieselbe Farbe und dasselbe Zeichen auf der Karte.
trail-guide-blocked = Oje, für dieses Hindernis hast du kein Pferd! Zahle { horses-price } oder setze einmal aus. Lass uns zahlen.
trail-guide-stake = Eine Tombola! Du bist hier gelandet und machst gratis mit. Alle anderen zahlen dafür { horses-price }.
trail-guide-stakes-won = Du gewinnst ein Pferd und alle gezahlten Möhren! Nimm { $horse }, das passt zum nächsten Hindernis.
trail-guide-cleared = Gut gesprungen! { $horse } kennt dieses Gelände. Du zahlst nichts und bekommst sogar { horses-carrots }.
trail-guide-friends = Dein neues Fohlen hat einen Freund: Schau, beide tragen dasselbe Symbol! Jedes Pferd mit einem Freund bringt { horses-points } mehr.
trail-guide-cowboy-score = { horses-guide-worth } Die Freunde kommen dazu, achte also auf gleiche Symbole.
