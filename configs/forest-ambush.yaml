description: The road to a lookout leads through a wood, where raiders lie hidden.

island:
  shape: flat
  paint:  # Later edits cover earlier ones.
    - {circle: [0.5, 0.5, 0.13], biome: deciduous_forest}
    - {circle: [0.56, 0.4, 0.09], biome: deciduous_forest}
    - {circle: [0.44, 0.61, 0.08], biome: taiga}
    - {circle: [0.34, 0.36, 0.05], water: true}

terrain:
  forest: {vision: 0.6}  # The default. Among trees, archers see less far than they can shoot.

player: {at: [0.3, 0.5], ability: burst}
squad: {melee: 2, archer: 2, healer: 1}
formation: column

roles:
  # A role of our own: a copy of another, with changes.
  cutthroat: {extends: enemy_melee, hp: 45, speed: 0.075, damage: 12, targeting: weakest, color: "#c2571a"}

groups:
  # An ambush cannot be seen or shot until someone comes within its activation radius.
  thicket: {at: [0.5, 0.5], behavior: ambush, units: {cutthroat: 9, enemy_ranged: 4}, spawn_radius: 0.06}
  lookout: {at: [0.74, 0.5], units: {enemy_melee: 2, enemy_ranged: 2}}

expect:
  runs: 300
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
