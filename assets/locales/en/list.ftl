### The list of puzzles, and the jobs that open and generate puzzles.

## Why the rows may be incomplete. Each reason is a clause.

list-incomplete-not-loaded = not all has been read
list-incomplete-not-rated = { GROUPED($count) } not rated yet
list-incomplete-not-solved = { GROUPED($count) } not solved yet
list-incomplete-query-pending = not yet filtered and sorted
list-incomplete-progress-pending = earlier work is not in it yet
list-incomplete-warning = The list was not complete: { $reason }.

## Filters

list-play-filter-all = All
list-play-filter-unsolved = Unsolved
list-play-filter-started = Started
list-filter-all = Any kind
list-filter-unique = Good
list-filter-broken = Broken
list-filter-no-solution = No solution
list-filter-multiple = Several
list-filter-unreadable = Unreadable

## Sort keys

list-sort-file-order = File order
list-sort-label = Label
list-sort-clue-count = Clues
list-sort-size = Size
list-sort-verdict = Verdict
list-sort-rating = Rating

## The panel

list-close = Close the list
list-search = Find a label or number
list-filter = Show
list-sort = Sort
list-sort-reversed = Reversed
list-solve-all = Solve all
list-rate-all = Rate all
list-rows = Puzzles
list-scroll-bar = Scroll the list
list-no-match = No puzzle matches.
list-count-filtered = { GROUPED($shown) } shown of { GROUPED($total) }
# $count is the number of readable records.
list-count =
    { $unreadable ->
        [0]
            { $count ->
                [one] 1 puzzle
               *[other] { GROUPED($count) } puzzles
            }
       *[other]
            { $count ->
                [one] 1 puzzle · { GROUPED($unreadable) } unreadable
               *[other] { GROUPED($count) } puzzles · { GROUPED($unreadable) } unreadable
            }
    }

## A row has a title line and a detail line. $clues is list-row-clue-count or list-row-size.

# The row's accessible name.
list-row = { $title }: { $detail }
list-row-labelled = { $number }. { $labels }
list-row-label-separator = { " · " }
# $status is a list-status message, whose $state is a list-state message.
list-row-with-status = { $title } { $status }
list-status = ({ $state })
list-status-edited = (edited)
list-status-edited-and = (edited, { $state })
list-state-started = started
list-state-solved = solved
list-state-filled = filled by Solve
list-row-clue-count =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
list-row-size = { $size }×{ $size }
list-row-rated = { $clues } · unique · { $rating } { $level }
list-row-levelled = { $clues } · unique · { $level }
list-row-unique = { $clues } · unique
list-row-no-solution = { $clues } · no solution
list-row-multiple = { $clues } · several solutions
list-row-pending = { $clues } · …
list-row-ambiguous = Ambiguous: select it to choose
list-row-unreadable = Unreadable: { $cause }

## The status line

list-query-started = Sorting…
list-analysis-started = Solving all…
list-analysis-progress = { GROUPED($completed) } of { GROUPED($total) } · { GROUPED($rate) } a second
list-analysis-summary = { GROUPED($unique) } with one solution · { GROUPED($multiple) } with several · { GROUPED($unsolvable) } with none · { $seconds } s
list-reading-progress =
    { $count ->
        [one] Reading: 1 puzzle so far
       *[other] Reading: { GROUPED($count) } puzzles so far
    }
list-generating-one = Making a puzzle…
list-generating-progress = Made { $completed } of { $total } puzzles

## Names of pasted and generated lists, which are also file names. $name is such as "Easy Sudoku".

list-pasted-name = Pasted list
list-pasted-name-with-count = Pasted list of { $count }
list-generated-name = { $name } ×{ $count }
list-generated-title = { $name } { $number }

## Errors of opening. Each is a clause.

list-open-failed = could not open { $name }: { $cause }
list-paste-failed = could not paste: { $cause }
list-too-many-records = only the first { GROUPED($limit) } puzzles are listed, which is the window's limit; the command line has none
