terminal-keys = Answer with a number or a name. b goes back a question, u takes a move back, q quits.
terminal-key-hint = h gives a hint.
terminal-hint-covered = A hint may give secrets away. Let the others look away, and answer s first.
terminal-key-look = s shows your secrets, and hides them again.
terminal-not-offered = That is not one of the choices. b goes back, u undoes, q quits.
terminal-enter = [Enter]
terminal-hand-over = Only { $seat } may look now.
terminal-unfinished = The game is not over. These are the scores so far.
