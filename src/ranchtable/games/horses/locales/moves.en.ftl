## Moves in words, for hints and reviews

horses-move-enter = Enter { $horse } in the show
