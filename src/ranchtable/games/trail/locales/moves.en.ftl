## Moves in words, for hints and reviews

trail-move-forward = Ride forward to the field “{ $kind }”
trail-move-back = Ride backwards to the field “{ $kind }”
trail-move-give = Give { $horse } away in a swap
trail-move-take = Take { $horse }
trail-move-buy = Buy { $horse } for { horses-price }
trail-move-buy-foal = Buy an unseen foal for { horses-price }
trail-move-pay = Pay { horses-price } to get past
trail-move-wait = Keep the carrots and miss a turn
trail-move-join = Join the raffle for { horses-price }
trail-move-pass = Say “{ trail-pass }”
