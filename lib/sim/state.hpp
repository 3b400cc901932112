// The world's state, listed once: all that can affect a later tick, apart from the settings and
// from what `validate` works out again. The hash, replays, traces, `--inspect` and bots all read
// these lists. Each binds every member of its struct, so one that is left out does not compile.
//
// Replays store the values by name, so a name keeps its meaning for good.
#pragma once

#include <bit>

#include "sim/world.hpp"

namespace skerry {

/// Who shows a value, besides the hash and replays.
enum Audience : std::uint8_t {
  kInspected = 1 << 0,
  kBots = 1 << 1 | kInspected,
  kTraced = 1 << 2 | kBots,
};

struct StateKey {
  std::string_view name;
  std::uint8_t audience = 0;

  bool is_for(Audience who) const { return (audience & who) == who; }
};

/// An entry of one of the scenario's tables. Another scenario may give it another index.
struct Named {
  std::uint32_t index = kNone;
  std::string_view name;
  bool is_hashed = false;  ///< A unit's role or group is not: renaming one changes no battle.
};

inline Named named_ability(const World& world, AbilityId id) {
  return id == kNone ? Named{} : Named{id, world.rules->abilities[id].name};
}

// Each of these calls `visit(key, value)` for every value of one row.

template <class Visit>
void list_body(const World& world, const Body& body, const UnitTotals& totals, Visit& visit) {
  const auto& [position, velocity, distance, hp, stamina, group, team, duty, awake] = body;
  visit({"role", kTraced}, Named{totals.role, world.rules->roles[totals.role].name});
  visit({"team", kTraced}, team);
  visit({"group", kBots}, group == kNone ? Named{} : Named{group, world.groups[group].name});
  visit({"position", kTraced}, position);
  visit({"velocity", kTraced}, velocity);
  visit({"hp", kTraced}, hp);
  visit({"full_hp", kBots}, totals.full_hp);
  visit({"stamina", kInspected}, stamina);
  visit({"awake", kInspected}, awake);
  visit({"duty", kInspected}, duty);
  visit({"distance"}, distance);
}

template <class Visit>
void list_mind(const World& world, const Mind& mind, Visit& visit) {
  const auto& [state, state_before_cast, healing, side, target, nearest, attacker, gave_up_on,
               casting, cast_target, approach, approach_range, state_holds_until, thought_in,
               thinks_in, ready_at, release_at, post, slot, intent, route] = mind;
  visit({"state", kTraced}, state);
  visit({"target", kTraced}, target);
  visit({"nearest"}, nearest);
  visit({"attacker", kInspected}, attacker);
  visit({"gave_up_on", kInspected}, gave_up_on);
  visit({"casting"}, named_ability(world, casting));
  visit({"cast_target"}, cast_target);
  visit({"approach"}, approach);
  visit({"approach_range"}, approach_range);
  visit({"state_before_cast"}, state_before_cast);
  visit({"is_healing"}, healing);
  visit({"side"}, side);
  visit({"state_holds_until"}, state_holds_until);
  visit({"thought_in"}, thought_in);
  visit({"thinks_in"}, thinks_in);
  visit({"ready_at"}, ready_at);
  visit({"release_at"}, release_at);
  visit({"post"}, post);
  visit({"offset"}, slot);

  const auto& [destination, pull, ramp, urge, separation, squeezes] = intent;
  const auto& [purpose, place, velocity, stop] = destination;
  visit({"intent.purpose"}, purpose);
  visit({"intent.place"}, place);
  visit({"intent.velocity"}, velocity);
  visit({"intent.stop"}, stop);
  visit({"intent.pull"}, pull);
  visit({"intent.ramp"}, ramp);
  visit({"intent.urge"}, urge);
  visit({"intent.separation"}, separation);
  visit({"intent.squeezes"}, squeezes);

  const auto& [from, to, detour] = route;
  visit({"route.from"}, from);
  visit({"route.to"}, to);
  visit({"route.detour"}, detour.value_or(Point2{}));
}

template <class Visit>
void list_totals(const UnitTotals& totals, Visit& visit) {
  // The first four say who and where it is, and `incoming` is 0 between ticks. What its
  // attack has dealt and healed is its total less its abilities'.
  const auto& [role, key, next_in_group, own_row, was_raised, full_hp, arrived_in, summoner,
               expires_at, hurt_at, mana_spent, mana_at, facing, dodge_rolls, incoming, heal_due,
               heal_due_at, closest, kills, damage_dealt, overkill, damage_taken, healing,
               overhealing, healing_received, by_attack, died_in, killed_by] = totals;
  visit({"was_raised"}, was_raised);
  visit({"arrived_in"}, arrived_in);
  visit({"summoner"}, summoner);
  visit({"expires_at"}, expires_at);
  visit({"hurt_at"}, hurt_at);
  visit({"mana_spent"}, mana_spent);
  visit({"mana_at"}, mana_at);
  visit({"facing"}, facing);
  visit({"dodge_rolls"}, dodge_rolls);
  visit({"heal_due"}, heal_due);
  visit({"heal_due_at"}, heal_due_at);
  visit({"closest"}, std::min(closest, std::numeric_limits<float>::max()));
  visit({"attacks"}, by_attack.uses);
  visit({"kills"}, kills);
  visit({"damage_dealt"}, damage_dealt);
  visit({"overkill"}, overkill);
  visit({"damage_taken"}, damage_taken);
  visit({"healing"}, healing);
  visit({"overhealing"}, overhealing);
  visit({"healing_received"}, healing_received);
  visit({"died_in"}, died_in);
  visit({"killed_by"}, killed_by);
}

template <class Visit>
void list_state(const World& world, const Unit& unit, Visit& visit) {
  const UnitTotals& totals = world.totals[world.id_of(unit)];
  list_body(world, unit, totals, visit);
  list_mind(world, unit, visit);
  list_totals(totals, visit);
}

template <class Visit>
void list_payload(const World& world, const Payload& payload, Visit& visit) {
  const auto& [owner, ability, damage, roll, heal, radius, affects, is_reaction] = payload;
  visit({"shooter"}, owner);
  visit({"ability"}, named_ability(world, ability));
  visit({"damage"}, damage);
  visit({"roll"}, roll);
  visit({"heal"}, heal);
  visit({"blast_radius"}, radius);
  visit({"affects"}, affects);
  visit({"is_reaction"}, is_reaction);
}

template <class Visit>
void list_state(const World& world, const Projectile& projectile, Visit& visit) {
  // The last two are caches.
  const auto& [position, aim, heading, step, flight, flight_left, age, radius, payload, homes_on,
               serial, pierce_left, team, arcs, lands, has_pierced, near_sleepers] = projectile;
  visit({"position"}, position);
  visit({"heading"}, heading);
  list_payload(world, payload, visit);
  visit({"homes_on"}, homes_on);
  visit({"aim"}, aim);
  visit({"step"}, step);
  visit({"flight"}, flight);
  visit({"flight_left"}, flight_left);
  visit({"age"}, age);
  visit({"radius"}, radius);
  visit({"serial"}, serial);
  visit({"pierce_left"}, pierce_left);
  visit({"team"}, team);
  visit({"arcs"}, arcs);
  visit({"lands"}, lands);
}

template <class Visit>
void list_state(const World& world, const AbilitySlot& slot, Visit& visit) {
  const auto& [unit, next, ability, trigger, is_held, waits, is_on, rolls, due_in, ready_at,
               totals] = slot;
  const auto& [uses, damage, healing, absorption] = totals;
  visit({"unit"}, unit);
  visit({"ability"}, named_ability(world, ability));
  visit({"next"}, next);
  visit({"trigger"}, trigger);
  visit({"is_held"}, is_held);
  visit({"waits"}, waits);
  visit({"is_on"}, is_on);
  visit({"rolls"}, rolls);
  visit({"due_in"}, due_in);
  visit({"ready_at"}, ready_at);
  visit({"uses"}, uses);
  visit({"damage"}, damage);
  visit({"healing"}, healing);
  visit({"absorption"}, absorption);
}

template <class Visit>
void list_state(const World& world, const ActiveStatus& active, Visit& visit) {
  // The order of a unit's statuses is that of the rows.
  const auto& [unit, next, status, stacks, until, next_beat, strength, source, ability, serial,
               since, held_before, grants] = active;
  const auto& [applied, own_aura, area_aura] = grants;
  visit({"unit"}, unit);
  visit({"status"}, status == kNone ? Named{} : Named{status, world.rules->statuses[status].name});
  visit({"stacks"}, stacks);
  visit({"until"}, until);
  visit({"next_beat"}, next_beat);
  visit({"strength"}, strength);
  visit({"source"}, source);
  visit({"ability"}, named_ability(world, ability));
  visit({"serial"}, serial);
  visit({"since"}, since);
  visit({"held_before"}, held_before);
  visit({"applied.stacks"}, applied.stacks);
  visit({"applied.strength"}, applied.strength);
  visit({"own_aura.stacks"}, own_aura.stacks);
  visit({"own_aura.strength"}, own_aura.strength);
  visit({"area_aura.stacks"}, area_aura.stacks);
  visit({"area_aura.strength"}, area_aura.strength);
}

template <class Visit>
void list_state(const World& world, const Shield& shield, Visit& visit) {
  const auto& [unit, next, source, ability, amount, until] = shield;
  visit({"unit"}, unit);
  visit({"source"}, source);
  visit({"ability"}, named_ability(world, ability));
  visit({"amount"}, amount);
  visit({"until"}, until);
}

template <class Visit>
void list_state(const World& world, const GroundArea& area, Visit& visit) {
  const auto& [payload, center, next_beat, every, until, hurts] = area;
  list_payload(world, payload, visit);
  visit({"center"}, center);
  visit({"next_beat"}, next_beat);
  visit({"every"}, every);
  visit({"until"}, until);
  visit({"hurts"}, hurts);
}

template <class Visit>
void list_state(const World& world, const Reaction& reaction, Visit& visit) {
  const auto& [unit, ability, target, has_summoned] = reaction;
  visit({"has_summoned"}, has_summoned);
  visit({"unit"}, unit);
  visit({"ability"}, named_ability(world, ability));
  visit({"target"}, target);
}

template <class Visit>
void list_state(const World& /*world*/, const GroupState& group, Visit& visit) {
  const auto& [status, is_target, leader, intruder, alert, next_stop, away_in, asleep_since] =
      group;
  visit({"status"}, status);
  visit({"is_target"}, is_target);
  visit({"leader"}, leader);
  visit({"intruder"}, intruder);
  visit({"provoker"}, alert.provoker);
  visit({"alert_until"}, alert.until);
  visit({"next_stop"}, next_stop);
  visit({"away_in"}, away_in);
  visit({"asleep_since"}, asleep_since);
}

template <class Visit>
void list_state(const World& /*world*/, const Zone& zone, Visit& visit) {
  const auto& [name, center, radius, ticks_to_capture, misplaced, owner, claimant, progress] = zone;
  visit({"held_by_squad"}, owner == Team::squad);
  visit({"held_by_enemy"}, owner == Team::enemy);
  visit({"claimant"}, claimant);
  visit({"progress"}, progress);
}

template <class Visit>
void list_state(const World& world, const Squad& squad, Visit& visit) {
  // The first three follow from the units.
  const auto& [player, members, enlisted, move, facing, heading, command, focus, alert,
               player_was_blocked] = squad;
  visit({"tick"}, world.tick);
  visit({"unit_steps"}, world.unit_steps);
  visit({"command"}, Named{command, world.rules->commands[command].name, true});
  visit({"move"}, move);
  visit({"facing"}, facing);
  visit({"heading"}, heading);
  visit({"focus"}, focus);
  visit({"provoker"}, alert.provoker);
  visit({"alert_until"}, alert.until);
  visit({"player_was_blocked"}, player_was_blocked);
  visit({"triggers_fired"},
        static_cast<int>(world.rules->triggers.size() - world.waiting_triggers.size()));
  visit({"corpses"}, static_cast<int>(world.corpses.size()));
  visit({"projectiles_fired"}, world.projectiles_fired);
  visit({"statuses_given"}, world.statuses_given);
  visit({"auras_due"}, world.auras_due);
  visit({"targets_left"}, world.targets_left);
  visit({"camps_cleared"}, world.camps_cleared);
  visit({"last_hp_change"}, world.last_hp_change);
  visit({"last_progress"}, world.last_progress);
  visit({"last_advance"}, world.last_advance);
  visit({"last_look"}, world.last_look);
}

/// Calls `visit(name, rows)` for each part of the state. The battle as a whole is one row.
template <class Visit>
void list_parts(const World& world, Visit visit) {
  visit("unit", world.units);
  visit("projectile", world.projectiles);
  visit("ability", world.slots.rows);
  visit("status", world.statuses.rows);
  visit("shield", world.shields.rows);
  visit("area", world.areas);
  visit("reaction", world.reactions);
  visit("group", world.groups);
  visit("zone", world.zones);
  visit("battle", std::span(&world.squad, 1));
}

/// Adding zero turns -0 into +0, so equal values have equal bits.
template <class T>
constexpr std::uint64_t bits_of(T value) {
  if constexpr (std::is_same_v<T, float>) {
    return std::bit_cast<std::uint32_t>(value + 0.0F);
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<std::uint64_t>(value + 0.0);
  } else {
    return static_cast<std::uint64_t>(value);
  }
}

template <class T>
concept XAndY = std::is_same_v<T, Point2> || std::is_same_v<T, Vec2>;

}  // namespace skerry
