## The guide's card

guide = Anleitung
guide-progress = Teil { $chapter } von { $chapters }
guide-next = Weiter
guide-skip = Überspringen
guide-show = Zeig es mir
guide-repeat = Noch einmal vorlesen
guide-learn-first = Erst { $level } lernen
guide-target = Die Hand zeigt auf: { $thing }
guide-watch = Schau, was passiert …

## What any lesson may say

guide-chapter-welcome = Willkommen!
guide-chapter-end = Dein Spiel
guide-farewell = Jetzt weißt du genug, { $seat }! Ab jetzt wird richtig gewürfelt, du kannst Züge rückgängig machen, und { $other } will gewinnen. Viel Spaß!

## Why a tap did nothing

guide-other-move = Gute Idee, aber heb sie dir für später auf. Tippe erst einmal dorthin, wo die Hand hinzeigt.
guide-read-first = Einen Moment! Tippe erst auf „{ guide-next }“.
guide-nothing-to-read = Gerade gibt es nichts zu lesen.
guide-not-running = In diesem Spiel läuft keine Anleitung.

## Before a child’s guide is skipped

guide-leave-question = Anleitung beenden?
guide-leave = Beenden
guide-stay = Weitermachen
