### The command line. Option names, their values and the words in results, such as `none`, are not translated.

## Help: the program and the options of every command

cli-help-about = Sudoku, N-Queens and Region Queens without the window
cli-help-exit-status = Exit status: 0 done, 1 something has no solution, 2 bad input or usage, 3 out of time.
cli-help-global-heading = Options for every command
cli-help-json = Print JSON Lines
cli-help-threads = Use this many threads [default: all cores]
cli-help-time-limit = Give up on each puzzle after this long

## Help: the commands

cli-help-solve = Solve Sudoku, and say whether each solution is unique
cli-help-count = Count the solutions of Sudoku
cli-help-convert = Write Sudoku in another format
cli-help-diagnose = Say why a Sudoku has no solution or several, and list the likeliest repairs
cli-help-explain = Solve Sudoku by logic, step by step
cli-help-hints = List every step that is open now
cli-help-rate = Rate Sudoku on Sudoku Explainer's scale
cli-help-generate = Make new Sudoku, each with exactly one solution
cli-help-print = Print puzzles of any type to a PDF
cli-help-queens = Solve, count or list N-Queens
cli-help-regions = Solve, count, explain or generate Region Queens
cli-help-completions = Print a completion script for a shell

## Help: arguments of several commands

cli-help-files = Files in any format; standard input if there are none, or for `-`
cli-help-from = The format of the input, if it is ambiguous; one of the formats of `convert --to`
cli-help-size = The side of each puzzle, if it is ambiguous
cli-help-box = The rows and columns of each box, such as 3x2, if they are ambiguous
cli-help-algorithm = How to search
cli-help-algorithm-auto = The fastest
cli-help-algorithm-backtracking = The textbook search, in a fixed order
cli-help-algorithm-fewest-candidates = The textbook search, tightest place first

## Help: solve and count

cli-help-solve-first = Stop at the first solution, without checking for a second
cli-help-solve-board = Print rows of digits
cli-help-count-limit = Stop at this many, and print a `+`

## Help: convert

cli-help-convert-to = The format to write
cli-help-format-line = One line a puzzle, with `.` for blanks
cli-help-format-rows = Rows of integers, with 0 for blanks
cli-help-format-triples = A count, then `row column digit` lines
cli-help-format-forum = A framed grid for forums and mail
cli-help-format-pencil-marks = A framed grid of candidates
cli-help-format-sdk = SadMan and SudoCue
cli-help-format-sdm = One line a puzzle, with 0 for blanks
cli-help-format-ss = Simple Sudoku
cli-help-format-csv = A table with a puzzle and its labels on each row
cli-help-format-opensudoku = OpenSudoku XML
cli-help-format-json = Queendoku's own, which holds everything

## Help: generate

cli-help-generate-count = How many to make
cli-help-generate-level = How hard [default: any, with as few clues as the symmetry allows]
cli-help-generate-seed = The same seed gives the same puzzles [default: by chance]
cli-help-generate-symmetry = The pattern of the clues
cli-help-generate-size = The side, from 4 to 25
cli-help-generate-variant = The rules
cli-help-level-easy = Below 1.5
cli-help-level-medium = Below 2.5
cli-help-level-hard = Below 4.0
cli-help-level-expert = Below 6.0
cli-help-level-extreme = From 6.0
cli-help-symmetry-rotational = The same after a half turn
cli-help-symmetry-mirror = The same from left to right
cli-help-symmetry-diagonal = The same across the falling diagonal
cli-help-symmetry-none = Any pattern
cli-help-variant-classic = Rows, columns and boxes
cli-help-variant-diagonal = Both diagonals too
cli-help-variant-jigsaw = Irregular regions in place of boxes
cli-help-variant-killer = Cages with sums

## Help: print

cli-help-print-output = The file to write
cli-help-print-paper = The paper size
cli-help-print-per-page = Puzzles on a page: 1, 2, 4 or 6
cli-help-print-solutions = Add the solutions at the back
cli-help-paper-a4 = 210 by 297 mm
cli-help-paper-letter = 8.5 by 11 inches

## Help: queens

cli-help-queens-source = A size, or a file of boards, each N lines of N squares: Q a queen, x blocked, . free. `-` is standard input
cli-help-queens-queen = Place a queen at this row and column, counted from 1. May be repeated
cli-help-queens-solve = Print the column of each row's queen, or `none`
cli-help-queens-solve-board = Draw the board
cli-help-queens-count = Count the solutions
cli-help-queens-count-distinct = Count solutions once if they differ only by rotation or reflection
cli-help-queens-count-part = Count only part I of K. The K parts add up to the whole
cli-help-queens-list = Print a solution on each line
cli-help-queens-list-limit = Stop after this many
cli-help-queens-list-distinct = Print solutions once if they differ only by rotation or reflection
cli-help-queens-matrix = Draw the board as 0s and 1s
cli-help-regions-solve = Print the column of each row's queen, and whether that solution is the only one
cli-help-regions-solve-board = Draw the board, with each queen's square in brackets
cli-help-regions-count = Print the number of solutions
cli-help-regions-explain = Print the steps of a solution by logic
cli-help-regions-generate = Print new boards that have exactly one solution
cli-help-regions-generate-size = The number of rows, from 4 to 20
cli-help-regions-generate-level = The level of the hardest step
cli-help-regions-files = Files of boards, each N lines of N region labels; standard input if there are none, or for -

## The output of explain and hints

cli-step = { $number }. { $technique }: { $explanation }
cli-queens-step = { $number }. { CAPITALIZE($technique) }, { $result }: { $explanation }
cli-steps-no-solution = There is no solution from this position; `diagnose` checks the clues.
cli-steps-available = These steps are open now.

## The progress line

cli-progress-puzzles =
    { $count ->
        [one] 1 puzzle
       *[other] { GROUPED($count) } puzzles
    }
cli-progress-generated = { GROUPED($count) } of { GROUPED($total) } puzzles
cli-progress-queens-tried = { GROUPED($count) } queens tried
# $remaining is a phrase such as "about 3 minutes left".
cli-progress-counted = { $percent }% counted, { $remaining }

## Warnings

# $basis is a sentence that lists the rules that were checked. $rules is text from the puzzle's file.
cli-unread-text = { $basis } The input also says: { $text }
cli-unchecked-rules = { $basis } Not checked: { $rules }

## Invalid option values. These follow "invalid value 'x' for '--option':".

cli-expected-box-shape = expected rows and columns such as 3x2, each at least 2, for at most 25 cells
cli-expected-time-limit = expected a number of seconds greater than 0
cli-expected-one-of = expected { $values }
cli-expected-square = expected a one-based row and column, such as 3,5
cli-expected-part = expected I/K with I from 1 to K, such as 2/8

## Errors that end a command

cli-error-simd-level = invalid value { $variable }={ $value }: expected one of { $levels }
cli-error-write-stdout = cannot write to standard output: { $cause }
cli-error-too-many-puzzles = the input exceeds the limit of { $limit } puzzles for one PDF
cli-error-print-timeout = a puzzle exceeded the time limit, so no PDF was written
cli-error-queens-size-construct = board size { $size } is outside the limit of 1 to { $limit } for solving an empty board
cli-error-queens-size-complete = board size { $size } is outside the limit of 1 to { $limit } for completing or drawing a board
cli-error-queens-size-count = board size { $size } is outside the limit of 1 to { $limit } for counting
cli-error-queens-size-list = board size { $size } is outside the limit of 1 to { $limit } for listing
# $square is a phrase such as "row 9, column 1".
cli-error-queen-outside-board = the queen at { $square } is outside the { $size }×{ $size } board
