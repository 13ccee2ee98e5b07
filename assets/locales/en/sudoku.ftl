### Sudoku rules, puzzles, generation and diagnosis. $cell is a phrase such as "row 1, column 2".

## Houses

sudoku-house-row = row { $number }
sudoku-house-column = column { $number }
sudoku-house-box = box { $number }
sudoku-house-region = region { $number }
sudoku-house-falling-diagonal = the falling diagonal
sudoku-house-rising-diagonal = the rising diagonal
sudoku-house-extra-region = extra region { $number }
sudoku-house-disjoint-group = disjoint group { $number }

## Names of rules, as items of a list

sudoku-rule-rows = rows
sudoku-rule-columns = columns
sudoku-rule-boxes = boxes
sudoku-rule-diagonals = diagonals
sudoku-rule-falling-diagonal = falling diagonal
sudoku-rule-rising-diagonal = rising diagonal
sudoku-rule-disjoint-groups = disjoint groups
sudoku-rule-anti-knight = anti-knight
sudoku-rule-anti-king = anti-king
sudoku-rule-jigsaw-regions = jigsaw regions
sudoku-rule-no-boxes = no boxes
sudoku-rule-extra-regions = extra regions
sudoku-rule-killer-cages = killer cages
sudoku-verdict-basis = The verdict rests only on these rules: { $rules }.

## Invalid rules and puzzles

sudoku-error-side-out-of-range = side { $side } is outside the supported range of { $min } to { $max }
sudoku-error-invalid-region-map = invalid regions: expected a number from 1 to { $side } for each of the { $cell_count } cells
sudoku-error-too-many-groups = found { $group_count } cages and extra regions, but the limit is { $cell_count } (one per cell)
sudoku-error-empty-group = a cage or extra region is empty
sudoku-error-cell-outside-grid = a cage or extra region has a cell outside the { $side }×{ $side } grid
sudoku-error-cell-count-mismatch = expected { $expected } cells, found { $actual }
sudoku-error-clue-out-of-range = the clue { $digit } at { $cell } is outside the range of 1 to { $side }

## Defects in the rules. $cell is the first cell of the region or cage, and $count is its number of cells.

sudoku-defect-region-size =
    { $count ->
        [one] the region at { $cell } has 1 cell, and needs { $side }
       *[other] the region at { $cell } has { $count } cells, and needs { $side }
    }
sudoku-defect-extra-region-size =
    { $count ->
        [one] the extra region at { $cell } has 1 cell, and needs { $side }
       *[other] the extra region at { $cell } has { $count } cells, and needs { $side }
    }
sudoku-defect-cage-size = the cage at { $cell } has { $count } cells, and there are only { $side } digits
sudoku-defect-cage-sum = the cage at { $cell } cannot add up to { $sum }: its cells make from { $min } to { $max }
sudoku-defect-implied-cage-sum = the cage at { $cell } cannot add up to { $sum }: the other cages leave { $implied_sum } for it

## Generator options

sudoku-variant-classic = classic
sudoku-variant-diagonal = diagonal
sudoku-variant-jigsaw = jigsaw
sudoku-variant-killer = killer
sudoku-symmetry-rotational = half turn
sudoku-symmetry-mirror = mirror
sudoku-symmetry-diagonal = across a corner
sudoku-symmetry-none = none
sudoku-level-minimal = minimal

## Titles of generated puzzles

sudoku-title-classic =
    { $side ->
        [9] { CAPITALIZE($level) } Sudoku
       *[other] { CAPITALIZE($level) } { $side }×{ $side } Sudoku
    }
sudoku-title-variant =
    { $side ->
        [9] { CAPITALIZE($level) } { $variant }
       *[other] { CAPITALIZE($level) } { $side }×{ $side } { $variant }
    }

## Generator errors. $level is the value of the --level option.

sudoku-error-prime-side = size { $side } is prime and has no boxes, so it supports only the jigsaw variant
sudoku-error-attempts-exhausted = generation failed after { $attempt_count } attempts (size={ $side }, level={ $level }); try a larger size or an easier level

## Diagnosis. $list is items joined by the separator.

