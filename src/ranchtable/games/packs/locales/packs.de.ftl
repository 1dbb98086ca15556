## Where in a pack something is, and what was found there

pack-place = { $place ->
        [row] { $file }, Zeile { $row }
        [cell] { $file }, Zeile { $row }, Spalte { $column } ({ $heading })
        [line] { $file }, Zeile { $row }, Spalte { $column }
        [key] { $file }, { $path }
        [entry] { $file }, { $path }, Eintrag { $entry }
       *[file] { $file }
    }
pack-found = { $empty ->
        [yes] aber dort steht nichts
       *[no] aber dort steht „{ $value }“
    }

## Verdicts and notes

pack-fine = Das Paket ist spielbereit und hat { $count } Karten.
pack-refused = Das Paket hat { $count ->
        [one] einen Fehler:
       *[other] { $count } Fehler:
    }
pack-falls-back = { $file } fehlt im Paket, deshalb gilt die eingebaute Datei.
pack-read-as = { $file } wird als { $name } gelesen.
pack-ignored-file = { $file } wird übergangen, weil keine Datei eines Pakets so heißt.
pack-ignored-columns = { pack-place }: { $count ->
        [one] Die Spalte { $columns } wird übergangen.
       *[other] Die Spalten { $columns } werden übergangen.
    }
pack-ignored-total = { pack-place }: Diese Summenzeile wird übergangen.
pack-written = { $file } wurde geschrieben.
pack-kept = { $file } war schon da und bleibt unverändert.

## Mistakes in a file as a whole

pack-too-large = { pack-place }: Das ist größer als die erlaubten { $megabytes } MB. Die Grenze gilt gepackt und entpackt.
pack-bad-zip = { pack-place }: Diese ZIP-Datei lässt sich nicht öffnen. Vielleicht ist sie beschädigt, hat ein Passwort oder ist ungewöhnlich gepackt.
pack-workbook = { pack-place }: Das ist das eigene Format einer Tabellenkalkulation. Speichere oder exportiere die Tabelle als CSV.
pack-workbook-beside = { pack-place }: Das eigene Format einer Tabellenkalkulation wird nicht gelesen, Änderungen darin würden also im Spiel fehlen. Exportiere die Tabelle als { $name } und nimm diese Datei aus dem Paket.
pack-no-files = { pack-place }: Keine der Dateien { $names } ist vorhanden.
pack-which-sheet = { pack-place }: Es gibt mehrere CSV-Dateien. Nenne die mit den Pferden { $name }.
pack-file-twice = { pack-place }: Das Paket hat diese Datei schon, als { $name }. Behalte eine davon.
pack-not-text = { pack-place }: Erwartet wird eine Textdatei, und das ist keine.
pack-not-toml = { pack-place }: Das ist kein gültiges TOML. Fehlt ein Komma, eine Klammer oder ein Anführungszeichen?
pack-toml-too-long = { pack-place }: Erwartet werden höchstens { $most } Zeichen.
pack-no-header = { pack-place }: Erwartet wird eine Zeile mit Spaltennamen wie diesen: { $choices }.
pack-missing-column = { pack-place }: Erwartet wird eine Spalte namens „{ $name }“.
pack-column-twice = { pack-place }: Eine frühere Spalte bedeutet dasselbe. Behalte eine davon.
pack-open-quote = { pack-place }: Ein Anführungszeichen wird geöffnet und nie geschlossen.
pack-row-too-long = { pack-place }: Erwartet werden bis zu { $most } Zellen wie in der Kopfzeile, es sind aber { $count }. Setze Text mit Komma oder Semikolon in Anführungszeichen.

## Mistakes in a value

