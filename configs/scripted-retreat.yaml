description: A scripted player lures a camp back to the waiting squad.

island: {shape: flat}

player:
  at: [0.4, 0.5]
  ability: burst
  pilot: script
  script:
    - {time: 0, command: hold}  # The squad stays behind.
    - {time: 0, keys: d}  # Keys are held until the next `keys` or `move_to`.
    - {time: 2, move_to: [0.39, 0.5]}
    - {time: 6, command: brace}
    - {time: 7, ability: true}

formation: line

commands:
  # A command of our own. It changes these fields of every member while it is in force.
  brace: {armor: "+2", speed: "*0.5"}

groups:
  bandits:
    at: [0.65, 0.5]
    units: {enemy_melee: 9, enemy_ranged: 4}
    leash: 0.4  # How far from home they give chase.

expect:
  runs: 300
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
