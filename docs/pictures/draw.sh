#!/usr/bin/env bash
# Draws the pictures in the docs from real games: `make pictures`.
set -euo pipefail
cd "$(dirname "$0")"

draw() { # GAME MOVES FLAGS...
  turnpipe "$1" new --seed picture "${@:3}" | turnpipe "$1" auto --moves "$2" | turnpipe "$1" show --as ann --svg "$1.svg" >/dev/null
}

draw suzie-q 2 --players ann,@greedy,@random
draw shahrazad 17 --players ann --rules osprey
draw oz 12 --players ann
draw zhanguo 70 --players ann
draw elephant-rally 22 --players ann,@greedy,@greedy
draw king-charles 60 --players ann,@greedy