sudoku-diagnosis-sentence-separator = { " " }
sudoku-diagnosis-separator = { "; " }
sudoku-diagnosis-clue = the { $digit } at { $cell }
sudoku-diagnosis-cell-options = { $cell } can be { $digits }
sudoku-diagnosis-unique = The puzzle has exactly one solution.
sudoku-diagnosis-none = There is no solution.
sudoku-diagnosis-multiple = There are several solutions.
sudoku-diagnosis-undecided-count = There are several solutions. { $count } cells are undecided.
sudoku-diagnosis-undecided-cells = These cells are undecided: { $list }.
sudoku-diagnosis-conflict-clues = These clues conflict: { $list }.
sudoku-diagnosis-repair-count =
    { $count ->
        [0] No single repair would leave exactly one solution.
        [one] One repair would leave exactly one solution.
       *[other] Each of { $count } repairs would leave exactly one solution; the likeliest comes first.
    }
sudoku-diagnosis-other-repairs =
    { $count ->
        [one] One more repair is less likely.
       *[other] The other { $count } repairs are less likely.
    }

## Conflicts. $count is the number of clues, and $forced_count is the number of digits that they force.

sudoku-conflict-rules = There is no solution, whatever the clues: the rules or candidate limits allow none.
sudoku-conflict-cages = There is no solution, whatever the clues: no grid satisfies all the cages.
sudoku-conflict-one-clue = There is no solution: the rules leave no room for { $clue }.
sudoku-conflict-duplicate = There is no solution: { $first } clashes with { $second }.
sudoku-conflict-no-candidates =
    { $forced_count ->
        [0] There is no solution: { $count } clues leave no digit for { $cell }.
        [one] There is no solution: { $count } clues, and one digit that they force, leave no digit for { $cell }.
       *[other] There is no solution: { $count } clues, and { $forced_count } digits that they force, leave no digit for { $cell }.
    }
sudoku-conflict-no-cell =
    { $forced_count ->
        [0] There is no solution: { $count } clues leave no cell for the { $digit } in { $house }.
        [one] There is no solution: { $count } clues, and one digit that they force, leave no cell for the { $digit } in { $house }.
       *[other] There is no solution: { $count } clues, and { $forced_count } digits that they force, leave no cell for the { $digit } in { $house }.
    }
sudoku-conflict-cage-sum =
    { $count ->
        [0] There is no solution: the cage at { $cell } cannot add up to { $sum }.
        [one] There is no solution: with its clue, the cage at { $cell } cannot add up to { $sum }.
       *[other] There is no solution: with its clues, the cage at { $cell } cannot add up to { $sum }.
    }
sudoku-conflict-cage-total = There is no solution: the cages add up to { $actual }, but a full grid adds up to { $expected }.
sudoku-conflict-search = There is no solution: { $count } clues cannot all be right.

## Repairs, as instructions. The $cell of a cage is its first cell.

sudoku-repair-change = Change { $cell } from { $old_digit } to { $new_digit }.
sudoku-repair-add = Add { $digit } at { $cell }.
sudoku-repair-erase = Erase the { $digit } at { $cell }.
sudoku-repair-move = Move the { $digit } from { $cell } to { $target }.
sudoku-repair-swap = Swap the { $first_digit } at { $first_cell } with the { $second_digit } at { $second_cell }.
sudoku-repair-shift =
    { $direction ->
        [left] Move the clues in row { $row }, columns { $first_column } to { $last_column }, one cell to the left.
       *[right] Move the clues in row { $row }, columns { $first_column } to { $last_column }, one cell to the right.
    }
sudoku-repair-sum = Change the sum of the cage at { $cell } from { $old_sum } to { $new_sum }.

## Repairs, as button labels of at most 30 characters. Each cell is a name such as "r1c2".

sudoku-repair-label-change = Change { $cell } to { $digit }
sudoku-repair-label-add = Add { $digit } at { $cell }
sudoku-repair-label-erase = Erase { $cell }
sudoku-repair-label-move = Move { $cell } to { $target }
sudoku-repair-label-swap = Swap { $first_cell } and { $second_cell }
sudoku-repair-label-shift =
    { $direction ->
        [left] Move { $first_cell }–{ $last_cell } left
       *[right] Move { $first_cell }–{ $last_cell } right
    }
sudoku-repair-label-sum = Change sum at { $cell } to { $sum }
