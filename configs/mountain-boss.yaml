description: Climb to the peaks of a generated island, and bring down the giant who lives there.

player: {ability: shield}
squad: {melee: 1, archer: 2, healer: 1, mage: 1}  # Blasts cast from a mountain are stronger.

groups:
  giant:
    in: mountain  # Wherever each island has its largest stretch of it.
    behavior: territory  # They attack anyone on that stretch, and stop at its border.
    units: {mountain_boss: 1, enemy_heavy: 2, enemy_ranged: 7}

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
