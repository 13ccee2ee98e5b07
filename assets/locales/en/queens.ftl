### Messages about queens boards. $square, $first and $second are coordinates such as "row 1, column 2".

## Errors

queens-size-out-of-range = queens board size { $size } is outside the limit of 1 to { $max_size }
queens-square-out-of-bounds = the square at { $square } is outside the { $size }×{ $size } board
queens-duplicate-square = the square at { $square } is given more than once
queens-board-too-large = queens board size { $size } exceeds the limit of { $max_size } for this operation
queens-generator-size-out-of-range = size { $size } is outside the generator's limit of { $min } to { $max }
queens-generator-level-out-of-range = the highest level of a generated { $size }×{ $size } board is { $level }

## Errors in a Region Queens board

queens-regions-size-out-of-range = Region Queens board size { $size } is outside the limit of { $min } to { $max }
queens-regions-not-square = { $count } squares do not form a square board
queens-regions-unassigned =
    { $count ->
        [one] 1 square has no region
       *[other] { $count } squares have no region
    }
queens-regions-wrong-count = expected { $size } regions on this { $size }×{ $size } board, found { $count }
queens-regions-no-board = no Region Queens board was found; expected N lines of N region labels
queens-regions-wrong-row-length = expected { $expected } squares in row { $row }, found { $found }
queens-regions-wrong-row-count = expected { $expected } rows of { $expected } squares, found { $found }
queens-regions-invalid-label = expected a letter, a digit or an emoji for each square of row { $row }, found "{ $label }"

## A generated puzzle, and two queens that break a rule

queens-generated-title = { CAPITALIZE($level) } { $size }×{ $size }
queens-conflict =
    { $cause ->
        [row] The queens at { $first } and { $second } share a row.
        [column] The queens at { $first } and { $second } share a column.
        [diagonal] The queens at { $first } and { $second } share a diagonal.
        [region] The queens at { $first } and { $second } share a region.
       *[adjacent] The queens at { $first } and { $second } touch.
    }

## The reason why a board has no solution

queens-infeasible-size = There is no way to put { $size } queens on a { $size }×{ $size } board.
queens-infeasible-attack = The queens at { $first } and { $second } attack each other.
queens-infeasible-row = Row { $row } has no safe square left.
queens-infeasible-column = Column { $column } has no safe square left.
queens-infeasible-blocked-squares = The blocked squares rule out every solution.
queens-infeasible-queen = No solution has a queen at { $square }.
# $count is at least 2.
queens-infeasible-queens = These { $count } queens already rule out every solution.
