### The record of times.

times-menu-item = Your times…
times-heading = Your times
times-empty = No times yet. Finish a puzzle without using Solve, and its time is listed here by level.

## The title of a group of rows. $name is the puzzle type, such as "Sudoku".

times-group = { $name } { $size }×{ $size }
times-group-variant = { $name } { $size }×{ $size } with variant rules

## Columns

times-column-level = Level
times-column-count = Solved
times-column-best = Best
times-column-average = Average
times-column-best-without-hints = Best, no hints

## Cells

times-no-level = Unrated
times-count = { GROUPED($count) }
times-none = –
