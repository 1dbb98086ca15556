## What the guided first games with horses share

horses-guide-chapter-friends = Freunde
horses-guide-enter = Mitmachen können nur Pferde mit dem Zeichen dieses Turniers. Dein bestes ist schon ausgewählt. Los geht’s!
horses-guide-enter-again = Zeit für ein Turnier! Tritt mit deinem besten Pferd an.
horses-guide-roll = Im Turnier wirfst du so viele Würfel, wie auf der Karte deines Pferdes stehen. Nur dein bester zählt, und die höchste Zahl gewinnt. Würfle!
horses-guide-worth = An Punkten gibt es { $horse } für jedes Pferd und { $trophy } für jede Trophäe.
