## Hints. A game's own file words each move.

hint = Tipp
hint-about = Zeig mir einen guten Zug
hint-hide = Tipp ausblenden
hint-is = Tipp: { $move }.
hint-follow = Spielen
refused-no-hint = Gerade gibt es keinen Tipp.
refused-hint-covered = Ein Tipp kann Geheimes verraten. Nimm den Bildschirm zuerst für dich allein.
refused-cannot-think = Das konnte der Computer nicht berechnen. Bitte versuche es noch einmal.

## The review

review = Analyse
review-chart = Geschätzte Siegchance
review-start = Anfang
review-end = Am Ende
review-chance = Siegchance:
review-chance-of = { $seat } { $chance }
review-working = Alle Entscheidungen werden geprüft …
review-done = Die Analyse ist fertig.
review-retry = Noch einmal versuchen
review-whose = Wessen Entscheidungen
review-mistakes = Was { $seat } am meisten gekostet hat
review-none = Kein klar besserer Zug gefunden. Gut gespielt, { $seat }!
review-played = Gespielt
review-better = Besser
review-better-is = Besser: { $move }.
review-played-was = Gespielt: { $move }.
review-otherwise = { $move }, aber anders
because-of-trials = Beide Züge ähneln sich, aber dieser schnitt besser ab, als der Computer beide ausprobierte.
review-show = Zeigen
review-estimates = Alle Prozentzahlen sind Siegchancen, wie ein Computer sie schätzt, und er kann sich irren. Die Kurve kennt alles Geheime. Eine Entscheidung wird nur nach dem beurteilt, was der Tisch damals zeigte, daher können ihre Zahlen von der Kurve abweichen.
review-part = Die Zeit hat für { $judged } von { $decisions } Entscheidungen gereicht.
refused-no-review = In diesem Spiel zählt nur das Glück, darum gibt es keine Analyse.
refused-too-many-reviews = Gerade werden viele Partien analysiert. Bitte versuche es in einer Minute noch einmal.
