description: Three companions recruit and upgrade at the camps, on the way to both bosses.

player: {ability: shield}
squad: {melee: 1, archer: 1, healer: 1}

camps: {count: 6}  # A scenario with groups or triggers has no camps unless it asks.

roles:
  healer: {heal: 15, cooldown: 1}
  knight: {extends: melee, hp: 160, armor: 3, speed: 0.06, color: "#ff9d5c"}

perks:
  piercing: {active: false}
  veterans: {active: false, set: {damage: "*1.2"}}  # With no role named, it changes them all.

triggers:
  freed_mage: {when: {camps_cleared: 1}, recruit: mage}
  bodkins: {when: {camps_cleared: 2}, perk: piercing}
  freed_knight: {when: {camps_cleared: 3}, recruit: knight}
  crypt:
    when: {camps_cleared: 5}
    spawn: {in: swamp, units: {necromancer: 1, enemy_melee: 8, enemy_ranged: 2}}
  experience: {when: {defeated: crypt}, perk: veterans}
  giant:
    when: {defeated: crypt}
    spawn: {in: mountain, behavior: territory, units: {mountain_boss: 1, enemy_heavy: 1, enemy_ranged: 2}}

targets: [crypt, giant]

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
