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
    aliases: [ta]

permissions:
  tntaim.player:
    description: All that is for players
    default: true
    children:
      tntaim.aim: true
      tntaim.follow: true
      tntaim.design: true
      tntaim.site: true
      tntaim.build: true
      tntaim.set: true
      tntaim.predict: true
      tntaim.spread: true
      tntaim.blast: true
      tntaim.table: true
      tntaim.use: true
      tntaim.list: true
      tntaim.learn: true
      tntaim.paste: true
      tntaim.forget: true
      tntaim.live: true
      tntaim.trace: true
      tntaim.clear: true
      tntaim.help: true
  tntaim.operator:
    description: All that is for operators
    default: op
    children:
      tntaim.scan: true
      tntaim.import: true
      tntaim.share: true
      tntaim.fire: true
      tntaim.place: true
      tntaim.selftest: true
      tntaim.status: true
      tntaim.reload: true
  tntaim.aim:
    description: Find the settings that hit a block
    default: true
  tntaim.follow:
    description: Keep aiming wherever the player looks
    default: true
  tntaim.design:
    description: Design a cannon that hits a block
    default: true
  tntaim.site:
    description: Find where to stand a cannon so that it hits
    default: true
  tntaim.build:
    description: Be shown where a cannon's blocks go, and which are wrong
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
  tntaim.paste:
    description: Save a pearl cannon from a share code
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
  tntaim.place:
    description: Have a cannon's blocks placed at no cost, if the config allows it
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
