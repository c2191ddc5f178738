# tntaim. After a change, run /tntaim reload.
# A key that is left out takes the value shown here.

# The layout of this file. Do not change it.
config-version: 1

# The language of the console, and of players whose own is not available: en or ja.
language: en

# Worlds in which nothing is aimed or predicted, for servers where that counts as cheating.
# For example: [pvp_arena, "minecraft:the_end"]
disabled-worlds: []

aim:
  # A shot that ends within this many blocks of the target is a hit, unless the player gives
  # --tolerance.
  tolerance: 2.0
  # How many other settings are offered below the best one.
  alternatives: 3
  # How far away, in blocks, a player can pick a target by looking at it.
  look-distance: 512

fire:
  # /tntaim fire spawns real TNT, which costs nothing and breaks blocks.
  # It also needs the permission tntaim.fire.
  enabled: false
  # A shot with more entities than this is refused.
  max-entities: 200

build:
  # /tntaim build place puts a cannon into the world, loaded with TNT. It costs nothing, and knows
  # nothing of land claims. It also needs the permission tntaim.place.
  place: false
  # The most blocks placed in one tick. One cannon is placed at a time.
  blocks-per-tick: 32

limits:
  # Saved cannons, for each player.
  cannons-per-player: 20
  # Commands that need computing, for each player. The console has no limit.
  requests-per-minute: 60
  # A request that takes longer is stopped.
  seconds-per-request: 30
  # How many players may have "aim follow", "live" or "build" switched on at once.
  followers: 20
  # How far from the player, in blocks, live, learn and trace notice lit TNT,
  # and aim and build see a cannon's blocks.
  watch-radius: 48
  # How many seconds learn and trace wait for a shot.
  seconds-to-fire: 120
  # The largest build that scan copies, in blocks, counting the air right around it.
  scan-blocks: 100000

previews:
  # How long an arc stays in the air.
  seconds: 30
  # The most dots in one player's preview. A longer arc gets wider gaps.
  max-dots: 400
  # Each dot is one packet. Past these budgets, dots wait for the next tick.
  particles-per-player-per-tick: 40
  particles-per-tick: 200

engine:
  # Threads that compute answers, none of them the server's. 0: half of the cores, 2 to 64.
  threads: 0
  # The most chunk columns copied from the world in one tick, for all players together.
  # Copying also stops once it has taken half a millisecond of that tick.
  columns-per-tick: 8
