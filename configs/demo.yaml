# What scripts/demo plays. No island.seed is given, so every seed is a new island.
description: A squad of ten storms four large camps, on a new island for every seed.

player:
  ability: burst
  careful: {rest_below: 0.4, rest_until: 0.6}  # With quick healing, this keeps the rests short.
squad: {melee: 3, archer: 3, healer: 2, mage: 2}

roles:
  player: {hp: 250}
  healer: {heal: 16, cooldown: 1}

camps:
  count: 4
  min_size: 19
  max_size: 24
  mix: {enemy_melee: 8, enemy_ranged: 5, enemy_heavy: 2, enemy_mage: 1}  # Odds, for each member.

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
  time: {max: 120}
