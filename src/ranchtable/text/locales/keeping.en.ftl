## A seat in a browser that stores nothing

keep-seat-title = { $count ->
        [one] Keep your seat
       *[other] Keep your seats
    }
keep-seat-why = This browser lets Ranchtable store nothing. Reloading is safe, but if you close this tab, { $count ->
        [one] you need your personal link to get back to your seat.
       *[other] each of you needs their personal link to get back to their seat.
    }
keep-seat-show = Link for { $seat }
keep-seat-link = Save this link or send it to yourself. Whoever has it can play as { $seat }, so keep it private.
keep-seat-play = To the game
keep-seat-notice = This browser forgets { $count ->
        [one] your seat
       *[other] your seats
    } when the tab is closed.
keep-seat-how = Get a link
