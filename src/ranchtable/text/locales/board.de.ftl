## For the keyboard and for screen readers

board-controls = Aktionen
board-keys = Pfeile: nächster Zug · mit Umschalt: jedes Feld · Enter: wählen · Esc: loslassen · + −: Zoom

speech-no-voice = Dieser Browser hat keine Stimme zum Vorlesen.
