# Enough units for the grid, on ground that slows and blocks them.
player: none
time_limit: 3
groups:
  ours: {team: squad, at: [0.45, 0.5], spawn_radius: 0.12, behavior: charge, units: {melee: 40, archer: 30, healer: 10, mage: 10}}
  theirs: {at: [0.55, 0.5], spawn_radius: 0.12, behavior: charge, units: {enemy_melee: 60, enemy_ranged: 30, enemy_mage: 5, necromancer: 2}}
