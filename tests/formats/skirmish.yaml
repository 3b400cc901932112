# What replay-1.replay was recorded from: a little of all that a replay holds, in three seconds.
name: skirmish
seed: 5
time_limit: 3
objective: survive
island: {shape: flat, cells: 64, paint: [{circle: [0.15, 0.15, 0.1], water: true}]}
player:
  at: [0.5, 0.5]
  pilot: script
  script: [{time: 1, command: spread}, {time: 2, keys: w, ability: true}]
squad: {archer: 1, healer: 1, mage: 1}
roles:
  post: {color: "#ff8800", radius: 0.02, hp: 100}
groups:
  camp: {at: [0.8, 0.8], units: {enemy_melee: 1}}
  post: {at: [0.3, 0.7], spawn_radius: 0, behavior: hold, units: {post: 1}, health: 0.5}
  watch: {behavior: patrol, route: [[0.58, 0.5], [0.7, 0.3]], units: {enemy_ranged: 1}}
zones:
  ford: {at: [0.5, 0.5], radius: 0.05, capture_time: 1}
triggers:
  wave: {when: {time: 1}, spawn: {at: [0.52, 0.53], spawn_radius: 0, behavior: charge, units: {skeleton: 1}}}