pack-expected-number = { pack-place }: Erwartet wird eine ganze Zahl von { $least } bis { $most }, { pack-found }.
pack-expected-word = { pack-place }: Erwartet wird eines von { $choices }, { pack-found }.
pack-expected-text = { pack-place }: Erwartet werden bis zu { $most } lesbare Zeichen, { pack-found }.
pack-expected-name = { pack-place }: Erwartet wird der Name des Pferdes, in mindestens einer Sprache.
pack-expected-list = { pack-place }: Erwartet wird eine Liste in eckigen Klammern, { pack-found }.
pack-expected-table = { pack-place }: Erwartet werden Schlüssel mit Werten, { pack-found }.
pack-expected-bare-field = { pack-place }: Erwartet wird nur „{ $name }“, { pack-found }.
pack-unknown-key = { pack-place }: Dieser Schlüssel ist unbekannt. Erwartet wird einer von { $choices }.
pack-key-twice = { pack-place }: Ein früherer Schlüssel bedeutet dasselbe. Behalte einen davon.
pack-id-twice = { pack-place }: Erwartet wird eine eigene ID, aber „{ $value }“ hat schon ein früheres Pferd.

## Packs that cannot be played

pack-too-many = { pack-place }: Erwartet werden höchstens { $most } Einträge, es sind aber { $count }.
pack-too-few-horses = { pack-place }: Erwartet werden mindestens { $least } Pferde, die weder Fohlen noch Experten sind. Gefunden: { $count }.
pack-too-few-fields = { pack-place }: Erwartet werden mindestens { $least } Felder zwischen Start und Ziel. Gefunden: { $count }.
pack-no-start = { pack-place }: Der Reitweg hat keinen Anfang. Erwartet wird „Start“ als erstes Feld.
pack-no-finish = { pack-place }: Der Reitweg hat kein Ende. Erwartet wird „Ziel“ als letztes Feld.
pack-misplaced-start = { pack-place }: Nur das erste Feld kann der Start sein.
pack-misplaced-finish = { pack-place }: Nur das letzte Feld kann das Ziel sein.

## Fantasy Ranch’s files

pack-too-few = { pack-place }: Erwartet { $least ->
        [one] wird mindestens 1 Eintrag
       *[other] werden mindestens { $least } Einträge
    }. Gefunden: { $count }.
pack-entry-twice = { pack-place }: Erwartet wird eine eigene ID, aber „{ $value }“ hat schon ein früherer Eintrag.
pack-expected-any-name = { pack-place }: Erwartet wird ein Name, in mindestens einer Sprache.
pack-expected-id = { pack-place }: Erwartet wird eine ID mit Buchstaben von a bis z oder Ziffern, { pack-found }.
pack-expected-hex = { pack-place }: Erwartet wird „Teich“ oder ein Gelände ({ $choices }) mit Kosten und Plätzen, etwa „grün 4 2“, { pack-found }.
pack-expected-ring = { pack-place }: Erwartet werden sechs Felder: eines von jedem Gelände und ein Teich.
pack-unknown-effect = { pack-place }: Erwartet wird einer der Effekte { $choices }, { pack-found }.
pack-unknown-requirement = { pack-place }: Erwartet wird eine der Bedingungen { $choices }, { pack-found }.
pack-no-prize = { pack-place }: Erwartet wird ein Preis aus Möhren, Stiefeln, Pferden oder Markern.
pack-markers-on-board = { pack-place }: Nur eine Turnierkarte kann Marker bringen, denn es gibt sie nur bei Boss.
pack-too-few-shows = { pack-place }: Erwartet werden mindestens { $least } Turniere, zwei für jede der { $rounds } Runden. Gefunden: { $count }.
pack-stable-too-small = { pack-place }: Erwartet werden höchstens { $most }, denn alle Startpferde bis auf eines müssen in den Stall passen.
pack-draft-too-small = { pack-place }: Erwartet werden mindestens { $least }, die Zahl der Startpferde.
pack-short-deal = Mit { $count } Pferdekarten beginnt man Fantasy Ranch womöglich mit weniger Pferden. { $least } reichen für jede Stufe.
