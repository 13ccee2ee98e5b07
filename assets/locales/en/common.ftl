### Messages that every part of the program uses.

common-capitalized = { CAPITALIZE($text) }
common-sentence = { CAPITALIZE($clause) }.
common-number = { GROUPED($number) }
common-coordinates = row { $row }, column { $column }

## Lists. $head is every item but the last, joined by the separator.

common-list-separator = { ", " }
common-list-and = { $head } and { $last }
common-list-or = { $head } or { $last }

## Causes of a failed read or write

common-io-not-found = no such file or directory
common-io-permission-denied = permission denied
common-io-is-directory = the path is a directory, not a file
common-io-not-directory = a component of the path is not a directory
common-io-storage-full = the disk is full
common-io-read-only = the file system is read-only

## Puzzle types and default titles

common-puzzle-type-sudoku = Sudoku
common-puzzle-type-queens = N-Queens
common-puzzle-type-region-queens = Region Queens
common-title-untitled = Untitled puzzle
common-title-numbered = Puzzle { GROUPED($number) }
common-title-clue-count =
    { $count ->
        [one] Puzzle of 1 clue
       *[other] Puzzle of { GROUPED($count) } clues
    }
common-title-queens =
    { $size ->
        [one] 1 queen
       *[other] { $size } queens
    }
common-title-region-queens = Region Queens { $size }×{ $size }
