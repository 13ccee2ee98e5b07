### Sudoku hints and explanations.

## Levels

hint-level-easy = easy
hint-level-medium = medium
hint-level-hard = hard
hint-level-expert = expert
hint-level-extreme = extreme

## Technique names

hint-technique-full-house = full house
hint-technique-hidden-single = hidden single
hint-technique-cage-combination = cage combination
hint-technique-naked-single = naked single
hint-technique-innies = innies
hint-technique-pointing = pointing
hint-technique-claiming = claiming
hint-technique-outies = outies
hint-technique-naked-pair = naked pair
hint-technique-cage-digit = digit locked in a cage
hint-technique-x-wing = X-wing
hint-technique-hidden-pair = hidden pair
hint-technique-naked-triple = naked triple
hint-technique-swordfish = swordfish
hint-technique-hidden-triple = hidden triple
hint-technique-skyscraper = skyscraper
hint-technique-two-string-kite = two-string kite
hint-technique-turbot-fish = turbot fish
hint-technique-xy-wing = XY-wing
hint-technique-empty-rectangle = empty rectangle
hint-technique-finned-x-wing = finned X-wing
hint-technique-sashimi-x-wing = sashimi X-wing
hint-technique-xyz-wing = XYZ-wing
hint-technique-unique-rectangle = unique rectangle
hint-technique-unique-loop = unique loop
hint-technique-naked-quad = naked quad
hint-technique-jellyfish = jellyfish
hint-technique-hidden-quad = hidden quad
hint-technique-finned-swordfish = finned swordfish
hint-technique-sashimi-swordfish = sashimi swordfish
hint-technique-wxyz-wing = WXYZ-wing
hint-technique-bug = BUG+1
hint-technique-finned-jellyfish = finned jellyfish
hint-technique-sashimi-jellyfish = sashimi jellyfish
hint-technique-colouring = colouring
hint-technique-x-chain = X-chain
hint-technique-xy-chain = XY-chain
hint-technique-w-wing = W-wing
hint-technique-hidden-rectangle = hidden rectangle
hint-technique-avoidable-rectangle = avoidable rectangle
hint-technique-alternating-loop = alternating inference loop
hint-technique-alternating-chain = alternating inference chain
hint-technique-sue-de-coq = Sue de Coq
hint-technique-grouped-loop = grouped alternating inference loop
hint-technique-grouped-chain = grouped alternating inference chain
hint-technique-als-xz = ALS-XZ
hint-technique-als-xy-wing = ALS-XY-wing
hint-technique-forcing-chains = forcing chains
hint-technique-forcing-net = forcing net
hint-technique-nested-forcing-net = nested forcing net

## What to look for, without revealing the step

hint-description-full-house = A row, column or box has only one empty cell.
hint-description-hidden-single = A digit has only one place left in a row, column or box.
hint-description-naked-single = A cell has only one digit left that it can hold.
hint-description-cage-combination = Only certain digits can add up to a cage's sum.
hint-description-cage-digit = Every way to make a cage's sum uses one digit.
hint-description-derived-sum = A house's total, set against its cages, gives the sum of the cells left over.
hint-description-pointing = In a box, a digit's places all lie on one line, so the rest of that line cannot have it.
hint-description-claiming = In a line, a digit's places all lie in one box, so the rest of that box cannot have it.
hint-description-naked-subset = A few cells of a house have only as many digits between them.
hint-description-hidden-subset = A few digits of a house have only as many cells between them.
hint-description-fish = In a few lines, a digit's places lie on only as many crossing lines.
hint-description-finned-fish = In a few lines, a digit's places lie on only as many crossing lines, but for some in one box.
hint-description-two-links = A digit has two options in each of two houses, and one option of each rules out the other.
hint-description-wing = Whatever one cell holds, one of a few cells must hold a certain digit.
hint-description-w-wing = Two cells have the same two candidates, and a house keeps them from both taking the first.
hint-description-deadly-pattern = Some cells must not end up with two digits that could swap, since there is only one solution.
hint-description-bug = Every cell but one has two candidates. If that one did too, there could not be just one solution.
hint-description-colouring = Colour a digit's either-or places in turn: one colour is all true, and the other all false.
hint-description-chain = Follow either-or choices from a candidate: if it is false, another must be true.
hint-description-loop = A chain of either-or choices comes back to its start.
hint-description-sue-de-coq = Where a box and a line cross, some cells share out exactly as many digits as they are.
hint-description-almost-locked-sets = Groups of cells with one digit to spare share a digit that only one can have.
hint-description-forcing = Suppose a candidate is true, and follow it until it fails.

