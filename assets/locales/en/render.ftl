### Text in printed booklets, and the messages about printing and exporting files.

render-paper-a4 = A4
render-paper-letter = Letter

## The heading above a board. $number is the one-based position in the booklet.

render-heading-untitled = Puzzle { $number }
render-heading-numbered = { $number }. { $title }

## The caption under a heading. A Sudoku's caption lists its level and its extra rules, joined by the separator.

render-caption-separator = { " · " }
render-caption-no-solution = No solution
render-caption-multiple-solutions = Several solutions
render-caption-queens = No two queens on one line
render-caption-region-queens = One queen per row, column and region; none touching
render-caption-solution = Solution

## Warnings and errors

render-missing-glyphs = The font has no glyphs for these characters in the titles, which print as boxes: { $characters }
render-truncated-titles =
    { $count ->
        [one] The title or caption of 1 puzzle is too long for the page, and was cut at an ellipsis.
       *[other] The titles or captions of { GROUPED($count) } puzzles are too long for the page, and were cut at an ellipsis.
    }
render-error-interrupted = solving was interrupted, so no PDF was written
render-error-no-puzzles = there are no readable puzzles to print

## The window's export job

render-print-progress = Printing…
render-export-progress = Exporting…
render-export-incompatible-source = an image requires a single board, and a results table requires a list
render-export-unreadable-records =
    { $count ->
        [one] 1 record could not be read, and was not written.
       *[other] { GROUPED($count) } records could not be read, and were not written.
    }
