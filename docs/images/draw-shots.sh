#!/usr/bin/env bash
# Draws the pictures of the README and of command-line.md again. Run scripts/build first.
set -euo pipefail
cd "$(dirname "$0")"
tntaim=../../build/bin/tntaim

# The bundled cannon, with a wall in its way and a keep behind the wall.
scenery='{"from": [70, 64, -6], "to": [72, 77, 6], "block": "stone_bricks"},
  {"from": [146, 64, -4], "to": [152, 76, 4], "block": "stone_bricks"},'
scene=$("$tntaim" examples shaft)
"$tntaim" solve - --target 145.5 68 0.5 --robust --svg shot.svg \
  <<<"${scene/'"blocks": ['/'"blocks": ['$scenery}"

"$tntaim" spread shaft --set charge.count=16 --svg spread.svg >/dev/null
"$tntaim" solve ../samples/wargear-gun.json --target 60.5 72.5 0.5 --goal breach --svg hull.svg >/dev/null
"$tntaim" table shaft --svg table.svg >/dev/null
"$tntaim" plan water-trough-wired --svg plan.svg >/dev/null
