## Where in a pack something is, and what was found there

pack-place = { $place ->
        [row] { $file }, row { $row }
        [cell] { $file }, row { $row }, column { $column } ({ $heading })
        [line] { $file }, line { $row }, column { $column }
        [key] { $file }, { $path }
        [entry] { $file }, { $path }, entry { $entry }
       *[file] { $file }
    }
pack-found = { $empty ->
        [yes] but it is empty
       *[no] but found “{ $value }”
    }

## Verdicts and notes

pack-fine = The pack is ready to play, with { $count } cards.
pack-refused = The pack has { $count ->
        [one] a mistake:
       *[other] { $count } mistakes:
    }
pack-falls-back = { $file } is not in the pack, so the built-in one is used.
pack-read-as = { $file } is read as { $name }.
pack-ignored-file = { $file } is ignored, because no file of a pack has that name.
pack-ignored-columns = { pack-place }: { $count ->
        [one] the column { $columns } is ignored.
       *[other] the columns { $columns } are ignored.
    }
pack-ignored-total = { pack-place }: this row of totals is ignored.
pack-written = Wrote { $file }.
pack-kept = Kept { $file }, which was there already.

## Mistakes in a file as a whole

pack-too-large = { pack-place }: this is larger than the limit of { $megabytes } MB, which holds packed and unpacked.
pack-bad-zip = { pack-place }: this ZIP cannot be opened. It may be damaged, locked with a password or packed in an unusual way.
pack-workbook = { pack-place }: this is a spreadsheet’s own format. Save or export the sheet as CSV.
pack-workbook-beside = { pack-place }: a spreadsheet’s own format is not read, so changes in it would be missing from the game. Export the sheet as { $name }, and move this file out of the pack.
pack-no-files = { pack-place }: found none of the files { $names }.
pack-which-sheet = { pack-place }: there are several CSV files. Name the one with the horses { $name }.
pack-file-twice = { pack-place }: the pack has this file already, as { $name }. Keep one of them.
pack-not-text = { pack-place }: expected a text file, and this is none.
pack-not-toml = { pack-place }: this is not valid TOML ({ $detail }).
pack-toml-too-long = { pack-place }: expected at most { $most } characters.
pack-no-header = { pack-place }: expected a row of column names, from these: { $choices }.
pack-missing-column = { pack-place }: expected a column named “{ $name }”.
pack-column-twice = { pack-place }: an earlier column means the same. Keep one of them.
pack-open-quote = { pack-place }: a quotation mark is opened and never closed.
pack-row-too-long = { pack-place }: expected up to { $most } cells, as in the header, but found { $count }. Put quotation marks around text that holds a comma or semicolon.

## Mistakes in a value

pack-expected-number = { pack-place }: expected a whole number from { $least } to { $most }, { pack-found }.
pack-expected-word = { pack-place }: expected one of { $choices }, { pack-found }.
pack-expected-text = { pack-place }: expected up to { $most } legible characters, { pack-found }.
pack-expected-name = { pack-place }: expected the horse’s name, in at least one language.
pack-expected-list = { pack-place }: expected a list in square brackets, { pack-found }.
pack-expected-table = { pack-place }: expected keys with values, { pack-found }.
pack-expected-bare-field = { pack-place }: expected just “{ $name }”, { pack-found }.
pack-unknown-key = { pack-place }: this key is unknown. Expected one of { $choices }.
pack-key-twice = { pack-place }: an earlier key means the same. Keep one of them.
pack-id-twice = { pack-place }: expected an id of its own, but an earlier horse has “{ $value }” too.

## Packs that cannot be played

pack-too-many = { pack-place }: expected at most { $most } entries, but found { $count }.
pack-too-few-horses = { pack-place }: expected at least { $least } horses that are neither foals nor experts, but found { $count }.
pack-too-few-fields = { pack-place }: expected at least { $least } fields between start and finish, but found { $count }.
pack-no-start = { pack-place }: the trail has no beginning. Expected “start” as its first field.
pack-no-finish = { pack-place }: the trail has no end. Expected “finish” as its last field.
pack-misplaced-start = { pack-place }: only the first field can be the start.
pack-misplaced-finish = { pack-place }: only the last field can be the finish.

## Fantasy Ranch’s files

pack-too-few = { pack-place }: expected at least { $least ->
        [one] 1 entry
       *[other] { $least } entries
    }, but found { $count }.
pack-entry-twice = { pack-place }: expected an id of its own, but an earlier entry has “{ $value }” too.
pack-expected-any-name = { pack-place }: expected a name, in at least one language.
pack-expected-id = { pack-place }: expected an id with letters from a to z or digits, { pack-found }.
pack-expected-hex = { pack-place }: expected “pond”, or a terrain ({ $choices }) with its cost and room, such as “green 4 2”, { pack-found }.
pack-expected-ring = { pack-place }: expected six hexes: one of each terrain, and a pond.
pack-unknown-effect = { pack-place }: expected one of the effects { $choices }, { pack-found }.
pack-unknown-requirement = { pack-place }: expected one of the requirements { $choices }, { pack-found }.
pack-no-prize = { pack-place }: expected a prize of carrots, boots, horses or markers.
pack-markers-on-board = { pack-place }: only a show card can give markers, because only Boss has them.
pack-too-few-shows = { pack-place }: expected at least { $least } shows, two for each of the { $rounds } rounds, but found { $count }.
pack-stable-too-small = { pack-place }: expected at most { $most }, because all starting horses but one must fit in the stable.
pack-draft-too-small = { pack-place }: expected at least { $least }, the number of starting horses.
pack-short-deal = With { $count } horse cards, players of Fantasy Ranch may start with fewer horses. { $least } are enough for every level.
