### Why a move is a good one, for hints and reviews. Each reason is one sentence.

horses-because-friend = { $horse } hat dasselbe Symbol wie { $friend } und bringt dir so { horses-points }.
horses-because-most = { $horse } bringt dir { horses-points }, und kein Pferd, das du haben kannst, bringt mehr.
horses-because-points = { $horse } bringt dir { horses-points }.
horses-because-no-points = { $horse } bringt dir mit deinen jetzigen Pferden keine Punkte.
horses-because-least = Keines deiner Pferde bringt weniger Punkte als { $horse }.
horses-because-most-dice = { $horse } hat hier { horses-dice }, und keines deiner Pferde hat mehr.
horses-because-dice = { $horse } hat in diesem Turnier { horses-dice }.
horses-because-more-points = Das bringt sofort mehr Punkte.
horses-because-carrots = So hast du mehr Möhren, um Pferde zu kaufen.
