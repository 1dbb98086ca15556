## Invitations and links

invite = Lade deine Gäste ein
invite-about = Gäste öffnen diesen Link, nennen ihren Namen und nehmen Platz.
link = Link
qr-code = Der Link als QR-Code
copy-link = Link kopieren
copied = Kopiert.
copy-by-hand = Der Link ist markiert. Bitte kopiere ihn selbst.
share = Senden
reach-machine = Dieser Link geht nur an diesem Computer.
reach-machine-advice = Für Handys und Tablets zu Hause beende Ranchtable und starte es wie hier gezeigt. Deine Partie bleibt erhalten.
reach-home = Dieser Link geht nur in deinem Heimnetz.
reach-home-advice = Für Freunde anderswo braucht Ranchtable einen Tunnel oder Webserver (im Handbuch unter „Hosting“) und dessen Adresse:
pass-invite-on = Einladung weitergeben
let-watch = Jemanden zuschauen lassen
let-watch-about = Wer diesen Link hat, kann zuschauen und chatten, sieht aber nichts Geheimes.
join-title = { $game }: Spiel mit!
join-company = Am Tisch: { $seats }.
join-seat = Dein Platz
join-full = Alle Plätze sind besetzt, aber du kannst gern zuschauen. Ist einer davon deiner, bitte um einen neuen Link.
sit-down = Platz nehmen
just-watch = Nur zuschauen
personal-link = Persönlicher Link für { $seat }
personal-link-about = Öffne ihn auf dem anderen Gerät, dann zieht der Platz dorthin um. Wer ihn hat, kann als { $seat } spielen, also behalte ihn für dich.
reissued-about = Schick ihn nur an { $seat }. Der alte Link und das alte Gerät haben den Platz verloren, und alle am Tisch wissen Bescheid.
move-title = Hier als { $seat } spielen?
move-about = Der Platz zieht vom bisherigen Gerät auf dieses um. Die anderen am Tisch erfahren es.
move-here = Hier spielen
seat-lost = Ein Platz, der hier gespielt wurde, ist auf ein anderes Gerät umgezogen oder hat einen neuen Link.

## The people at a table

people = Am Tisch
presence-stand-in = Ein Bot springt ein
presence-open = Frei für einen Gast
presence-here = An diesem Gerät
presence-online = Verbunden
presence-away = Nicht da
spectator = Besuch
spectators = { $count ->
        [one] 1 Person schaut zu
       *[other] { $count } Personen schauen zu
    }
seat-take = Hier sitzen
seat-move = Gerät wechseln
seat-reissue = Neuer Link
seat-to-bot = Bot übernimmt
stand-in-strength = Wie stark ein Bot für { $seat } spielt
seat-no-bot = Bot anhalten
stand-in-notice = Ein Bot spielt für { $seat }.
take-back = Übernehmen

## Chat and announcements

chat = Chat
chat-button = { $count ->
        [0] Chat
       *[other] Chat, { $count } ungelesen
    }
chat-lines = Was gesagt wurde
chat-empty = Alle am Tisch lesen mit, auch wer zuschaut.
chat-message = Deine Nachricht
chat-send = Nachricht senden
chat-spectator = { $name } (schaut zu)
note-joined = { $name } hat Platz genommen.
note-moved = Der Platz von { $name } ist auf ein anderes Gerät umgezogen.
note-reissued = Wer eingeladen hat, hat einen neuen Link für den Platz von { $name } erstellt.
note-stood_in = Ein Bot spielt jetzt für { $name }.
note-returned = Der Bot hat den Platz an { $name } zurückgegeben.
note-hint = { $name } hat sich einen Tipp geholt.
note-rematch = Der Tisch für die Revanche steht bereit.

## Your turn

your-turn = Du bist dran
turn-chime = Glocke, wenn du dran bist
turn-notice = Benachrichtigung, wenn du dran bist und dieser Tab im Hintergrund ist
notices-need-https = Browser erlauben Benachrichtigungen nur bei einer https-Adresse. Tab-Titel und Glocke sagen dir trotzdem Bescheid.
notices-unknown = Dieser Browser zeigt für diese Seite keine Benachrichtigungen. Auf iPhone oder iPad lege sie zuerst auf den Home-Bildschirm.
notices-denied = Benachrichtigungen sind für diese Seite in den Einstellungen des Browsers gesperrt.

## Replays

replay = Rückblick
replay-leave = Zurück zum Tisch
replay-turn-back = Einen Zug zurück
replay-back = Einen Schritt zurück
replay-play = Abspielen
replay-pause = Anhalten
replay-next = Einen Schritt vor
replay-turn-next = Einen Zug vor
replay-slider = Stelle in der Partie
replay-place = { $turn ->
        [0] Aufbau
       *[other] Zug { $turn }/{ $turns }
    }
replay-viewer = Aus wessen Sicht
replay-as-all = Alles offen
replay-as-spectator = Als Publikum
replay-as-seat = Als { $seat }
replay-secrets-of = { $seat } hat
replay-pick-earlier = Hier ist die Partie zu Ende. Geh zurück zu der Stelle, an der du weiterspielen willst.
play-on = Ab hier spielen
play-on-about = Ein neuer Tisch beginnt in dieser Stellung, mit neuen Würfen. Die beendete Partie bleibt, wie sie ist.
