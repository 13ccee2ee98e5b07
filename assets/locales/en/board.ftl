### The widgets that all boards share, and the editors of N-Queens and Region Queens.

## Shared buttons

board-previous = Previous
board-next = Next

## Accessible names of the queens board

board-name = Queens board
# $square is a board-square-name.
board-name-with-cursor = Queens board, at { $square }
board-square-name =
    { $content ->
        [queen] row { $row }, column { $column }, queen
        [given-queen] row { $row }, column { $column }, given queen
        [attacked-queen] row { $row }, column { $column }, queen under attack
        [solver-queen] row { $row }, column { $column }, solver's queen
        [blocked] row { $row }, column { $column }, blocked
        [cross] row { $row }, column { $column }, crossed
        [attacked] row { $row }, column { $column }, attacked
       *[free] row { $row }, column { $column }, free
    }
board-minimap = Map of the board

## The queens panel

board-verdict =
    { $state ->
        [solved] Solved
        [completed] Completed by the solver
        [solvable] Can be completed
        [unsolvable] Cannot be completed
        [checking] Checking…
       *[unchecked] Not checked
    }
board-guidance = { GROUPED($count) } of { GROUPED($size) } queens placed
board-rules = Place one queen in each row, so that no two share a column or a diagonal.
board-play-instructions = Click a square for a queen, or drag one to move it. Queens on a disc are given, and striped squares are blocked; attacks pass through those. Dots mark attacked squares.
board-edit-instructions = Click a square to block it or to give a queen, and again to free it. Drag to block several squares.
board-size = Board size
board-size-increase = Larger board
board-size-decrease = Smaller board
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-tool-queen = Queen
board-tool-cross = Cross
board-tool-blocked = Blocked square
board-tool-given = Given queen
board-attack-legend = Dots mark the squares that a queen attacks. A line joins two queens that attack each other.

## Region Queens. $region is the letter of a region, and $square is a board-square-name.

board-regions-name = Region Queens board
board-regions-name-with-cursor = Region Queens board, at { $square }
board-regions-square-name = { $square }, region { $region }
board-regions-unpainted-square-name = { $square }, no region
board-regions-rules =
    One queen in each row, column and region.
    No two queens touch, not even at a corner.
board-regions-play-instructions =
    Click once for a cross, twice for a queen.
    Drag to cross out several squares.
board-regions-edit-instructions = Pick a region, or type its letter. Then click, drag or use Shift and the arrow keys to paint it. A right click picks the region of a square. A region may be in several pieces.
board-regions-swatch = Region { $region }
board-regions-paint-remainder = Paint the rest as { $region }
board-regions-incomplete = Regions unfinished

## Hints and Check. $square is a coordinate such as "row 1, column 2".

board-hint-location = Hint 1 of 2 · Where to look
board-hint-step = Hint 2 of 2 · { $technique }
board-hint-place = Place it
board-hint-continue = Go on
board-hint-cross-out = Cross out
board-hint-choice = No square is forced, because several solutions remain. A queen at { $square } leads to one of them.
board-hint-suggestion = A queen at { $square } leads to a solution.
board-legend-pattern = Rings are the squares left. Large crosses are ruled out.
board-legend-chain = The supposed queen is marked ?, and ×? is a square that it attacks. Queen 1 attacks ×1, and so on.
board-warning-text = One of your queens is not part of the solution, so no step can follow from here.
board-check-passed = No mistakes so far
board-check-passed-text = No two queens conflict, and some solution keeps all of them.
board-dead-end-text = No solution keeps all of your queens.
board-mistake-count =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
board-mistake-queen = The queen at { $square } is wrong.
board-mistake-cross = The cross at { $square } is wrong.
board-remove-mistakes = Remove what is wrong
board-explain-instructions = The whole path goes from your queens to the solution, or to the reason that there is none, one step at a time. For a nudge instead, use Hint.
board-logic-limit = Steps are explained on boards up to { $size }.
board-step-count =
    { $count ->
        [0] No steps
        [one] 1 step
       *[other] { $count } steps
    }
board-path-instructions = Press Next, or pick a step, to see it on the board.
board-path-to-contradiction = These steps end in a contradiction, so there is no solution.
board-contradiction = Contradiction

## A puzzle that does not have exactly one solution

board-puzzle-unsolvable = This puzzle cannot be solved. The Explain tab shows why.
board-several-solutions = Any of them counts. The Edit tab shows where two of them differ.
board-competing-solutions = The queens marked 1 are one solution, and those marked 2 another. Grey queens belong to both. Change a marked square to rule one out.

## Solutions

board-no-solution = No solution
board-count =
    { $count ->
        [one] 1 solution
       *[other] { GROUPED($count) } solutions
    }
board-count-with-queens =
    { $count ->
        [one] 1 solution keeps your queens
       *[other] { GROUPED($count) } solutions keep your queens
    }
board-count-distinct = { GROUPED($count) } distinct under rotation and reflection.
board-count-limit = Solutions are counted on boards up to { $size }.
board-count-start = Count the solutions
# $number is the one-based number of the solution on the board, or 0 if there is none.
board-position =
    { $number ->
        [0] –
       *[other] { GROUPED($number) }
    }
board-position-of-length =
    { $number ->
        [0] – of { GROUPED($length) }
       *[other] { GROUPED($number) } of { GROUPED($length) }
    }
board-thumbnail-name = Solution { $number }
board-page-previous = Earlier page
board-page-next = Later page
board-random = Random
board-filter-distinct = Only the distinct ones
board-heatmap = Shade squares by their solutions
board-heatmap-legend = Each free square then shows how many solutions have a queen on it.

## The status line

board-status-solved = Solved
board-status-unsolvable = This board cannot be completed
board-status-complete = The board is complete
board-status-explaining = The board shows a step. Go to Play to make a move
board-status-locked = That square belongs to the puzzle. Change it in the Edit tab

## Running jobs. $remaining is an estimate of the remaining time, such as "about 5 minutes left".

board-job-searching = Searching…
board-job-solving = Solving…
board-job-listing = Listing solutions…
board-job-counting = Counting…
board-job-counting-per-square = Counting by square…
board-progress-searching =
    { $count ->
        [one] Searching: 1 queen tried
       *[other] Searching: { GROUPED($count) } queens tried
    }
board-progress-counting = Counting: { GROUPED($count) } so far · { $remaining }
board-progress-counting-per-square = Counting by square · { $remaining }
