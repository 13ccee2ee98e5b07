### Reading puzzles. Each error is a clause without an initial capital or a full stop.

## The location of $text, which is an error or a remark

import-location-line = line { $line }: { $text }
import-location-file = { $file }: { $text }
import-location-file-line = { $file }:{ $line }: { $text }

## Any input

import-line-too-long = the line is longer than the limit of { $mebibytes } MiB
import-document-too-large = the document is larger than the limit of { $mebibytes } MiB
import-binary-input = the input is binary, not text; save a spreadsheet or a document as CSV or UTF-8 text
import-no-puzzle = no puzzle was found; expected, for example, 81 digits on a line or nine rows of nine, with . or 0 for blanks, on lines that do not start with #
import-no-puzzle-in-json = no puzzle was found in this JSON; expected nine arrays of nine numbers, or 81 in one array or string, under a key other than "solution"
import-multiple-puzzles = expected one puzzle, found a second
# $expected and $found are the names of puzzle types.
import-wrong-puzzle-type = expected the puzzle type { $expected }, found { $found }

## Sudoku grids. $cell, $list and $empty are a row and a column, and $text is a part of the input.

import-wrong-cell-count = expected { $expected } cells for a { $side }×{ $side }, found { $found }
import-wrong-row-count = expected { $side } rows for each grid, found { $found }
import-wrong-row-length = expected { $side } cells in row { $row }, found { $found }
import-no-boxes = a grid of side { $side } has no boxes
import-unexpected-side = expected a { $expected }×{ $expected } grid, found a { $found }×{ $found }
import-invalid-symbol = expected a blank or one of { $first } to { $last } at { $cell }, found "{ $text }"
import-missing-candidates = { $list } has several digits, as in a grid of candidates, but { $empty } has none
import-incomplete-sukaku = expected 729 characters for a sukaku: nine for each cell, with each digit in its own position
import-samurai = this is a samurai of five 9×9 grids, which is not supported
import-rounded-to-number = a spreadsheet has rounded the puzzle to the number { $text }; import the original with that column as text
import-unknown-layout = these lines resemble a puzzle, in a layout that is not known; write rows of digits, with . for blanks
import-commented-grid = the only grid is in a comment; remove the marker from the start of its lines
import-possible-stub = it is ambiguous whether "{ $text }" is a remark or a truncated puzzle; complete it or remove it
import-uncertain-edges = it is ambiguous which empty rows or columns belong to the grid; write 0 in one blank cell of each
import-uncertain-columns = with spaces for blanks, it is ambiguous which row and column each digit is in; write . for each blank
import-missing-puzzle-field = expected a puzzle in its column, found "{ $text }"
import-regions-without-clues = this is a map of jigsaw regions without clues; put both on one line or in one object, or write both as rows; for Region Queens, use the regions command
import-invalid-regions = expected the map of jigsaw regions to have { $side } connected regions of { $side } cells; for Region Queens, use the regions command
import-unsupported-andoku-regions = Andoku's percent and colour regions are not supported
import-wrong-triple-count = the count is { $expected }, but the number of triples is { $found }
import-invalid-triple = expected a row, a column and a digit
import-triple-out-of-range = { $value } in a triple is outside the range 1 to { $side }
import-duplicate-cell = row { $row }, column { $column } is given twice
import-uncertain-extent = rows and columns from { $first } to { $last } leave the size of the grid ambiguous; list its empty cells too
import-invalid-code = the puzzle's code is corrupt at "{ $text }"

## Input with several interpretations

import-ambiguous-boxes = the boxes are ambiguous: the clues have exactly one solution only with boxes { $height } high and { $width } wide; pass --box { $height }x{ $width } or --box { $width }x{ $height }
import-ambiguous-cells = the order or the symbols of the cells are ambiguous; write rows of digits from 1, with . for blanks
import-ambiguous-header = it is ambiguous whether the first row, which leaves no solution, is a header above only { $rows } rows; if it is not, pass --size { $side }
import-ambiguous-fragment = it is ambiguous whether these { $cells } cells are a truncated 9×9 or a { $side }×{ $side }; for a { $side }×{ $side }, write "# { $side }x{ $side }" above it
import-ambiguous-queens-matrix = this grid has no digit but 1, and resembles a queens board; pass its rows to the queens command, or pass --size { $side } for a Sudoku
import-ambiguous-regions = it is ambiguous whether the map of regions on line { $line } belongs to these clues, which have no solution with it

## Captions of the interpretations

import-convention-boxes = Boxes { $height } high and { $width } wide
import-convention-box-order = Cells listed box by box
import-convention-one-based = 0 is a blank
import-convention-zero-based = 0 is a digit
import-convention-header-row = First row is a header
import-convention-fragment = Start of a 9×9

## Remarks on input that was read

import-unread-cells = "{ $text }" resembles cells, but is not part of any puzzle
import-unread-array = the array "{ $key }" was not read; any rule in it is not applied
import-unread-key = "{ $text }" was not read, and has no effect on the rules or the clues
import-undecodable-text = the text is not UTF-8, so characters in titles or separators were replaced; save the file as UTF-8
import-reinterpreted-boxes = read with boxes { $height } high and { $width } wide, since only those give a solution
import-reinterpreted-box-order = read box by box, since only that order gives a solution
import-reinterpreted-zeros = read with 0 as a blank, since only that gives a solution

