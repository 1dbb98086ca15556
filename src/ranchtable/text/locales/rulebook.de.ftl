## The rulebook in the browser. Its pages come from docs/rules/de/.

rulebook-open = Regeln
rulebook-loading = Die Spielregel wird aufgeschlagen …
rulebook-contents = Inhalt
rulebook-other-level = Diese Regel gehört zu einer anderen Stufe: { $levels }.
rulebook-option = „{ $option }“
rulebook-name = { $name }
rulebook-search = In den Regeln suchen
rulebook-found = { $count ->
        [0] In dieser Stufe steht dazu nichts.
        [one] Eine Stelle gefunden.
       *[other] { $count } Stellen gefunden.
    }
rulebook-in-force = In deiner Partie
rulebook-rule-set = Regeln: { $name }.
rulebook-usually = Sonst { $amount }
rulebook-own-amounts = Andere Zahlen als sonst stehen in:

## Words in its figures

rulebook-price = Preis in Möhren
rulebook-disciplines = Würfel je Disziplin
rulebook-kept = Eines behalten
rulebook-passed = Den Rest weitergeben
rulebook-of-blue = Pferd von Blau
rulebook-area-open = Freigeschaltetes Gebiet
rulebook-area-locked = Gesperrtes Gebiet: Kosten und Plätze
rulebook-ownership-marker = Besitzmarker
rulebook-boarding-marker = Unterstellmarker
rulebook-upgrade-marker = Upgrade-Marker
rulebook-pasture = Weideland
rulebook-corral = Startfeld mit Herde
rulebook-hat = Hut mit Cowboy
rulebook-river = Fluss
