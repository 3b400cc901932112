# Abilities and statuses at work. docs/cookbook.md has more of them.
description: A party of five takes on a lich, who changes its ways twice as it weakens.

island: {shape: flat}
player: {at: [0.4, 0.5], ability: second_wind}
squad: {paladin: 1, rogue: 1, frost_mage: 1, shaman: 1}

roles:
  paladin:
    extends: melee
    color: "#f2c14e"
    hp: 220
    armor: 3
    damage: 12
    retreat_below: 0.15
    resist: {frost: 0.5}
    abilities: [ward, challenge]
  rogue:
    extends: melee
    color: "#8a5cd6"
    hp: 100
    damage: 11
    cooldown: 0.6
    crit_chance: 0.25
    dodge: 0.25
    prefers: [boss]
    abilities: [venom]
  frost_mage:
    extends: mage
    color: "#58b7f5"
    hp: 80
    damage: 20
    damage_type: frost
    mana: 60
    mana_regen: 2
    abilities: [frostbolt]
  shaman:
    extends: healer
    color: "#35c48a"
    hp: 90
    heal: 14
    cooldown: 1.5
    mana: 60
    mana_regen: 1
    abilities: [war_drums, chain_heal]

  lich:
    extends: enemy_ranged
    color: "#2b6f77"
    tags: [boss]
    hp: 1900
    damage: 44
    damage_type: frost
    radius: 0.009
    speed: 0.03
    steering: {avoid_enemies: 0}
    resist: {frost: 0.25}
    immune: [slow]
    abilities: [second_phase, last_phase, defile]
  skeleton: {hp: 45, damage: 13}

abilities:
  second_wind: {cooldown: 20, target: self, if: {health_below: 0.5}, heal: 40}
  ward: {cooldown: 10, target: ally, range: 0.06, if: {target_health_below: 0.5, in_fight: true},
         absorb: 40, duration: 5}
  challenge: {cooldown: 8, target: self, affects: enemies, radius: 0.05, apply: taunted}
  venom: {trigger: hit, chance: 0.5, apply: poisoned}
  frostbolt: {cooldown: 4, cost: 20, projectile_speed: 0.3, damage: 18, damage_type: frost, apply: chilled}
  war_drums: {trigger: always, radius: 0.07, affects: allies, apply: inspired}
  chain_heal: {cooldown: 6, cost: 20, target: ally, if: {target_health_below: 0.6}, heal: 30,
               chain: 2, chain_falloff: 0.5}

  # From the start, the lich fouls the ground under whoever stands farthest off.
  defile: {cooldown: 9, first: 3, cast_time: 0.8, targeting: farthest, range: 0.09, radius: 0.022,
           lasts: 5, every: 0.5, damage: 6, color: "#7a2ea8"}
  # A phase is used once, and leaves a status that never ends.
  second_phase: {uses: 1, target: self, if: {health_below: 0.7}, summon: {skeleton: 4}, apply: wrathful}
  last_phase: {uses: 1, target: self, if: {health_below: 0.35}, summon: {skeleton: 4}, absorb: 150,
               apply: desperate}
  nova: {cooldown: 7, cast_time: 1, target: self, affects: enemies, radius: 0.05, damage: 25,
         damage_type: frost, push: 0.02, apply: chilled}

statuses:
  taunted: {duration: 3, taunts: true, color: "#ff9838"}
  poisoned: {duration: 6, every: 1, damage: 2, stacks: 5, color: "#a6e22e"}
  chilled: {duration: 3, set: {speed: "*0.6"}, tags: [slow], color: "#8fe3ff"}
  inspired: {set: {cooldown: "*0.85"}, color: "#fff27a"}
  wrathful: {abilities: [nova], color: "#c98bff"}
  desperate: {set: {cooldown: "*0.7"}, color: "#ff4d6a"}

groups:
  crypt:
    at: [0.6, 0.5]
    units: {lich: 1, skeleton: 3}
    behavior: charge

expect:
  runs: 200
  win_rate: {min: 0.3, max: 0.8}
  timeout_rate: {max: 0.02}
