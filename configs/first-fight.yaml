# Start here. Every key is optional, and `simrun --reference` lists them all.
#   simrun configs/first-fight.yaml        one battle
#   balance run configs/first-fight.yaml   a thousand, with intervals
description: The player and four companions meet a charge on open ground.

island: {shape: flat}  # All grassland: no slopes, water or camps.

# The world is a square from [0, 0] at the top left to [1, 1].
player: {at: [0.4, 0.5]}
squad: {melee: 1, archer: 1, healer: 1, mage: 1}

groups:
  raiders:
    at: [0.6, 0.5]  # The seed scatters them round this point, so no two battles are alike.
    units: {enemy_melee: 8, enemy_ranged: 5}
    behavior: charge

# What `balance check` demands.
expect:
  runs: 400
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
