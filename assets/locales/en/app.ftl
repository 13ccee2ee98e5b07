### The status line and alerts of the workspace. $name is a file name, and $cause is the clause of an error.

app-cancelled = Cancelled

## Opening

app-opening = Opening…
app-reading-pasted-text = Reading…
app-generating = Making a puzzle…
app-opened = Opened · { $name }
app-list-unavailable = { $name } has moved or changed. Open it again to go on with the list.
# $first is a sentence about a line of the input, and $others is the number of further remarks.
app-diagnostics =
    { $others ->
        [0] { $first }
        [one] { $first } There is 1 more remark on this input.
       *[other] { $first } There are { GROUPED($others) } more remarks on this input.
    }
app-record-unreadable = Puzzle { $number } could not be read: { $cause }. The board stays as it was.

## The choice between previews

app-choice-boxes = Which boxes does this puzzle have?
app-choice-cells = Which of these is your puzzle?
app-choice-convention-reason = The clues can be read in more than one way. The first is the usual way, but it does not give exactly one solution.
app-choice-header-row = Is the first row part of the puzzle?
app-choice-header-row-reason = It counts upward and leaves no solution, so it may only number the columns. In that case one row is missing.
app-choice-fragment = Is this a small puzzle, or the start of a 9×9?
app-choice-fragment-reason = The puzzles around it are 9×9, so its line may have been cut short.
app-choice-queens-matrix = Is this a Sudoku or a queens board?
app-choice-queens-matrix-reason = The grid has only 0s and 1s.
app-choice-regions = Do these regions belong to these clues?
app-choice-regions-reason = The clues have no solution with the map of regions on line { $line }, which may belong to another puzzle. Open the puzzle to correct it, or cancel.
app-choice-as-written = As written

## Saving, exporting and copying

app-saved = Saved · { $name }
app-save-failed = Could not save { $name }: { $cause }.
app-save-omits-moves =
    { $count ->
        [one] { $name } has the whole position, but not the oldest move of its undo history: a document may have at most { $mebibytes } MiB.
       *[other] { $name } has the whole position, but not the oldest { GROUPED($count) } moves of its undo history: a document may have at most { $mebibytes } MiB.
    }
app-autosave-omits-moves = A board's undo history exceeds { $mebibytes } MiB. Autosave keeps the position and leaves out the oldest moves.
app-document-lost = Not saved · { $name } has been changed or removed
app-exporting = Exporting…
app-exported = Exported · { $name }
app-export-refused = Could not export: { $cause }.
app-export-failed = Could not export { $name }: { $cause }.
# The suggested name of an exported list, without its extension.
app-list-file-stem = puzzles
app-copied = Copied
# $losses is a sentence that names what the format left out.
app-copied-with-losses = Copied. { $losses }
# $failure is a sentence that says why autosave is failing.
app-autosave-failure-advice = { $failure } Use File > Save or Export before you quit.

## Background jobs

app-job-spawn-failed = A background job could not start: { $cause }.
app-job-panicked = A background job failed: { $cause }. Your boards are unchanged.
app-job-panicked-without-message = A background job failed without a message. Your boards are unchanged.

## Sections of the library

app-library-classic = Classic
app-library-famous = Famous
app-library-other-sizes = Other sizes
app-library-variants = Variants
app-library-queens = N-Queens
app-library-region-queens = Region Queens

## The button and dialog title that ask for a path

app-operation-open = Open
app-operation-save = Save
app-operation-export = Export
