# To choose positions, look at the map: islandgen configs/river-crossing.yaml -o map.png
description: Wade a wide river under the arrows of those who hold the far bank.

island:
  seed: 75  # Every run is on this island; only the defenders' places vary.
  river_width: 0.01

terrain:
  river_speed: 0.3  # Try rivers_block_sight: true as well, which blinds both banks.

player: {at: [0.405, 0.71], ability: shield}
squad: {melee: 2, archer: 1, healer: 1, mage: 1}
formation: wedge

groups:
  bank: {at: [0.58, 0.71], spawn_radius: 0.025, behavior: hold, units: {enemy_ranged: 8}}
  guards: {at: [0.635, 0.71], units: {enemy_melee: 8, enemy_heavy: 3}}

expect:
  runs: 300
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
