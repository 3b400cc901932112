# units-70, but every unit has an ability, and carries a status that changes it.
extends: units-70.yaml
roles:
  melee: {abilities: [harden, cleave]}
  archer: {abilities: [harden, venom]}
  healer: {abilities: [harden, ward]}
  mage: {abilities: [harden, frostbolt]}
  enemy_melee: {abilities: [harden, cleave]}
  enemy_ranged: {abilities: [harden, frostbolt]}
abilities:
  harden: {trigger: spawn, target: self, apply: hardened}
  cleave: {cooldown: 3, radius: 0.015, damage: 4}
  venom: {trigger: hit, apply: poisoned}
  ward: {cooldown: 4, target: ally, if: {target_health_below: 0.7}, absorb: 10, duration: 3}
  frostbolt: {cooldown: 3, projectile_speed: 0.3, damage: 4, apply: chilled}
statuses:
  hardened: {set: {armor: "+2"}}
  poisoned: {duration: 4, every: 1, damage: 1, stacks: 3}
  chilled: {duration: 2, set: {speed: "*0.7"}}
