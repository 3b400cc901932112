description: Climb to the peaks of a generated island, and bring down the giant who lives there.

player: {ability: shield}
squad: {melee: 2, archer: 2, healer: 2, mage: 1}  # Blasts cast from a mountain are stronger.

roles:
  healer: {heal: 12, cooldown: 1}  # The giant's slam takes 30 from everyone round him.

groups:
  giant:
    in: mountain  # Wherever each island has its largest stretch of it.
    behavior: territory  # They attack anyone on that stretch, and leave it only to answer a hit.
    units: {mountain_boss: 1, enemy_heavy: 2, enemy_ranged: 7}

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
