### The window's frame: menus, status line and dialogs.

ui-cancel = Cancel
ui-close = Close
ui-dismiss = Dismiss
ui-window-title = { $title } – Queendoku

## Starting. $cause is the system's own message.

ui-launch-about = Sudoku, N-Queens and Region Queens. For the same without a window, see queendoku-cli
ui-launch-file-help = A puzzle, a collection or a queens board, in any format
ui-launch-no-display =
    Queendoku cannot open its window: no display is available. Start it from a desktop session. queendoku-cli works without one.
    (System error: { $cause })
ui-launch-no-opengl =
    Queendoku cannot open its window: no graphics driver supports OpenGL 2. Install your card's driver, or Mesa on Linux. queendoku-cli works without one.
    (System error: { $cause })

## Menus

ui-menu-file = File
ui-menu-edit = Edit
ui-menu-puzzle = Puzzle
ui-menu-view = View
ui-menu-help = Help
ui-menu-recent = Recent
ui-menu-export = Export
ui-menu-export-clues = Export clues only
ui-menu-export-list = Export the list
ui-menu-copy-as = Copy as
ui-menu-copy-clues-as = Copy clues only as
ui-menu-famous = Famous puzzles
ui-export-png = PNG picture
ui-export-svg = SVG picture
ui-export-pdf = PDF…
ui-export-results = Verdicts and solutions (CSV)
ui-theme-system = As the system
ui-theme-light = Light
ui-theme-dark = Dark
ui-theme-high-contrast = High contrast

## The toolbar and the panel

ui-source-generator = New puzzle
ui-source-entry = Enter my own
ui-source-file = Open
ui-source-library = Library
ui-show-panel = Show the panel
ui-splitter = Panel width
ui-tab-play = Play
ui-tab-edit = Edit
ui-tab-explain = Explain
ui-tab-watch = Watch
ui-tab-list = List
ui-rename = Rename
ui-title = Title
ui-details-heading = Author and rules in words
ui-author = Author
ui-rules-text = Rules in words
ui-verdict-separator = { " · " }
ui-start-playing = Start playing
ui-alert-heading = Please note

## The timer and a finished game

# $seconds has two figures.
ui-elapsed-time = { $minutes }:{ $seconds }
ui-timer-pause = Pause the timer
ui-timer-resume = Resume the timer
ui-paused = Paused
ui-finish-heading = You solved it. Well done.
ui-finish-result =
    { $count ->
        [0] In { $time }, without hints.
        [one] In { $time }, with 1 hint.
       *[other] In { $time }, with { $count } hints.
    }
ui-finish-first = That is your first game at this level.
ui-finish-best = That is your best time in { GROUPED($count) } games at this level.
ui-finish-record = Your best time in { GROUPED($count) } games at this level is { $best }.
ui-finish-unranked = Only a first attempt that was timed from the start is recorded.
ui-next-puzzle = Next puzzle

## Settings

ui-settings-heading = Settings
ui-settings-automatic-candidates = Show every candidate automatically
ui-settings-fixed-marks = Give each centre mark a fixed position
ui-settings-check-as-i-go = Check my digits as I go
ui-settings-conflicts = Mark digits that clash
ui-settings-peers = Shade the peers of the selected cell
ui-settings-automatic-crosses = Cross out squares that a queen rules out
ui-settings-timer = Show the timer
ui-settings-theme = Theme

## Commands, as menus and the Keys dialog name them

ui-command-solve = Solve
ui-command-hint = Hint
ui-command-check = Check
ui-command-pause = Pause or resume
ui-command-new-board = New empty board
ui-command-new-puzzle = New puzzle…
ui-command-library = Library…
ui-command-open = Open…
ui-command-open-by-path = Open by path…
ui-command-save = Save
ui-command-save-as = Save as…
ui-command-print = Print to PDF…
ui-command-undo = Undo
ui-command-redo = Redo
ui-command-copy = Copy
ui-command-copy-clues = Copy clues only
ui-command-paste = Paste
ui-command-restart = Restart
ui-command-previous = Previous in the list
ui-command-next = Next in the list
# $name is a puzzle type.
ui-command-select-board = { $name } board
# $name is a tab.
ui-command-select-tab = { $name } tab
ui-command-settings = Settings…
ui-command-panel = Hide or show the panel
ui-command-fullscreen = Full screen
ui-command-timer = Timer
ui-command-zoom-in = Larger
ui-command-zoom-out = Smaller
ui-command-zoom-reset = Normal size
ui-command-about = About Queendoku
ui-command-quit = Quit

## File > Recent

ui-recent-boards =
    { $count ->
        [0] No boards set aside
       *[other] Boards set aside
    }
