### The Sudoku board and its panel.

## Running jobs, in the status line

play-job-checking = Checking…
play-job-rating = Rating…
play-job-diagnosing = Looking for the cause…
play-job-solving = Solving…
play-job-counting =
    { $count ->
        [one] Counting: 1 solution so far
       *[other] Counting: { GROUPED($count) } solutions so far
    }
play-job-explaining = Thinking…
# $count is the number of empty cells.
play-job-path-progress = Explaining: { $count } cells to go
play-job-testing-clues = Trying each clue…

## Results of commands, in the status line

play-status-no-solution = There is no solution
# $count is the number of the player's digits that the solver replaced.
play-status-solved =
    { $count ->
        [0] Solved
        [one] Solved, after changing 1 digit of yours
       *[other] Solved, after changing { $count } digits of yours
    }
play-status-undone-to-mistake = Back to just before your first mistake. Redo goes forward again
play-status-mistake-before-history = The history does not go back to before that mistake
play-status-clues-removed =
    { $count ->
        [one] Removed 1 clue. None of the rest can go.
       *[other] Removed { $count } clues. None of the rest can go.
    }
play-status-puzzle-undone = That undid a change to the puzzle itself. Redo restores it
play-status-no-selection = Select a cell first
play-status-clue-selected = That is a clue. To change it, use the Edit tab
play-status-mark-ruled-out = A digit on the board already rules out { $digit } there
play-status-defective-rules = The rules need mending first
play-status-not-unique = Only a puzzle with exactly one solution can be checked
play-status-invalid-cage-sum = The sum must be a whole number, or empty for a cage without one

## Reasons that there is no step

play-stop-no-solution = The clues have no solution, so there is no next step. The Play tab lists the likely repairs.
play-stop-contradictory-digits = None of the puzzle's solutions keeps all your digits.

## Accessible names of the board. A cell's name lists its coordinates, its contents, its colour and its highlights.

play-board = Sudoku board
play-board-with-cursor = Sudoku board, at { $cell }
play-cell-clue = clue { $digit }
play-cell-solved = solved { $digit }
play-cell-corrected = solved { $digit } in place of your { $original }
play-cell-empty = empty
play-cell-centre-marks = centre marks { $digits }
play-cell-corner-marks = corner marks { $digits }
play-cell-conflict = clashes
play-cell-mistake = mistake
play-cell-contradictory-clue = in the conflict
play-cell-differing = differs
play-cell-filtered = highlighted

## Cell colours. A coloured cell also shows a small shape.

play-colour-orange = orange
play-colour-sky = sky
play-colour-green = green
play-colour-yellow = yellow
play-colour-blue = blue
play-colour-pink = pink

## The line under the title, which lists the verdict and further items

play-verdict-blank = Empty grid
play-verdict-defect = The rules have a fault
play-verdict-unique = One solution
play-verdict-none = No solution
play-verdict-multiple = Several solutions
play-verdict-pending = Checking…
play-verdict-unknown = Not checked
play-subtitle-unchecked-rules = without the rules in words
play-subtitle-rating = { CAPITALIZE($level) } { $rating }
play-subtitle-clue-count =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }

## Input modes, the pad and menu items

play-mode-digit = Digit
play-mode-corner = Corner
play-mode-centre = Centre
play-mode-colour = Colour
# $count is the number of further occurrences of $digit in a full grid.
play-key-digit = Enter { $digit }, { $count } left
play-key-erase = Erase
play-key-blank = Blank
play-fill-marks = Fill marks
play-filter-heading = Highlight
play-filter-digit = Where a digit fits
play-filter-pairs = Two candidates
play-menu-filter-digit = Highlight where a digit fits
play-menu-filter-pairs = Highlight two-candidate cells

## Guidance in the status line

play-guidance-digit = Click a cell to enter { $digit }. To stop, click the pad key again or press Esc
play-guidance-colour = Click a cell to colour it. To stop, click the pad key again or press Esc
play-guidance-erase = Click a cell to erase it. To stop, click the pad key again or press Esc
play-guidance-filter = Select a digit on the board or the pad to see where it fits
play-guidance-selection = { $count } cells selected

## Mistakes

play-mistake-count =
    { $count ->
        [0] No mistakes so far
        [one] 1 mistake
       *[other] { $count } mistakes
    }
play-mistake-digit = The { $digit } in { $cell } is wrong.
play-mistake-marks = The marks rule out the digit that belongs in { $cell }.
play-mistake-only-marks = No wrong digits
play-mistake-partial-marks = That is fine if you have not finished marking.
play-mistake-remainder = The rest are marked on the board.
play-undo-to-mistake = Go back to my first mistake

