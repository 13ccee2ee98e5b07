### The logic steps of N-Queens and Region Queens. $square is a coordinate such as "row 1, column 2".

## Techniques

deduction-technique-last-square = last square
deduction-technique-confinement = confinement
deduction-technique-group = group
deduction-technique-wipe-out = wipe-out
deduction-technique-chain = chain
deduction-technique-search = search

## One or more houses. $names is a list of numbers or of region labels.

deduction-regions =
    { $count ->
        [one] region { $names }
       *[other] regions { $names }
    }
deduction-rows =
    { $count ->
        [one] row { $names }
       *[other] rows { $names }
    }
deduction-columns =
    { $count ->
        [one] column { $names }
       *[other] columns { $names }
    }
deduction-short-square = r{ $row }c{ $column }

## Where to look

deduction-focus-last-square = Look at { $house }. Where can its queen still go?
deduction-focus-confinement = Look at the squares left in { $houses }. What do they have in common?
deduction-focus-wipe-out = Look at the squares left in { $house }. From where would one queen attack them all?
deduction-focus-assumption = Imagine a queen at { $square }. What would follow?

## The argument

deduction-last-square = { CAPITALIZE($house) } has only one square left, so its queen goes at { $square }.
deduction-confinement = Every square left in { $sources } lies in { $targets }. So that is where the queen of { $targets } stands, and its other squares are ruled out.
# $count is at least 2.
deduction-group = Every square left in { $sources } lies in { $targets }. Those { $count } queens fill { $targets }, so the other squares there are ruled out.
deduction-wipe-out-one = A queen at { $square } would attack every square left in { $house }, which needs a queen of its own. So that square is ruled out.
# $count is at least 2.
deduction-wipe-out = A queen on any of the { $count } crossed-out squares would attack every square left in { $house }, which needs a queen of its own. So those squares are ruled out.
deduction-chain-start = Suppose that a queen stood at { $square }.
deduction-chain-link = ({ $number }) The queen of { $house } could then go only at { $square }.
deduction-chain-end = { CAPITALIZE($house) } would then have no square left, so { $square } is ruled out.
deduction-search =
    { $count ->
        [one] No simpler step applies. With a queen at { $square }, the rest of the board cannot be filled, so that square is ruled out.
       *[other] No simpler step applies. With a queen at { $square }, all { GROUPED($count) } ways to go on end without a square for some queen, so that square is ruled out.
    }

## The result of a step. $squares is a list of deduction-short-square.

deduction-place = queen at { $squares }
deduction-eliminate = cross out { $squares }

## The end of a path

deduction-ending-solved = These steps place every queen.
deduction-ending-stalled = No step applies after these, because the board has several solutions.
deduction-ending-empty = { CAPITALIZE($house) } has no square left for its queen, so there is no solution.
# $count is at least 2.
deduction-ending-overload = Every square left in { $sources } lies in { $targets }. That is too little room for { $count } queens, so there is no solution.