ui-recent-lists = Pasted and generated lists
ui-recent-files =
    { $count ->
        [0] No recent files
       *[other] Files
    }
ui-recent-record = { $title } · { $list }
ui-age-now = just now
ui-age-minutes = { $count } min ago
ui-age-hours =
    { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
ui-age-days =
    { $count ->
        [one] 1 day ago
       *[other] { GROUPED($count) } days ago
    }

## Status line

ui-pause = Pause
ui-resume = Resume
ui-progress = Progress
ui-autosave-failing = Autosave is failing
ui-restore-offer = Bring back the earlier “{ $title }”
ui-restore-offer-tooltip = It is also under File > Recent

## Asking for a path

ui-path-heading-open = Open a file
ui-path-heading-save = Save a file
ui-path-heading-export = Export a file
ui-path-prompt = Type the file's path.
ui-path-prompt-fallback = The system's file dialog, from a desktop portal or zenity, is missing or failed. Type the file's path.
ui-path-field = Path

## Confirmations

ui-overwrite-heading = Replace { $name }?
ui-overwrite-text = A file of that name is there already, or has been changed since it was opened here.
ui-overwrite-button = Replace
ui-quit-heading = Quit and lose your latest work?
# $failure is a sentence that says why autosave is failing.
ui-quit-text = { $failure } Save your boards and export a pasted or generated list first.
ui-quit-button = Quit anyway

## Print

ui-print-heading = Print to PDF
ui-print-scope-board = This board
ui-print-scope-clues = Its clues only
ui-print-scope-list = The list
ui-print-scope-remaining = The list from here
ui-print-count = How many, as the list is filtered and sorted
ui-print-paper = Paper
ui-print-paper-a4 = A4
ui-print-paper-letter = Letter
ui-print-per-page = Puzzles on a page
ui-print-solutions = Solutions at the back
ui-print-button = Print…

## New puzzle and Library

ui-new-heading = New puzzle
ui-new-level = Level
ui-new-variant = Variant
ui-new-symmetry = Symmetry
ui-new-symmetry-rotational = Half turn
ui-new-symmetry-mirror = Mirror
ui-new-symmetry-diagonal = Across a corner
ui-new-symmetry-none = None
ui-new-size = Size
ui-new-count = How many
ui-new-list-note = Several puzzles open as a list, ready to print.
ui-new-generate = Generate
ui-new-empty = Empty board of this size
ui-library-heading = Library
ui-thumbnail-too-large = Too large

## Keys. $modifier is Ctrl, or Cmd on macOS.

ui-keys = Keys
ui-keys-space = Space
ui-keys-digit = Enter a digit
ui-keys-digit-keys = 1 to 9, letters
ui-keys-letter-mark = Corner mark of a letter
ui-keys-letter-mark-keys = Alt+letter
ui-keys-clear = Clear
ui-keys-clear-keys = 0, Delete, Backspace
ui-keys-centre = Centre mark
ui-keys-centre-keys = { $modifier }+digit
ui-keys-corner = Corner mark
ui-keys-corner-keys = Shift+digit, Alt+digit
ui-keys-cell-pad = Pad at the cell
ui-keys-cell-pad-keys = Right click
ui-keys-similar = Select the same digits
ui-keys-similar-keys = Double click
ui-keys-select-all = Select all
ui-keys-hint = Reveal or apply a hint
ui-keys-enter = Enter
ui-keys-delete = Delete
ui-keys-move = Move
ui-keys-move-keys = Arrows
ui-keys-select = Select several
ui-keys-select-keys = Shift+arrows, drag, { $modifier }+click
ui-keys-mode = Next mode
ui-keys-queen = Place or lift a queen
ui-keys-queen-keys = Q, Enter, Space
ui-keys-block = Block a square
ui-keys-cross = Pencil a cross
ui-keys-cross-keys = X, right click
ui-keys-region = Paint a region, in Edit
ui-keys-region-keys = Its letter, Shift+arrows
ui-keys-zoom = Zoom the queens
ui-keys-zoom-keys = +, −, wheel
ui-keys-watch-play = Watch: play, pause
ui-keys-watch-step = Watch: step, back
ui-keys-watch-step-keys = Right, Left
ui-keys-focus = Reach any control
ui-keys-focus-keys = Tab, then arrows
ui-keys-menu = Open a menu
ui-keys-menu-keys = F10, Alt+F, E, P, V or H

## About

ui-about-heading = Queendoku { $version }
ui-about-description = A desktop app for Sudoku, N-Queens and Region Queens that answers at once, says why and shows the search.
ui-about-licence = Free software under the MIT or Apache 2.0 licence. The font is Inter, by the Inter Project Authors, under the SIL Open Font Licence.
