### The Watch tab, which plays a textbook search step by step.

watch-stage-name = The watched search
watch-size-limit = A search can be watched on boards up to { $size }.

## Controls

watch-algorithm-backtracking = Backtracking
watch-algorithm-fewest-candidates = Fewest candidates
watch-algorithm-fewest-candidates-short = Fewest
watch-mode-compare = Compare
watch-restart = Restart
watch-back = Back
watch-forward = Step
watch-play = Play
watch-pause = Pause
watch-next-dead-end = Next dead end
watch-next-solution = Next solution
watch-speed = Speed
watch-speed-rate = { GROUPED($rate) } steps/s
watch-speed-unlimited = flat out

## The sentence for each step. $slot is a cell or a column, and $assignment is a puzzle type's -assignment message.

watch-step-ready = Ready. Press Play, or take one step.
watch-step-select =
    { $count ->
        [one] Next is { $slot }, with 1 option.
       *[other] Next is { $slot }, with { $count } options.
    }
watch-step-reject =
    { $violation ->
        [row] Not { $assignment }: its row has one.
        [column] Not { $assignment }: its column has one.
        [box] Not { $assignment }: its box has one.
        [region] Not { $assignment }: its region has one.
        [adjacent] Not { $assignment }: it would touch another.
        [diagonal] Not { $assignment }: its diagonal has one.
        [peer] Not { $assignment }: an extra rule forbids it.
        [sum] Not { $assignment }: its cage could not add up.
       *[forbidden] Not { $assignment }: the puzzle rules it out.
    }
watch-step-place = Try { $assignment }.
watch-step-backtrack = Take back { $assignment }.
# $count is the number of values that fit.
watch-step-dead-end =
    { $count ->
        [0] Dead end: nothing fits in { $slot }. Go back.
       *[other] Dead end: all that fits in { $slot } has been tried. Go back.
    }
watch-step-solved = Solution { $number } found. Play on to look for another.
watch-step-finished =
    { $count ->
        [one] Every possibility has been tried: 1 solution.
       *[other] Every possibility has been tried: { GROUPED($count) } solutions.
    }

## Pseudocode that all puzzle types share. Lines of more than about 36 characters are truncated.

watch-code-dead-end = nothing left: dead end, go back
# The accessible name of the line that is being executed.
watch-code-current = Now: { $line }

## Sudoku. The -plain- pseudocode is that of Backtracking, and -fewest- that of Fewest candidates.

watch-sudoku-assignment = { $digit } in { $cell }
watch-sudoku-legend = Small digits are what each cell can still hold.
watch-sudoku-check-solved = if no cell is empty: solved
watch-sudoku-plain-select = take the first empty cell
watch-sudoku-plain-iterate = for each digit, lowest first:
watch-sudoku-plain-reject = skip it if row, column or box has it
watch-sudoku-plain-place = place it, and search on
watch-sudoku-plain-backtrack = take it back
watch-sudoku-fewest-select = take the cell with fewest candidates
watch-sudoku-fewest-iterate = for each candidate, lowest first:
watch-sudoku-fewest-reject = skip it if a cage's sum forbids it
watch-sudoku-fewest-place = place it, update counts, search on
watch-sudoku-fewest-backtrack = take it back, restore counts

## Queens

watch-queens-slot = column { $column }
watch-queens-assignment = a queen in row { $row }, column { $column }
watch-queens-legend = Rings mark the squares that are still safe.
watch-queens-check-solved = if every column has a queen: solved
watch-queens-plain-select = take the leftmost empty column
watch-queens-plain-iterate = for each row, from the top:
watch-queens-plain-reject = skip it if row or diagonal is taken
watch-queens-regions-reject = skip it if a queen rules it out
watch-queens-plain-place = place a queen, and search on
watch-queens-plain-backtrack = take it back
watch-queens-fewest-select = take the column with fewest safe
watch-queens-fewest-iterate = for each safe square, from the top:
watch-queens-fewest-place = place a queen, update, search on
watch-queens-fewest-backtrack = take it back, restore counts

## Charts. $candidates is a puzzle type's -legend sentence.

watch-chart-depth = Depth, 0 to { $depth }
watch-chart-heatmap = Tries
watch-chart-tree = Search tree
watch-legend = { $candidates } Tries shades where most was placed. In the tree, bold is the present path and faint was taken back.
watch-legend-without-tree = { $candidates } Tries shades where most was placed. The tree is drawn only up to { $limit } placements.

## Counters

watch-counter-heading = So far
watch-counter-placements = Placements
watch-counter-depth = Depth
watch-counter-backtracks = Take-backs
watch-counter-solutions = Solutions
# The accessible name of one value.
watch-counter-name = { $algorithm }, { $counter }: { GROUPED($value) }

## Timings

watch-job-timing = Timing both searches…
watch-timing-heading = Flat out to the first solution
watch-timing-time = Time
watch-timing-fast-solver = Fast solver
watch-duration-seconds = { $value } s
watch-duration-milliseconds = { $value } ms
watch-duration-microseconds = { $value } µs
