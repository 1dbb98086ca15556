## The rulebook in the browser. Its pages come from docs/rules/.

rulebook-open = Rules
rulebook-loading = Opening the rulebook…
rulebook-contents = Contents
rulebook-other-level = This rule is from another level: { $levels }.
rulebook-option = “{ $option }”
rulebook-name = { $name }
rulebook-search = Search the rules
rulebook-found = { $count ->
        [0] Nothing was found at this level.
        [one] One place was found.
       *[other] { $count } places were found.
    }
rulebook-in-force = In your game
rulebook-rule-set = Rules: { $name }.
rulebook-usually = Usually { $amount }
rulebook-own-amounts = Amounts other than the usual ones are in:

## Words in its figures

rulebook-price = Price in carrots
rulebook-disciplines = Dice for each discipline
rulebook-kept = Keep one
rulebook-passed = Pass the rest on
rulebook-of-blue = Blue’s horse
rulebook-area-open = Open area
rulebook-area-locked = Locked area: its cost and its room
rulebook-ownership-marker = Ownership marker
rulebook-boarding-marker = Boarding marker
rulebook-upgrade-marker = Upgrade marker
rulebook-pasture = Pasture
rulebook-corral = Corral with a herd
rulebook-hat = Hat with a cowboy
rulebook-river = River
