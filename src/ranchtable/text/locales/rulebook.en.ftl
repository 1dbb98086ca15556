## The rulebook in the browser. Its pages come from docs/rules/.

rulebook-open = Rules
rulebook-loading = Opening the rulebook…
rulebook-contents = Contents
rulebook-other-level = This rule is from another level: { $levels }.
rulebook-option = “{ $option }”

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