## JSON and XML. $detail is the parser's description, in English.

import-json-key = "{ $key }"
import-json-truncated = the JSON is truncated
import-json-too-deep = the JSON is nested deeper than the limit of { $max } levels
import-json-invalid = invalid JSON at column { $column }: { $detail }
import-xml-truncated = the XML is truncated
import-xml-too-deep = the XML is nested deeper than the limit of { $max } levels
import-xml-invalid = invalid XML: { $detail }

## Queendoku's own format. Quoted words are JSON keys and values.

import-document-newer-version = the document was saved by a newer Queendoku in format version { $version }; this one reads up to version { $max }
import-document-unknown-extension = the document was saved by a newer Queendoku and requires "{ $name }", which this one lacks
import-document-invalid-header = expected "format": "queendoku" and a "version" of at least 1
import-document-wrong-puzzle-count = expected exactly one of the keys { $keys }, found { $count }
import-document-cell-out-of-range = row { $row }, column { $column } is outside the { $side }×{ $side } board
import-document-duplicate-cell = row { $row }, column { $column } is listed twice
import-document-wrong-given-count = expected { $expected } "givens" for a { $side }×{ $side } grid, found { $found }
import-document-digit-out-of-range = digit { $digit } is outside the range 1 to { $side }
import-document-unknown-colour = colour { $colour } is outside the range 1 to { $max }
import-document-unexpected-rules = the document has "rules" or "regions", and this puzzle type has no editable rules
import-document-unexpected-clue = a Region Queens board cannot have a "given" or a "blocked" square
import-document-invalid-regions = expected { $count } numbers from 0 to { $side } in "regions"

## f-puzzles and SudokuPad

import-fpuzzles-unsupported-link = the link refers to a puzzle on a server, or is in SudokuPad's drawing format; use the f-puzzles link or the digits
import-fpuzzles-corrupt-payload = the link is corrupt or truncated
import-fpuzzles-payload-too-large = the link decompresses to more than the limit of { $mebibytes } MiB
import-fpuzzles-payload-not-json = the link does not contain f-puzzles JSON
import-fpuzzles-unsupported-rules = the puzzle has rules that Queendoku does not support: { $rules }
# $key is the JSON key of a rule.
import-fpuzzles-rule =
    { $key ->
        [difference] difference (white Kropki dots)
        [ratio] ratio (black Kropki dots)
       *[other] { $key }
    }
import-fpuzzles-wrong-grid-shape = expected "grid" to have { $side } rows of { $side } cells
import-fpuzzles-digit-out-of-range = R{ $row }C{ $column } has a digit outside the range 1 to { $side }
import-fpuzzles-invalid-cage-sum = the "killercage" value { $value } is not a number
import-fpuzzles-invalid-cell-name = { $name } is not a cell of the grid

## Solo

import-solo-random-seed = the Solo ID is a random seed, not a puzzle; copy the ID from Game > Specific
import-solo-missing-field =
    { $field ->
       *[givens] the Solo ID has no field for the givens
        [regions] the Solo ID has no field for the regions
        [cages] the Solo ID has no field for the cages
        [sums] the Solo ID has no field for the sums
    }
import-solo-clue-out-of-range = the given { $clue } is outside the range 1 to { $side }
import-solo-number-too-large = the Solo ID has a number greater than 999
import-solo-too-many-cells = expected { $expected } cells in the Solo ID, found more
import-solo-too-few-cells = expected { $expected } cells in the Solo ID, found { $found }
import-solo-wrong-region-count = expected { $expected } regions in the Solo ID, found { $found }
import-solo-wrong-edge-count = the regions or cages of the Solo ID do not describe the { $expected } inner edges of its grid

## OpenSudoku

import-opensudoku-invalid-saved-game = expected the saved game to be 81 cells of value|notes|editable|, with two fields of notes in version 4
import-opensudoku-not-classic = expected the game to be a 9×9 grid

## Queens boards

import-queens-size-out-of-range = queens board size { $size } is outside the limit of 1 to { $max }
import-queens-no-board = no board was found; expected N lines of N squares, each Q, x or .
# $square is a row and a column.
import-queens-invalid-character = expected Q, x, ., 0 or 1 at { $square }, found "{ $character }"
import-queens-wrong-row-length = expected { $expected } squares in row { $row }, as in row 1, found { $found }
import-queens-too-many-rows = the board has more rows than its { $expected } columns
import-queens-uneven-rows = the { $found } rows from this line are not whole boards of size { $size }; put an empty line between boards to find the corrupt one
import-queens-too-few-rows = expected { $expected } rows for { $expected } columns, found { $found }
import-queens-ambiguous-queens = X is ambiguous; write Q for a queen, or x for a blocked square
import-queens-ambiguous-character = "{ $character }" is ambiguous on a board that also has "{ $free }"; write Q for a queen, x for a blocked square, and one character for every free square
import-queens-ambiguous-free-squares = X is ambiguous; write . for a free square, or x for a blocked square
