#include "sim/config/ability.hpp"

namespace skerry {
namespace {

// At the slowest tick rate, that is still only a thousand beats in a tick.
constexpr Limits kBeat = between(0.001, kMaxSeconds, "seconds");

}  // namespace

Fields describe(ConditionStats& stats) {
  auto& [health_below, health_above, target_health_below, target_health_above, targets, in_fight] =
      stats;
  return {
      {"health_below", health_below, kShare, "Its owner has less than this share of its health."},
      {"health_above", health_above, kShare, "Its owner has more than this share of its health."},
      {"target_health_below", target_health_below, kShare,
       "Its target has less than this share of its health."},
      {"target_health_above", target_health_above, kShare,
       "Its target has more than this share of its health."},
      {"targets", targets, between(1, kMaxUnits), "It would affect at least this many."},
      {"in_fight", in_fight, "Whether its owner sees an opponent, or its group was just hit."},
  };
}

Fields describe(ConditionNames& names) {
  constexpr Limits kLabels = name_in(Refers::label);
  auto& [has, lacks, target_has, target_lacks] = names;
  return {
      {"has", has, kLabels, "Its owner has each of these statuses or tags."},
      {"lacks", lacks, kLabels, "Its owner has none of these statuses or tags."},
      {"target_has", target_has, kLabels, "Its target has each of these statuses or tags."},
      {"target_lacks", target_lacks, kLabels, "Its target has none of these statuses or tags."},
  };
}

Fields describe(AbilityStats& stats) {
  constexpr Limits kReach = between(0, 100, "distance");
  constexpr Limits kEitherWay = between(-kMaxDistance, kMaxDistance, "distance");
  auto& [chance, cooldown, first, uses, cost, cast_time, conditions, target, targeting, range,
         radius, affects, include_self, projectile_speed, projectile_life, projectile_radius,
         homing, arc, pierce, chain, chain_range, chain_falloff, lasts, every, damage, heal, absorb,
         duration, strength, push, distance] = stats;
  return {
      {"chance", chance, kShare,
       "Rolled for each event, or once for each cooldown of a `ready` ability."},
      {"cooldown", cooldown, kSeconds, "The time from the start of one use to the next."},
      {"first", first, kSeconds,
       "The wait before its first use, from when its owner first sees an opponent."},
      {"uses", uses, between(0, 1e9), "How often it can be used; by default there is no limit."},
      {"cost", cost, kMana, "Paid at the release."},
      {"cast_time", cast_time, kSeconds, "How long its owner stands still before the release."},
      {"if", conditions, "It is used only while all of these hold."},
      {"target", target,
       "Whom it is aimed at. An `ally` may be its owner. After an event, `enemy` is the other "
       "party."},
      {"targeting", targeting,
       "Which of them it picks: by default as the role does, but `most_hurt` to heal or shield."},
      {"range", range, kReach, "Its reach, from centre to centre; by default the role's."},
      {"radius", radius, kDistance,
       "The size of its area round the target, or of an aura round its owner."},
      {"affects", affects,
       "Whom its area takes in: by default `enemies` for `target: enemy`, and else `allies`."},
      {"include_self", include_self, "Whether its owner counts as one of its allies."},
      {"projectile_speed", projectile_speed, positive(10'000, "distance a second"),
       "It flies to its target; by default it lands at once."},
      {"projectile_life", projectile_life, positive(kMaxSeconds, "seconds"),
       "How long it flies at most; by default, long enough."},
      {"projectile_radius", projectile_radius, between(0, 1, "distance"),
       "The projectile's size; by default 0.002."},
      {"homing", homing, "The projectile follows its target, and touches nobody else."},
      {"arc", arc, "The projectile passes over everyone and lands where it was aimed."},
      {"pierce", pierce, between(0, 1000),
       "How many more opponents the projectile goes on through."},
      {"chain", chain, between(0, 1000),
       "How many times it jumps on to the nearest whom it has not yet reached."},
      {"chain_range", chain_range, kReach, "The longest jump of a chain; by default its `range`."},
      {"chain_falloff", chain_falloff, kFactor, "Scales its damage and healing at each jump."},
      {"lasts", lasts, kSeconds, "Its area stays on the ground this long."},
      {"every", every, kBeat, "The area on the ground acts each time that this has passed."},
      {"damage", damage, kHitPoints, "The damage to each that it affects."},
      {"heal", heal, kHitPoints, "What it restores to each."},
      {"absorb", absorb, kHitPoints,
       "It gives each a shield, which absorbs this much damage, after armour."},
      {"duration", duration, kSeconds,
       "How long its shields and its summons last; by default, for good."},
      {"strength", strength, kFactor,
       "Scales what its statuses change, deal and restore. Of several auras with one status, the "
       "strongest counts."},
      {"push", push, kEitherWay, "Moves each away from its owner; below 0, towards it."},
      {"distance", distance, kEitherWay,
       "Its owner jumps towards the target, or for `self` the way it last moved; below 0, away."},
  };
}

Fields describe(AbilityNames& names) {
  auto& [extends, trigger, named_conditions, damage_type, apply, dispel, summon, then, color] =
      names;
  return {
      {"extends", extends, name_in(Refers::ability), "The ability that it starts as a copy of."},
      {"trigger", trigger,
       "What sets it off: being `ready`, or an event. `always` makes it an aura."},
      {"if", named_conditions, "It is used only while all of these hold."},
      {"damage_type", damage_type, "The type of its damage: any name."},
      {"apply", apply, name_in(Refers::status),
       "The statuses that it puts on each that it affects."},
      {"dispel", dispel, name_in(Refers::status_label),
       "The statuses, by name or tag, that it takes off each."},
      {"summon", summon, "Units that appear beside its owner, and join its group."},
      {"then", then, name_in(Refers::ability),
       "Another ability, which is used at once and for free."},
      {"color", color, "Its colour in pictures; by default that of its status, or of its owner."},
  };
}

Fields describe(Ability& ability) {
  return joined(describe(static_cast<AbilityNames&>(ability)),
                describe(static_cast<AbilityStats&>(ability)));
}

Fields describe(Status& status) {
  auto& [extends, duration, set, every, damage, damage_type, heal, stacks, blocks, taunts,
         breaks_on_damage, abilities, immune, tags, color] = status;
  return {
      {"extends", extends, name_in(Refers::status), "The status that it starts as a copy of."},
      {"duration", duration, kSeconds, "How long it lasts once applied; by default, for good."},
      {"set", set,
       R"(Changes to its bearer by `FIELD`, or `ROLE.FIELD`: a value, "*x", "+x" or "-x".)"},
      {"every", every, kBeat, "It deals its `damage` and `heal` each time that this has passed."},
      {"damage", damage, kHitPoints, "For each stack. Armour does not lessen it."},
      {"damage_type", damage_type, "The type of that damage: any name."},
      {"heal", heal, kHitPoints, "For each stack."},
      {"stacks", stacks, between(1, 1000),
       "Applying it again adds a stack up to this many, and starts `duration` anew."},
      {"blocks", blocks, "What its bearer cannot do."},
      {"taunts", taunts, "Its bearer goes for whoever applied it."},
      {"breaks_on_damage", breaks_on_damage, "It ends when its bearer loses hit points."},
      {"abilities", abilities, name_in(Refers::ability),
       "Held while it lasts, and before the role's own."},
      {"immune", immune, name_in(Refers::status_label),
       "The statuses, by name or tag, that do not take hold while it lasts."},
      {"tags", tags, "What kind of status it is, in any words."},
      {"color", color, "Its colour in pictures."},
  };
}

}  // namespace skerry
