description: Three more waves follow the first fight, with a recruit and an upgrade between them.
extends: first-fight.yaml

groups:
  raiders: {units: {enemy_melee: 5, enemy_ranged: 2}}  # A head count replaces the inherited one.

perks:
  whetstones:  # A perk of our own. A change is a value, "*x" or "+x".
    active: false  # Not held until a trigger grants it.
    set: {melee.damage: "*1.5", player.damage: "+5"}

# Each trigger fires once. A group that it spawns takes its name.
triggers:
  second:
    when: {time: 15}
    spawn: {at: [0.5, 0.25], units: {enemy_melee: 6, enemy_mage: 1}, behavior: charge}
  third:
    when: {time: 35}
    spawn: {at: [0.25, 0.6], units: {enemy_melee: 4, enemy_ranged: 3}, behavior: charge}
  last:
    when: {defeated: third}
    spawn: {at: [0.7, 0.7], units: {enemy_heavy: 2, enemy_melee: 3}, behavior: charge, tactic: leader}
  volunteer: {when: {defeated: raiders}, recruit: melee}
  loot: {when: {defeated: second}, perk: whetstones}

expect: {runs: 200}  # The bounds are inherited.
