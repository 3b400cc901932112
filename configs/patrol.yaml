description: Kill the captain, and try not to meet his patrols at the same time.

island:
  shape: flat
  paint:
    - {circle: [0.62, 0.5, 0.07], biome: shrubland}
    - {circle: [0.42, 0.34, 0.06], water: true}
    - {circle: [0.45, 0.68, 0.08], biome: deciduous_forest}

targets: [tent]  # Only this group must fall; the patrols are merely in the way.

player: {at: [0.25, 0.5], ability: shield}
formation: wedge

roles:
  captain: {extends: enemy_heavy, hp: 160, color: "#c98a1b"}

groups:
  tent:
    at: [0.62, 0.5]
    units: {captain: 1, enemy_melee: 4, enemy_ranged: 2}
    tactic: leader  # The toughest goes for the player, and the others circle him.
  outer_watch:
    behavior: patrol
    route: [[0.5, 0.38], [0.48, 0.62], [0.74, 0.62], [0.74, 0.38]]  # Walked as a loop.
    units: {enemy_melee: 3, enemy_ranged: 2}
  inner_watch:
    behavior: patrol  # With no route, it makes its own loop round `at`.
    at: [0.62, 0.5]
    patrol_radius: 0.08
    units: {enemy_melee: 3}

expect:
  runs: 300
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
