## What the guided first games with horses share

horses-guide-chapter-friends = Freunde
horses-guide-enter = Mitmachen können nur Pferde mit dem Zeichen dieses Turniers. Dein bestes ist schon ausgewählt. Tritt an!
horses-guide-roll = Im Turnier wirfst du so viele Würfel, wie dein Pferd dafür hat. Der höchste einzelne Würfel gewinnt. Würfle!
horses-guide-worth = Punkte: { $horse } für jedes Pferd und { $trophy } für jede Trophäe.
