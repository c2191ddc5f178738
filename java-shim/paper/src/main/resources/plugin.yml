name: tntaim
version: '${project.version}'
description: Aims TNT cannons with the game's own arithmetic.
main: dev.tntaim.paper.TntAimPlugin
api-version: '1.21.4'
folia-supported: true

commands:
  tntaim:
    description: Aim a TNT cannon, and see where its shot will land
    usage: /tntaim help

permissions:
  tntaim.aim:
    description: Find the settings that hit a block
    default: true
  tntaim.follow:
    description: Keep aiming wherever the player looks
    default: true
  tntaim.set:
    description: Turn a dial of the chosen cannon
    default: true
  tntaim.predict:
    description: See the arc of the current settings
    default: true
  tntaim.spread:
    description: See how widely shots scatter
    default: true
  tntaim.blast:
    description: See which blocks a shot will break
    default: true
  tntaim.table:
    description: Print a range table
    default: true
  tntaim.use:
    description: Choose and place a cannon
    default: true
  tntaim.list:
    description: List the cannons
    default: true
  tntaim.learn:
    description: Save a cannon by firing it, and edit it
    default: true
  tntaim.forget:
    description: Delete one's own cannons
    default: true
  tntaim.live:
    description: See where lit TNT nearby will fly
    default: true
  tntaim.trace:
    description: Compare a real shot with its prediction
    default: true
  tntaim.clear:
    description: Remove one's previews and stop one's requests
    default: true
  tntaim.help:
    description: Read the help
    default: true
  tntaim.scan:
    description: Copy a cannon from its button, with the blocks that are out of sight
    default: op
  tntaim.import:
    description: Open a file from the imports folder
    default: op
  tntaim.share:
    description: Add and delete the cannons that everyone can use
    default: op
  tntaim.fire:
    description: Spawn a shot for real, if the config allows it
    default: op
  tntaim.selftest:
    description: Compare harmless real shots with the engine
    default: op
  tntaim.status:
    description: See the detected rules, and what the engine holds
    default: op
  tntaim.reload:
    description: Read the config again
    default: op
