terminal-keys = Antworte mit einer Nummer oder einem Namen. b geht eine Frage zurück, u macht etwas rückgängig, q beendet.
terminal-key-hint = h gibt einen Tipp.
terminal-hint-covered = Ein Tipp kann Geheimnisse verraten. Lass die anderen wegsehen und antworte zuerst mit s.
terminal-key-look = s zeigt deine Geheimnisse und verbirgt sie wieder.
terminal-not-offered = Das steht nicht zur Wahl. b geht zurück, u macht rückgängig, q beendet.
terminal-enter = [Eingabetaste]
terminal-hand-over = Jetzt darf nur { $seat } hinsehen.
terminal-unfinished = Das Spiel ist noch nicht aus. Das ist der Zwischenstand.
