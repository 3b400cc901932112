description: Archers on a hilltop must keep the player alive for forty seconds.

objective: survive  # Won at the time limit.
time_limit: 40

island:
  shape: flat
  paint:  # Height slows those who climb, and lengthens an archer's range.
    - {circle: [0.5, 0.5, 0.17], elevation: 0.2}
    - {circle: [0.5, 0.5, 0.13], elevation: 0.4, biome: shrubland}
    - {circle: [0.5, 0.5, 0.09], elevation: 0.6}
    - {circle: [0.5, 0.5, 0.05], elevation: 0.8, biome: tundra}

player: {at: [0.5, 0.5], ability: shield}
squad: {melee: 2, archer: 2, healer: 1}
command: hold  # The squad keeps its places, wherever the player goes.

perks:
  piercing: true  # A built-in perk: arrows go on through two more.

groups:
  # A group can be on our side. One that holds never moves, and shoots what comes in range.
  sentries: {team: squad, at: [0.5, 0.5], spawn_radius: 0.015, units: {archer: 2}, behavior: hold}
  west: {at: [0.25, 0.45], units: {enemy_melee: 8, enemy_ranged: 4}, behavior: charge}

triggers:
  east:
    when: {time: 12}
    spawn: {at: [0.75, 0.6], units: {enemy_melee: 7, enemy_heavy: 2, enemy_ranged: 5}, behavior: charge}

expect:
  runs: 300
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
