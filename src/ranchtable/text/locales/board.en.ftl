## For the keyboard and for screen readers

board-controls = Actions
board-keys = Arrows: next move · with Shift: any field · Enter: pick · Esc: drop · + −: zoom

speech-no-voice = This browser has no voice to read aloud with.
