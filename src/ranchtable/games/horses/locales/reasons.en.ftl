### Why a move is a good one, for hints and reviews. Each reason is one sentence.

horses-because-friend = { $horse } has the same symbol as { $friend }, and so brings you { horses-points }.
horses-because-most = { $horse } brings you { horses-points }, and no other horse that you can have brings more.
horses-because-points = { $horse } brings you { horses-points }.
horses-because-no-points = { $horse } scores nothing with the horses that you have.
horses-because-least = No horse of yours scores less than { $horse }.
horses-because-most-dice = { $horse } rolls { horses-dice } in this show, and no horse of yours rolls more.
horses-because-dice = { $horse } rolls { horses-dice } in this show.
horses-because-more-points = It scores more points right away.
horses-because-carrots = It leaves you more carrots to buy horses with.