## The rules that the verdict covers

play-rules-text-heading = Rules in words
# $basis is a sentence that lists the rules that were checked.
play-rules-text-unchecked = These cannot be checked. { $basis }
play-unread-text-heading = The input also says
# $basis is a sentence that lists the rules that were checked.
play-unread-text-advice = If it names a rule, add that under Edit > Rules. { $basis }
play-extra-rules = Rules: { $rules }.

## Solutions, the diagnosis and redundant clues

play-solutions =
    { $count ->
        [one] 1 solution
       *[other] { GROUPED($count) } solutions
    }
play-solutions-minimum =
    { $count ->
        [one] At least 1 solution
       *[other] At least { GROUPED($count) } solutions
    }
play-solutions-with-digits =
    { $count ->
        [one] 1 solution with your digits
       *[other] { GROUPED($count) } solutions with your digits
    }
play-solutions-with-digits-minimum =
    { $count ->
        [one] At least 1 solution with your digits
       *[other] At least { GROUPED($count) } solutions with your digits
    }
play-solution-position = Showing { GROUPED($number) } of { GROUPED($count) }
play-differing-cells = Rings mark the cells that differ from the solution beside this one.
play-count-all = Count them all
play-clue-instructions = Type or click the clues row by row, with 0, Space or Blank for an empty cell. Or paste a puzzle, or drop a file here.
play-blank-instructions = The grid is empty. Enter its clues in the Edit tab, or choose New puzzle.
play-find-redundant-clues = Redundant clues
play-redundant-clue-count =
    { $count ->
        [0] Every clue is needed.
        [one] 1 clue, ringed on the board, could each be left out.
       *[other] { $count } clues, ringed on the board, could each be left out.
    }
play-remove-clues = Remove as many as can go
play-author = By { $author }
play-source-rating = Rated in its file: { $rating }
play-diagnose = Find the cause
play-show-possible-digits = Show the undecided cells
play-repairs-heading = Likely repairs · point to preview
play-repairs-more = { GROUPED($count) } more…

## Hints and the Explain tab

play-explain-instructions = The whole path goes from your digits to the solution, one step at a time. For a nudge instead, use Hint.
play-hint-location = Hint 1 of 3 · Where to look
play-hint-technique = Hint 2 of 3 · { $technique }
play-hint-step = Hint 3 of 3 · { $technique }
play-hint-earlier-steps =
    { $count ->
        [one] Skips 1 step that you have marked
       *[other] Skips { $count } steps that you have marked
    }
# $conclusion is a phrase such as "no 3 in row 1, column 2".
play-hint-conclusion = Result: { $conclusion }.
play-no-hint = No hint
play-warning-heading = Something to fix first
play-warning-text =
    { $count ->
        [one] One of your digits is wrong, so any further step could mislead.
       *[other] { $count } of your digits are wrong, so any further step could mislead.
    }
play-warning-reveal = Show where
play-reveal-technique = Which technique?
play-reveal-step = Show the step
play-notation-legend = r2c3 is row 2, column 3. Cells “see” each other when they may not hold the same digit.
play-explain-path = The whole path
play-explain-available = All open steps
play-step-back = Back
play-step-next = Next
play-step-apply = Apply
play-step-return = To the hint
play-step-row = { CAPITALIZE($technique) } · { $conclusion }
play-step-count =
    { $count ->
        [one] 1 step
       *[other] { GROUPED($count) } steps
    }
play-step-count-from-clues =
    { $count ->
        [one] 1 step from the clues
       *[other] { GROUPED($count) } steps from the clues
    }
play-technique-count = { $technique } ×{ $count }
# $items is a list of play-technique-count.
play-technique-list = { CAPITALIZE($items) }.
play-steps-independent = Any of them can be taken now.

## The Edit tab

play-section-clues = Clues
play-section-rules = Rules
play-section-details = Details
play-windoku = Windoku
play-rules-instructions = Select cells on the board, by dragging or with Ctrl+click, for the rest. A new cage replaces those it touches; with one cell selected, its cage gets the sum.
play-cage-heading = Killer cage
play-cage-sum = Sum
play-cage-add = Make cage
play-cage-remove = Remove
# The accessible name of the Remove button.
play-cage-remove-name = Remove cage
play-jigsaw-heading = Paint into jigsaw region
play-jigsaw-region = Region { $number }
play-jigsaw-reset = Back to boxes
play-extra-region-heading = Extra region
play-extra-region-add = Make region
play-extra-region-remove = Remove region
play-symbols-heading = Symbols
play-symbols-numbers = Numbers
play-symbols-digits-then-letters = 1-9 A-Z
play-symbols-hex = Hex
play-symbols-letters = Letters
