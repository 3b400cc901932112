# Every value here is the default, so this is what the programs play when given no file.
# It is no contest: the careful pilot rests between camps, and nearly always wins.
description: The default squad clears a generated island of its camps.

island: {shape: round, land: 0.45, rivers: 12}

player: {pilot: careful, ability: dash}
squad: {melee: 1, archer: 1, healer: 1, mage: 1}
formation: ring

camps:
  count: 16  # At most: an island takes as many as fit.
  min_size: 3
  max_size: 5
  mix: {enemy_melee: 3, enemy_ranged: 2}

expect:
  runs: 200
  win_rate: {min: 0.9}
  timeout_rate: {max: 0.02}
