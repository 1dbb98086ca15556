## Moves in words, for hints and reviews

trail-move-forward = Vorwärts auf das Feld „{ $kind }“ reiten
trail-move-back = Rückwärts auf das Feld „{ $kind }“ reiten
trail-move-give = { $horse } zum Tausch hergeben
trail-move-take = { $horse } nehmen
trail-move-buy = { $horse } für { horses-price } kaufen
trail-move-buy-foal = Ein verdecktes Fohlen für { horses-price } kaufen
trail-move-pay = { horses-price } zahlen und weiterreiten
trail-move-wait = Die Möhren behalten und einmal aussetzen
trail-move-join = Für { horses-price } bei der Tombola mitmachen
trail-move-pass = „{ trail-pass }“ sagen
