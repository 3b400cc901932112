#include "sim/systems/summons.hpp"

#include "core/random.hpp"
#include "sim/changes.hpp"
#include "sim/systems/aiming.hpp"
#include "sim/systems/arrivals.hpp"
#include "sim/systems/casting.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/profiles.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

bool descends_from(const World& world, UnitId id, RoleId role) {
  while (id != kNone && world.totals[id].role != role) id = world.totals[id].summoner;
  return id != kNone;
}

bool has_room_for(const World& world, UnitId owner, RoleId role, int count) {
  const auto more = static_cast<std::size_t>(count);
  if (world.units.size() + more > kMaxUnits) return false;
  // One who summons its own kind once, as a mirror image, does not multiply.
  return world.summons.size() < kMostMultiplying ||
         !descends_from(world, world.totals[owner].summoner, role);
}

// Round its summoner, with room for them all, and never across water.
Spot place_beside(const World& world, const Unit& anchor, RoleId role, int count,
                  std::uint64_t key) {
  const float contact = anchor.radius + world.rules->roles[role].role.radius;
  const Vec2 scatter = Random(world.seed, "summon", key).in_disc();
  const Vec2 offset =
      (normalized(scatter) + scatter * std::sqrt(static_cast<float>(count))) * contact;
  const Mesh& mesh = world.mesh();
  return walk_straight(mesh, walkable_for(world, anchor), anchor.spot(),
                       mesh.bounds().clamp(anchor.position + offset))
      .end;
}

// `at` is the owner, or the corpse that it has used.
void summon(World& world, UnitId owner, AbilityId id, UnitId at) {
  const AbilityRow ability = ability_of(world, world.units[owner], id);
  const GroupId group = world.units[owner].group;
  for (const auto& [role, count] : ability.entry->summon) {
    if (world.runaway == kNone && !has_room_for(world, owner, role, count)) world.runaway = id;
    if (world.runaway != kNone) return;
    for (int i = 0; i < count; ++i) {
      const std::uint64_t key =
          hash_of(world.totals[at].key, ability.entry->key, slot_for(world, owner, id).totals.uses,
                  world.rules->roles[role].key, i, world.tick);
      const Unit& anchor = world.units[at];
      const Spot spot =
          at != owner && i == 0 ? anchor.spot() : place_beside(world, anchor, role, count, key);
      const UnitId added = arrive(world, {role, anchor.team, group, spot, key, 1, owner});
      world.totals[added].was_raised = at != owner;
      world.totals[added].expires_at = world.after(world.end_of_tick(), ability.duration);
      if (group == kNone) continue;
      change_mind(world, world.units[added],
                  [&](Mind& mind) { mind.post = world.units[owner].post; });
    }
  }
}

// Its group may be asleep, or may have fallen with the summoner in the tick before.
void summon_into_group(World& world, const Sequel& summoning) {
  const GroupId id = world.units[summoning.owner].group;
  if (id == kNone) return summon(world, summoning.owner, summoning.ability, summoning.target);
  Group& group = world.groups[id];
  const Group::Status before = group.status;
  if (before == Group::Status::asleep) wake_up(world, {&id, 1});
  summon(world, summoning.owner, summoning.ability, summoning.target);
  if (before == Group::Status::asleep) put_to_sleep(world, id);
  if (before != Group::Status::defeated || group.living == 0) return;
  if (group.is_target) ++world.targets_left;
  if (group.team == Team::enemy && group.can_sleep()) --world.camps_cleared;
}

// The risen join the raiser's group, so it must be able to stand where they do.
bool can_use(const World& world, const Unit& owner, const AbilityRow& ability, const Unit& corpse) {
  return corpse.team == owner.team && is_within(owner, corpse, range_of(world, owner, ability)) &&
         walkable_for(world, owner).contains(corpse.cell);
}

}  // namespace

[[gnu::noinline]] void bring_summons(World& world) {
  const auto first = static_cast<UnitId>(world.units.size());
  for (const Sequel& summoning : world.scratch.summonings) summon_into_group(world, summoning);
  world.scratch.summonings.clear();

  std::vector<GroupId>& joined = world.scratch.groups;
  joined.clear();
  for (UnitId id = first; id < world.units.size(); ++id) joined.push_back(world.units[id].group);
  sort_and_thin(joined);
  for (const GroupId id : joined) {
    id == kNone ? assign_slots(world) : assign_orbit(world, world.groups[id]);
  }
  announce_arrivals(world, first);
}

[[gnu::noinline]] void use_corpses(World& world) {
  for (AbilitySlot& slot : world.slots.rows) {
    if (!slot.is_held || slot.trigger != AbilityTrigger::corpse || !world.units[slot.unit].awake) {
      continue;
    }
    const Unit& owner = world.units[slot.unit];
    const AbilityRow ability = ability_of(world, owner, slot.ability);
    std::erase_if(world.corpses, [&](UnitId fallen) {
      if (!can_use(world, owner, ability, world.units[fallen]) ||
          hindrance_to(world, slot, ability, world.now()) != Hindrance::none ||
          !meets_target_conditions(world, world.units[fallen], ability)) {
        return false;
      }
      if (!wins_roll(world, slot, ability)) return true;
      note_use(world, slot, ability);
      if (ability.cost > 0) spend_mana(world, owner, ability.cost, world.now());
      announce_use(world, owner, ability, fallen);
      world.scratch.summonings.push_back({slot.unit, slot.ability, fallen});
      return true;
    });
  }
  if (!world.scratch.summonings.empty()) bring_summons(world);
}

}  // namespace skerry
