## The guide's card

guide = Guide
guide-progress = Part { $chapter } of { $chapters }
guide-next = Next
guide-skip = Skip the guide
guide-show = Show me
guide-repeat = Say it again
guide-learn-first = Learn { $level } first
guide-target = The hand points at: { $thing }
guide-watch = Watch what happens …

## What any lesson may say

guide-chapter-welcome = Welcome!
guide-chapter-end = Your game
guide-farewell = Now you know enough, { $seat }! From here on the dice fall as they like, you can undo moves, and { $other } plays to win. Have fun!

## Why a tap did nothing

guide-other-move = Good idea, but keep it for later. Follow the hand for now.
guide-read-first = One moment! Tap “{ guide-next }” first.
guide-nothing-to-read = There is nothing to read just now.
guide-not-running = No guide is running in this game.

## Before a child’s guide is skipped

guide-leave-question = End the guide?
guide-leave = End it
guide-stay = Keep going
