## Hints. A game's own file words each move.

hint = Hint
hint-about = Show me a good move
hint-hide = Put the hint away
hint-is = Hint: { $move }.
hint-follow = Do it
refused-no-hint = There is no hint to be had just now.
refused-hint-covered = A hint may give secrets away. Take the screen for yourself first.
refused-cannot-think = The computer could not work that out. Please try again.

## The review

review = Review
review-chart = Estimated chance of winning
review-start = Start
review-end = At the end
review-chance = Chance of winning:
review-chance-of = { $seat } { $chance }
review-working = Going through the decisions …
review-done = The review is ready.
review-retry = Try again
review-whose = Whose decisions
review-mistakes = The decisions that cost { $seat } most
review-none = No clearly better move was found. Well played, { $seat }!
review-played = Played
review-better = Better
review-better-is = Better: { $move }.
review-played-was = Played: { $move }.
review-otherwise = { $move }, but another way
because-of-trials = The two moves look alike, but this one came out better when the computer tried both.
review-show = Show me
review-estimates = All percentages are a computer’s estimates of the chance of winning, and it can be wrong. The chart sees every secret. A decision is judged only by what the table showed its player then, so its numbers may differ from the chart.
review-part = There was time for { $judged } of { $decisions } decisions.
refused-no-review = In this game only luck counts, so there is nothing to review.
refused-too-many-reviews = Many games are being reviewed just now. Please try again in a minute.
