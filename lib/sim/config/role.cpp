#include "sim/config/role.hpp"

namespace skerry {

Fields describe(SteeringWeights& weights) {
  constexpr Limits kWeight = between(0, 100, "weight");
  auto& [separation, alignment, cohesion, follow, attack, avoid_enemies, retreat, avoid_water,
         separation_near_enemies] = weights;
  return {
      {"separation", separation, kWeight, "Keeps apart from allies within `separation_radius`."},
      {"alignment", alignment, kWeight, "Moves as the allies in sight do."},
      {"cohesion", cohesion, kWeight, "Draws towards the centre of the allies in sight."},
      {"follow", follow, kWeight, "Seeks its formation slot, its post or its patrol route."},
      {"attack", attack, kWeight, "Closes on its target, or on its patient."},
      {"avoid_enemies", avoid_enemies, kWeight, "Backs off from an opponent in `optimal_range`."},
      {"retreat", retreat, kWeight, "Makes for shelter, or flees, while it retreats."},
      {"avoid_water", avoid_water, kWeight, "Turns aside before it meets the shore."},
      {"separation_near_enemies", separation_near_enemies, kFactor,
       "Scales `separation`: fully beside an opponent, and not at all at the edge of vision."},
  };
}

Fields describe(Enrage& enrage) {
  auto& [below, damage, speed, cooldown] = enrage;
  return {
      {"below", below, kShare, "The unit is enraged below this share of its health; 0 is never."},
      {"damage", damage, kFactor, "Scales its damage while it is enraged."},
      {"speed", speed, kFactor, "Scales its speed while it is enraged."},
      {"cooldown", cooldown, kFactor, "Scales its cooldown while it is enraged."},
  };
}

Fields describe(Role& role) {
  constexpr Limits kSpeed = between(0, kMaxDistance, "distance a second");
  auto& [extends, color, hp, armor, speed, agility, radius, vision, height_bonus, reaction, attack,
         targeting, damage, heal, range, cooldown, cast_time, blast_radius, projectile_speed,
         projectile_life, projectile_radius, pierce, arc, steering, optimal_range,
         separation_radius, follow_distance, offset, slot_scale, holds_slot, obeys_focus,
         retreat_below, resume_above, retreat_outnumbered, heal_below, heal_until, rally_cohesion,
         rally_radius, enrage, raises, raisable] = role;
  return {
      {"extends", extends, name_in(Refers::role), "The role that it starts as a copy of."},
      {"color", color, "Its colour in pictures."},
      {"hp", hp, positive(kMaxHitPoints, "hit points"), "Its full health."},
      {"armor", armor, kHitPoints, "Taken off each hit, down to a tenth of the hit."},
      {"speed", speed, kSpeed, "Its top speed on level, plain ground."},
      {"agility", agility, positive(10'000, "a second"),
       "How fast it reaches the velocity it wants."},
      {"radius", radius, between(0, 1, "distance"), "The size of its body."},
      {"vision", vision, between(0, 100, "distance"), "How far it sees; at least its `range`."},
      {"height_bonus", height_bonus, kFactor, "Range and vision grow by this x elevation."},
      {"reaction", reaction, kSeconds,
       "The time between its decisions; 0 is every tick. It answers a hit, a death or a command at "
       "once."},
      {"attack", attack, "What it does to its target."},
      {"targeting", targeting,
       "Whom it picks: the nearest, fewest hit points, or most in a blast."},
      {"damage", damage, kHitPoints, "The damage of one attack."},
      {"heal", heal, kHitPoints, "What one `heal` restores."},
      {"range", range, between(0, 100, "distance"), "Its reach, from centre to centre."},
      {"cooldown", cooldown, kSeconds, "The time from the start of one attack to the next."},
      {"cast_time", cast_time, kSeconds, "How long it stands still before an attack is released."},
      {"blast_radius", blast_radius, kDistance, "The radius of a `blast` or a `slam`."},
      {"projectile_speed", projectile_speed, positive(10'000, "distance a second"),
       "The speed of a `shot` or a `blast`."},
      {"projectile_life", projectile_life, positive(kMaxSeconds, "seconds"),
       "How long a projectile flies at most."},
      {"projectile_radius", projectile_radius, between(0, 1, "distance"), "A projectile's size."},
      {"pierce", pierce, between(0, 1000), "How many more opponents a `shot` goes on through."},
      {"arc", arc, "Its projectiles pass over everyone and land where they were aimed."},
      {"steering", steering, "The weight of each steering behaviour."},
      {"optimal_range", optimal_range, between(0, 100, "distance"),
       "The distance that it keeps from its target. If `none` or not under `range`: 0.8 x `range`, "
       "or 0.85 x for a ranged attack.",
       Field::kWritesNone},
      {"separation_radius", separation_radius, kDistance,
       "Separation fades to 0 at this distance."},
      {"follow_distance", follow_distance, kDistance, "The spacing of its formation or its orbit."},
      {"offset", offset, "Its own slot beside the player, in place of one in the formation.",
       Field::kWritesNone},
      {"slot_scale", slot_scale, kFactor, "Scales the distance to its slot."},
      {"holds_slot", holds_slot, "Its slot stays where it was, and does not follow the player."},
      {"obeys_focus", obeys_focus, "In the squad, it attacks the player's target."},
      {"retreat_below", retreat_below, kShare,
       "Below this share of its health, it takes shelter with its allies."},
      {"resume_above", resume_above, kShare, "It stops retreating above this share of its health."},
      {"retreat_outnumbered", retreat_outnumbered, positive(kMaxUnits, "factor"),
       "It retreats on seeing this many times as many opponents as allies, itself included.",
       Field::kWritesNone},
      {"heal_below", heal_below, kShare, "In a fight, it starts to heal an ally below this share."},
      {"heal_until", heal_until, kShare, "It heals nobody who has this share or more."},
      {"rally_cohesion", rally_cohesion, between(0, 100, "weight"),
       "The cohesion that allies gain within its `rally_radius`."},
      {"rally_radius", rally_radius, kDistance, "How far its `rally_cohesion` reaches."},
      {"enrage", enrage, "How it changes when it is badly hurt."},
      {"raises", raises, name_in(Refers::role), "It raises each fallen ally in range as this role.",
       Field::kWritesNone},
      {"raisable", raisable, "Whether it can be raised. One who was raised never can."},
  };
}

}  // namespace skerry