## How a solution path ends

hint-ending-solved = The puzzle is solved.
hint-ending-multiple-solutions = Logic stops here, since the puzzle has several solutions.
hint-ending-no-technique = Logic runs out here: none of the techniques applies, and anything further would be a guess.

## Noun phrases. $cells, $digits and $numbers are joined lists, here and below.

hint-short-cell-name = r{ $row }c{ $column }
hint-rows = rows { $numbers }
hint-columns = columns { $numbers }
# $cell is the first cell of the cage.
hint-cage = the cage of { $total } at { $cell }
hint-cages-in-house = the cages in { $house }
hint-reason-cell = its last candidate
hint-reason-house = the last place in { $house }

## Propositions. They are the values of $assumption, $premise, $consequence, $proposition and $violation below.

# $cells is one cell, or several joined by "or".
hint-proposition-true = { $cells } is { $digit }
hint-proposition-false = { $cell } is not { $digit }
hint-proposition-group-false = none of { $cells } is { $digit }
hint-violation-cell = { $cell } has no candidate left
hint-violation-house = { $house } has no place left for { $digit }

## The first stage of a hint

# $subject is a house, one or more cells, or one or more cages.
hint-focus = Look at { $subject }.
hint-focus-digit = Look at where { $digit } can go in the whole grid.
hint-focus-chain = Look at what follows if { $assumption }.
hint-focus-sets = Look at the candidates in and around { $cells }.
hint-focus-intersection = Look at where { $first_house } crosses { $second_house }.
hint-focus-refutation = Look at what would follow if { $assumption }.

## The conclusion of a step, in a list of steps

hint-headline-placement = { $digit } in { $cell }
hint-headline-elimination = no { $digit } in { $cell }
# $count is at least 2.
hint-headline-eliminations = { $count } candidates go

## Whole explanations of placements

hint-full-house = { CAPITALIZE($house) } has one empty cell and lacks only { $digit }, so { $cell } is { $digit }.
hint-hidden-single = { CAPITALIZE($house) } needs { $digit } somewhere, and every other cell there is filled or ruled out, so { $cell } is { $digit }.
hint-naked-single = Every digit but { $digit } is ruled out for { $cell }, so it must be { $digit }.

## Explanations of eliminations. $argument is one or more of the messages in the groups below.

# $separator is a line break or hint-sentence-separator, here and below.
hint-explanation = { $argument }{ $separator }So { $conclusion }.
hint-conclusion = { $cells } cannot be { $digits }
hint-conclusion-list = { $head }; { $last }
hint-sentence-separator = { " " }

## Locked candidates, subsets and fish

hint-locked-candidates = In { $base_house }, { $digit } can only go in { $cells }. Either way it lies in { $cover_house }, which has room for only one { $digit }.
hint-naked-subset = The cells { $cells } can only hold { $digits }. Between them they use up those digits for all of { $house }.
hint-hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }. They fill those cells, and leave no room there for anything else.
hint-fish = { CAPITALIZE($base_lines) } each need one { $digit }, and have it only in { $cover_lines }. That uses up the { $digit } of each of { $cover_lines }.
# $any_fin and $all_fins are the same cells, joined by "or" and by "and".
hint-finned-fish = { CAPITALIZE($base_lines) } each need one { $digit }. Either { $any_fin } is { $digit }, or they have it only in { $cover_lines } and use up the { $digit } of each. A cell in { $cover_lines } that sees { $all_fins } loses in both cases.

