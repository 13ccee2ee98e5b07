### Writing puzzles as text.

## The names of the formats, in menus and in errors

export-format-line = One line
export-format-rows = Rows of integers
export-format-triples = Count and triples
export-format-forum = Forum grid
export-format-pencil-marks = Pencil-mark grid
export-format-sdk = SadMan (.sdk)
export-format-sdm = SudoCue list (.sdm)
export-format-simple-sudoku = Simple Sudoku (.ss)
export-format-csv = CSV
export-format-opensudoku = OpenSudoku
export-format-json = Queendoku JSON
export-format-queens-letters = Board of Q, x and .
export-format-queens-matrix = 0/1 matrix
export-format-region-letters = Region letters

## A format refuses a puzzle that it would change. $format is one of the names above.

export-unsupported-puzzle-type = the format "{ $format }" does not support { $kind } puzzles
export-unsupported-rules = the format "{ $format }" does not support these rules: { $rules }; use { export-format-json }
export-unsupported-side = the format "{ $format }" does not support a { $side }×{ $side } grid; use { export-format-json }
export-unsupported-exclusions = the format "{ $format }" does not support candidate limits; use { export-format-json }
export-unsupported-blocked-squares = the format "{ $format }" does not support blocked squares; use "{ export-format-queens-letters }"
export-unsupported-incomplete-regions = the format "{ $format }" requires a region for every square, and as many regions as rows; use Save
export-document-too-large = the title, author, rating and rules text make the document larger than the { $mebibytes } MiB that can be opened

## What a format omitted. $losses is a list of the phrases that follow.

export-losses = Left out, since the format has no room for them: { $losses }.
export-loss-colours = colours
export-loss-labels = the title and other labels
export-loss-centre-marks = centre marks
export-loss-corner-marks = corner marks
export-loss-pencil-crosses = pencil crosses
export-loss-rules-text = rules in words
export-loss-solver-digits = the solver's digits
export-loss-player-digits = your digits
export-loss-oldest-moves = the oldest moves of the undo history

## Why Save, Export, Print or the command line refuses to write to an existing file. The file's name precedes each.

export-target-is-input = the file is both an input and the output; write to another file
export-target-is-on-board = the file is open on a board; choose another name
export-target-is-open-list = the file is open as the list; choose another name
export-target-not-pdf = the file is not a PDF, and a PDF never overwrites other files; choose another name
export-target-not-png = the file is not a PNG image, and a PNG image never overwrites other files; choose another name
export-target-not-svg = the file is not an SVG image, and an SVG image never overwrites other files; choose another name
export-target-not-document = the file is not a single Queendoku document, and a document never overwrites other files; choose another name
export-target-not-document-list = the file is not a list of Queendoku documents, and such a list never overwrites other files; choose another name
export-target-not-text = the file is not plain text, and a text export never overwrites other files; choose another name
export-target-has-saved-games = the file is in Queendoku's own format, and a text export never overwrites saved games; choose another name
export-target-newer = the file was saved by a newer Queendoku, and is left alone; choose another name
