#include "sim/config/group_settings.hpp"

namespace skerry {

Fields describe(GroupSettings& group) {
  auto& [team, units, at, in, behavior, tactic, health, spawn_radius, activation_radius, leash,
         route, patrol_radius] = group;
  return {
      {"team", team, "The side that it fights on."},
      {"units", units, "How many of each role.", Field::kRequired},
      {"at", at, "Its home. A patrol with a `route` needs none."},
      {"in", in, "In place of `at`: the largest reachable stretch of this terrain."},
      {"behavior", behavior, "What it does."},
      {"tactic", tactic, "With `leader`, its toughest goes for the player and the rest orbit it."},
      {"health", health, positive(1, "share"),
       "The share of their hit points that they start with."},
      {"spawn_radius", spawn_radius, kDistance, "How far from home the members start."},
      {"activation_radius", activation_radius, kDistance,
       "An opponent this near home wakes it: by default 0.12, and 0.04 for an ambush."},
      {"leash", leash, kDistance,
       "How far from home a camp chases: by default 3 x `spawn_radius`, and at least 0.03."},
      {"route", route, "The stops of a patrol. Without them, it makes a loop round its home."},
      {"patrol_radius", patrol_radius, kDistance, "The size of that loop."},
  };
}

Fields describe(ZoneSettings& zone) {
  auto& [at, in, radius, capture_time] = zone;
  return {
      {"at", at, "Its centre."},
      {"in", in, "In place of `at`: the largest reachable stretch of this terrain."},
      {"radius", radius, kDistance, "It is the cell at its centre and those with sites this near."},
      {"capture_time", capture_time, kSeconds, "In place of the scenario's `capture_time`."},
  };
}

Fields describe(Condition& condition) {
  auto& [time, camps_cleared, defeated, captured] = condition;
  return {
      {"time", time, kSeconds, "At this time."},
      {"camps_cleared", camps_cleared, between(1, kMaxUnits),
       "Once this many camps are cleared; or all, if the island had room for too few."},
      {"defeated", defeated, name_in(Refers::group_or_terrain),
       "Once this group, or every enemy group on this terrain, is defeated."},
      {"captured", captured, name_in(Refers::zone), "Once the squad captures this zone."},
  };
}

Fields describe(TriggerSettings& trigger) {
  auto& [when, spawn, recruit, perk] = trigger;
  return {
      {"when", when, "The one condition on which it fires, once.", Field::kRequired},
      {"spawn", spawn, "A group that appears, under the trigger's name."},
      {"recruit", recruit, name_in(Refers::role), "A role that joins the squad."},
      {"perk", perk, name_in(Refers::perk), "A perk that its team gains."},
  };
}

}  // namespace skerry
