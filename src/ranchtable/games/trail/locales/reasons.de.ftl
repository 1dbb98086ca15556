### Why a move is a good one, for hints and reviews. Each reason is one sentence.

## Forward or back

trail-because-finish = Das beendet das Spiel, solange du vorn liegst.
trail-because-behind = Vorwärts wäre das Spiel zu Ende, obwohl du hinten liegst.
trail-because-foal = Dort bekommst du ein Fohlen geschenkt, und es zählt als Pferd.
trail-because-carrots = Dort bekommst du { horses-carrots }, und mit Möhren kaufst du Pferde.
trail-because-shop = Dort kannst du dir { $horse } leisten, und das brächte dir { horses-points }.
trail-because-foal-for-sale = Dort kannst du dir ein Fohlen leisten, und es zählt als Pferd.
trail-because-raffle = Dort kannst du ein Pferd gewinnen, ohne etwas zu zahlen.
trail-because-show = Dein bestes Pferd hat in diesem Turnier { horses-dice }, und der Sieg bringt { horses-carrots }.
trail-because-clears = { $horse } schafft dieses Hindernis, und das bringt dir { horses-carrots }.
trail-because-swap = Dort kannst du eines deiner Pferde gegen ein anderes tauschen.
trail-because-avoids = Der andere Weg endet an einem Hindernis, das keines deiner Pferde schafft.
trail-because-forward = So sparst du { $count ->
        [one] deinen letzten Ritt rückwärts
       *[other] deine { $count } Ritte rückwärts
    } für einen besseren Moment.
trail-because-back = Du bleibst weiter vom Ziel weg und hast mehr Felder vor dir, um Pferde zu sammeln.

## On a field

trail-because-rival = { $horse } zählt dann für dich, und { $other } verliert { horses-points }.
trail-because-skill = { $horse } hat beim { horses-discipline } mehr Würfel als jedes deiner Pferde.
trail-because-horse = { $horse } kann für dich bei Turnieren antreten.
trail-because-cheap-foal = Ein Fohlen zählt als Pferd und kostet nur { horses-price }.
trail-because-give = Für { $horse } darfst du dir ein anderes Pferd aussuchen.
trail-because-no-swap = So behältst du alle Punkte, die du hast.
trail-because-pay = Du setzt nicht aus, und jeder Zug kann dir ein Pferd bringen.
trail-because-saving = Du behältst { horses-carrots } für ein späteres Pferd.
trail-because-join = Für nur { horses-price } hast du die Chance, ein Pferd zu gewinnen.
