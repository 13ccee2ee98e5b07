#!/usr/bin/env bash
# Opens a file through the system's dialog in the real window, solves it, and reads the answer from the clipboard.
# Usage: tests/real-window.sh PATH-TO-QUEENDOKU
set -euo pipefail
program=$(realpath "$1")
if [ -z "${QUEENDOKU_UNDER_XVFB:-}" ]; then
  QUEENDOKU_UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1280x900x24' dbus-run-session -- "$0" "$program"
fi

# From Wikipedia's article on Sudoku.
puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solution=534678912672195348198342567859761423426853791713924856961537284287419635345286179

work_directory=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work_directory"' EXIT
fold -w 9 <<<"$puzzle" >"$work_directory/puzzle.txt"
unset WAYLAND_DISPLAY
openbox >/dev/null 2>&1 &
QUEENDOKU_HOME="$work_directory/state" NO_AT_BRIDGE=1 "$program" >"$work_directory/log" 2>&1 &

# Runs the command after the first argument until it succeeds.
wait_until() {
  local failure_message=$1
  shift
  for _ in $(seq 60); do
    "$@" && return
    sleep 0.5
  done
  echo "real window: $failure_message" >&2
  cat "$work_directory/log" >&2
  exit 1
}
press_keys() {
  timeout 5 xdotool windowactivate --sync "$1" key --delay 150 "${@:2}"
}
find_window() {
  window=$(xdotool search --onlyvisible --name ' Queendoku$')
}
open_dialog() {
  dialog=$(xdotool search --onlyvisible --class 'zenity|portal' | tail -n 1) || ! press_keys "$window" ctrl+o
}
choose_file() {
  xdotool search --onlyvisible --class 'zenity|portal' >/dev/null || return 0
  # Typed, the path would be garbled by the dialog's completion.
  printf %s "$work_directory/puzzle.txt" | xclip -selection clipboard >/dev/null 2>&1
  ! press_keys "$dialog" ctrl+l ctrl+a ctrl+v Return 2>/dev/null && false
}
is_board_equal() {
  press_keys "$window" ctrl+c && sleep 0.3 && [ "$(timeout 5 xclip -selection clipboard -o 2>/dev/null)" = "$1" ]
}

wait_until "it did not open" find_window
wait_until "no file dialog opened" open_dialog
wait_until "the dialog did not take the path" choose_file
wait_until "the file was not opened" is_board_equal "$puzzle"
press_keys "$window" ctrl+Return
wait_until "it was not solved" is_board_equal "$solution"
echo "real window: opened, solved and copied"
