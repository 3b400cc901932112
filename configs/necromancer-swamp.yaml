# To see what the skeletons are worth, run this again with --set roles.necromancer.raises=none.
description: A necromancer raises each of his fallen guards as a skeleton.

squad: {melee: 2, archer: 1, healer: 1, mage: 1}  # Healing given from a swamp is stronger.

perks: {wide_blast: true, rally: true}

groups:
  crypt:
    in: swamp
    activation_radius: 0.05  # They lie low until the squad is in the swamp with them.
    units: {necromancer: 1, enemy_melee: 12, enemy_ranged: 8}

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
