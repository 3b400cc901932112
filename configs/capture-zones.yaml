description: Take the mill, the grove and the quarry, and hold all three at once.

objective: capture
capture_time: 5  # Seconds in a zone with no opponent in it.

island:
  shape: flat
  paint:
    - {circle: [0.5, 0.5, 0.07], water: true}
    - {circle: [0.68, 0.36, 0.09], biome: deciduous_forest}
    - {circle: [0.6, 0.72, 0.11], biome: subtropical_desert}  # Sand drains stamina.

player: {at: [0.2, 0.5]}
squad: {melee: 3, archer: 2, mage: 1}  # With no healer, every wound lasts.
formation: line

zones:
  mill: {at: [0.38, 0.36], radius: 0.04}
  grove: {in: forest, radius: 0.04}  # `in` finds the largest stretch of a terrain.
  quarry: {at: [0.6, 0.72], radius: 0.05, capture_time: 10}

groups:
  millers: {at: [0.38, 0.36], units: {enemy_melee: 4, enemy_ranged: 2}}
  woodsmen: {in: forest, units: {enemy_melee: 4, enemy_ranged: 2}}
  quarrymen: {at: [0.6, 0.72], units: {enemy_heavy: 2, enemy_ranged: 5}}

triggers:
  counterattack:
    when: {captured: grove}
    spawn: {at: [0.85, 0.55], units: {enemy_melee: 5, enemy_mage: 1}, behavior: charge}

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
