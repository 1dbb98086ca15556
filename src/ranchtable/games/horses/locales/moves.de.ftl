## Moves in words, for hints and reviews

horses-move-enter = Mit { $horse } antreten