## Colouring: the first message, then one of the other two

hint-colouring = Where { $digit } has just two places in a row, column or box, exactly one is { $digit }. Following such pairs, either all of { $first_group } are { $digit }, or all of { $second_group }.
hint-colouring-conflict = But { $cells } are in the same group and see each other, so it is not that group.
hint-colouring-common-peer = A cell that sees both groups loses either way.

## Chains: one sentence for each link, then an ending. $reason is a hint-reason message.

hint-chain-first-link = Suppose { $premise }, so { $consequence } ({ $reason }).
hint-chain-next-link = Then { $premise }, so { $consequence } ({ $reason }).
hint-chain-loop = That leads back to the start, so at every dashed link of the ring one end is true.
# $start and $end are propositions.
hint-chain-ends = One way or the other, { $start } or { $end }.

## Almost locked sets: hint-sets, then one of the next three. $label is A, B or C, and a link is a digit.

hint-set = { $label } ({ $cells }) has { $digits }
hint-sets = Group { $sets }: each has one digit more than it has cells, and so can do without only one.
hint-sets-pivot = B must hold { $first_link } or { $second_link }. If it holds { $first_link }, A does without { $first_link }; if { $second_link }, C does without { $second_link }. Either way, A or C holds { $digits }.
hint-sets-single-link = Their { $link }s see each other, so one of them does without { $link }, and that one holds { $digits }.
hint-sets-double-link = Only one of them can hold each of { $links }, so each does without one of those and holds all its other digits.
hint-sue-de-coq = The { $count } cells { $cells } draw on { $digits }. Each of those digits is confined to { $first_house } or { $second_house } among them, and there are just enough to fill the cells, so each is used there.

## Uniqueness

# $alternatives is one proposition, or several joined by "or".
hint-deadly-pattern = If { $cells } ended up with only { $digits }, they could swap them, and the puzzle would have two solutions. To avoid that, { $alternatives }.
hint-deadly-pattern-subset = Together with { $cells }, that uses up their digits.
hint-forced-deadly-pattern = If { $assumption }, the pairs around { $cells } would force those cells to hold only { $digits }.{ $separator }Then they could swap them, and the puzzle would have two solutions.
hint-bug = Unless { $proposition }, every empty cell has two candidates and every digit two places, and such a grid never has just one solution.

## Sums: one of the first three messages, then one of the other three. $total is the sum of $cells.

hint-sum-cage = The cage { $cells } adds up to { $total }.
hint-sum-innies = { CAPITALIZE($house) } adds up to { $house_total }. Take away the cages inside it, and { $total } is left for { $cells }.
hint-sum-outies = { CAPITALIZE($house) } adds up to { $house_total }, and the cages that cover it to { $cage_total }. The { $total } extra is in { $cells }, where they stick out.
# $combinations is a list such as "1+4 or 2+3".
hint-sum-combinations = With the digits that still fit, that can only be { $combinations }.
# $count is 0 or greater than 6.
hint-sum-combination-count = Of the { $count } ways left to make that, none has room for some candidates.
hint-sum-digit = Every way left to make that uses { $digit }, which is therefore in the cage.

## Refutations: a start, one sentence for each inference, and an end. The nested forms go inside brackets.

hint-refutation-start = Suppose { $assumption }.
hint-refutation-end = But now { $violation }.
hint-nested-refutation-start = suppose { $assumption }.
hint-nested-refutation-end = But now { $violation }
hint-inference-single = Then { $consequence } ({ $reason }).
hint-inference-locked = Then { $consequence }, wherever { $digit } goes in { $house }.
hint-inference-sum = Then { $consequence }, or { $cages } would not add up.
hint-inference-refuted = Then { $consequence } [{ $refutation }].
