## Invitations and links

invite = Invite your guests
invite-about = Guests open this link, give their name and take a seat.
link = Link
qr-code = The link as a QR code
copy-link = Copy the link
copied = Copied.
copy-by-hand = The link is selected. Please copy it yourself.
share = Send
reach-machine = This link works only on this computer.
reach-machine-advice = For phones and tablets at home, stop Ranchtable and start it as shown here. Your game will still be there.
reach-home = This link works only in your home network.
reach-home-advice = For friends elsewhere, Ranchtable needs a tunnel or a web server, as “Hosting” in the manual shows, and its address:
pass-invite-on = Pass the invitation on
let-watch = Let somebody watch
let-watch-about = Whoever has this link can watch and chat, and sees no secrets.
join-title = Join { $game }
join-company = At the table: { $seats }.
join-seat = Your seat
join-full = All seats are taken, but you are welcome to watch. If one of them is yours, ask the host for a new link.
sit-down = Take the seat
just-watch = Just watch
personal-link = { $seat }’s personal link
personal-link-about = Open this on the other device, and the seat moves there. Whoever has it can play as { $seat }, so keep it private.
reissued-about = Send this to { $seat } alone. The earlier link and device have lost the seat, and the table has been told.
move-title = Play as { $seat } here?
move-about = The seat moves to this device and leaves the last one. The others at the table are told.
move-here = Play here
seat-lost = A seat that was played here has moved to another device or got a new link.

## The people at a table

people = At the table
presence-stand-in = A bot is standing in
presence-open = Free for a guest
presence-here = On this device
presence-online = Online
presence-away = Away
spectator = Visitor
spectators = { $count ->
        [one] 1 spectator
       *[other] { $count } spectators
    }
seat-take = Sit here
seat-move = Change device
seat-reissue = New link
seat-to-bot = Let a bot play
stand-in-strength = How well a bot plays for { $seat }
seat-no-bot = Stop the bot
stand-in-notice = A bot is playing for { $seat }.
take-back = Take over

## Chat and announcements

chat = Chat
chat-button = { $count ->
        [0] Chat
       *[other] Chat, { $count } unread
    }
chat-lines = What has been said
chat-empty = Everybody at the table can read along, spectators too.
chat-message = Your message
chat-send = Send the message
chat-spectator = { $name } (watching)
note-joined = { $name } has taken a seat.
note-moved = { $name }’s seat has moved to another device.
note-reissued = The host has made a new link for { $name }’s seat.
note-stood_in = A bot now plays for { $name }.
note-returned = The bot has given { $name }’s seat back.
note-hint = { $name } has taken a hint.
note-rematch = The table for a rematch is ready.

## Your turn

your-turn = Your turn
turn-chime = Chime when it is your turn
turn-notice = Notify me when it is my turn and this tab is in the background
notices-need-https = Browsers allow notifications only at an https address. The tab’s title and the chime still tell you.
notices-unknown = This browser shows no notifications for this page. On an iPhone or iPad, add it to the home screen first.
notices-denied = Notifications are blocked for this site in the browser’s settings.

## Replays

replay = Replay
replay-leave = Back to the table
replay-turn-back = A turn back
replay-back = A step back
replay-play = Play
replay-pause = Pause
replay-next = A step forward
replay-turn-next = A turn forward
replay-slider = Place in the game
replay-place = { $turn ->
        [0] Setting up
       *[other] Turn { $turn }/{ $turns }
    }
replay-viewer = Whose view
replay-as-all = All revealed
replay-as-spectator = As a spectator
replay-as-seat = As { $seat }
replay-secrets-of = { $seat } holds
replay-pick-earlier = The game is over here. Go back to where you want to play on.
play-on = Play on from here
play-on-about = A new table starts from this position, with new dice. The finished game stays as it is.
