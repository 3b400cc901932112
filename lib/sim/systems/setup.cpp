// Builds the world of tick 0. Ids go to the player, the squad, the groups and then the camps.
#include "core/angle.hpp"
#include "core/hash.hpp"
#include "core/large_pages.hpp"
#include "sim/systems/arrivals.hpp"
#include "sim/systems/placement.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/targets.hpp"

namespace skerry {
namespace {

constexpr float kFormationTurnsPerSecond = 0.4F;

// How far beyond its activation radius a group placed by terrain keeps from the player.
constexpr float kRoomForSquad = 0.05F;

Spot player_start(const World& world) {
  const std::optional<PlayerSettings>& player = world.settings().player;
  if (!player || !player->at) return world.island->start;
  return place_on_land(*world.island, player->at->point());
}

void set_radii(Group& group, double spawn_radius, double activation_radius,
               std::optional<double> leash) {
  group.spawn_radius = static_cast<float>(spawn_radius);
  group.activation_radius = static_cast<float>(activation_radius);
  group.leash = static_cast<float>(leash.value_or(default_leash(spawn_radius)));
}

Group group_from(const Island& island, const GroupBlueprint& blueprint, Point2 player) {
  const GroupSettings& settings = blueprint.settings;
  Group group;
  group.name = blueprint.name;
  group.key = hash_of(std::string_view("group"), lower_case(blueprint.name));
  group.roster = &settings.units;
  group.team = settings.team;
  group.behavior = settings.behavior;
  group.tactic = settings.tactic;
  group.health = settings.health;
  const bool lurks = settings.behavior == Behavior::ambush;
  set_radii(group, settings.spawn_radius,
            settings.activation_radius.value_or(lurks ? kAmbushActivationRadius
                                                      : kDefaultActivationRadius),
            settings.leash);

  if (settings.in) {
    const Placement placement = place_in_terrain(island, *settings.in, group.key, player,
                                                 group.activation_radius + kRoomForSquad);
    group.home = placement.spot;
    group.misplaced = placement.misplaced;
  } else {
    group.home = place_on_land(island, (settings.at ? *settings.at : settings.route.at(0)).point());
  }
  group.terrain = settings.in.value_or(island.cells[group.home.cell].terrain);
  if (settings.behavior == Behavior::patrol) group.route = plan_patrol(island, settings, group);
  return group;
}

Group group_from(const Island& island, const CampSettings& settings, std::size_t index) {
  const Camp& camp = island.camps[index];
  Group group;
  group.name = "camp_" + std::to_string(index + 1);
  group.key = hash_of(std::string_view("camp"), index);
  group.roster = &camp.units;
  group.home = camp.home;
  group.terrain = island.cells[camp.home.cell].terrain;
  set_radii(group, settings.spawn_radius, settings.activation_radius, settings.leash);
  return group;
}

void lay_out(World& world, Point2 player) {
  const Island& island = *world.island;
  const BattleSettings& settings = world.settings();
  world.groups.reserve(world.rules->groups.size() + island.camps.size());
  for (const GroupBlueprint& blueprint : world.rules->groups) {
    world.groups.push_back(group_from(island, blueprint, player));
  }
  for (std::size_t index = 0; index < island.camps.size(); ++index) {
    world.groups.push_back(group_from(island, settings.camps, index));
  }
  for (const auto& [name, source] : settings.zones) {
    const Placement placement =
        source.in ? place_in_terrain(island, *source.in, hash_of(lower_case(name)), player,
                                     source.radius + kRoomForSquad)
                  : Placement{place_on_land(island, source.at.value_or(Position{}).point())};
    Zone& zone = world.zones.emplace_back();
    zone.name = name;
    zone.center = placement.spot;
    zone.misplaced = placement.misplaced;
    zone.radius = source.radius;
    zone.ticks_to_capture =
        ticks_covering(source.capture_time.value_or(settings.capture_time), settings.tick_rate);
  }
}

// So that waking, dying and arriving allocate nothing.
void reserve_room(World& world) {
  const BattleSettings& settings = world.settings();
  auto count = static_cast<std::size_t>(1 + settings.squad.total()) + settings.triggers.size();
  for (const Group& group : world.groups) count += static_cast<std::size_t>(group.roster->total());
  world.units.reserve(count);
  world.totals.reserve(count);
  prefer_large_pages(world.units.data(), count * sizeof(Unit));
  prefer_large_pages(world.totals.data(), count * sizeof(UnitTotals));
  world.corpses.reserve(count);
  for (const Team team : kTeams) {
    world.awake[team].reserve(count);
    world.sleeping_groups[team].reserve(world.groups.size());
  }
  world.awake_groups.reserve(world.groups.size());
}

void field_squad(World& world, Spot start) {
  const Rulebook& rules = *world.rules;
  const float turn = std::min(kFormationTurnsPerSecond * rules.tick_seconds, 0.25F);
  world.squad.turn_per_tick = direction({kFullTurn * turn});
  world.squad.enlisted.resize(rules.roles.size());
  add_unit(world, {rules.find_role(kPlayerRole), Team::squad, kNone, start, hash_of(kPlayerRole)});
  std::vector<RoleId> roles;
  for (const auto& [name, count] : rules.settings.squad.by_role) {
    roles.insert(roles.end(), static_cast<std::size_t>(count), rules.find_role(name));
  }
  enlist(world, roles);
}

void field_groups(World& world) {
  const Rulebook& rules = *world.rules;
  for (GroupId id = 0; id < world.groups.size(); ++id) {
    if (id < rules.groups.size() && rules.groups[id].triggered) continue;
    field_group(world, id);
    mark_if_target(world, id);
  }
  for (std::uint32_t index = 0; index < rules.triggers.size(); ++index) {
    const Trigger& trigger = rules.triggers[index];
    world.waiting_triggers.push_back(index);
    if (trigger.spawn != kNone && trigger.tick > 0) mark_if_target(world, trigger.spawn);
  }
  for (const GroupChoice& target : rules.targets) {
    if (target.group != kNone) mark_if_target(world, target.group);
  }
}

// Those buffers whose size only a battle can show.
void reset_keeping_buffers(World& world) {
  World fresh;
  fresh.crowd = std::move(world.crowd);
  fresh.crowd.stale = true;
  fresh.scratch = std::move(world.scratch);
  fresh.scratch.paths.forget();
  fresh.scratch.blast_counts.clear();
  const auto reuse = [](auto& old_buffer, auto& new_buffer) {
    old_buffer.clear();
    old_buffer.swap(new_buffer);
  };
  reuse(world.projectiles, fresh.projectiles);
  reuse(world.pierced, fresh.pierced);
  reuse(world.units, fresh.units);
  reuse(world.totals, fresh.totals);
  reuse(world.roles, fresh.roles);
  world = std::move(fresh);
}

bool has_territory(const World& world) {
  return std::ranges::any_of(
      world.groups, [](const Group& group) { return group.behavior == Behavior::territory; });
}

}  // namespace

void start_battle(World& world, const Rulebook& rules, const Island& island, std::uint64_t seed,
                  bool keep_events) {
  constexpr float kToleranceShare = 3e-7F;  // Of the map's side: a few steps between floats.
  reset_keeping_buffers(world);
  world.rules = &rules;
  world.island = &island;
  world.seed = seed;
  world.tolerance = kToleranceShare * island.mesh->size;
  world.rivers_hide = rules.settings.terrain.rivers_block_sight && !island.rivers.empty();
  world.keeps_events = keep_events;

  world.squad.command = rules.find_command(rules.settings.command);
  for (const Perk& perk : rules.perks) world.perks_held.push_back(perk.held_from_start);
  update_roles(world);

  const Spot start = player_start(world);
  lay_out(world, start.position);
  world.cells_are_alike = island.featureless && world.zones.empty() && !has_territory(world);
  reserve_room(world);
  if (rules.settings.player) field_squad(world, start);
  field_groups(world);
}

bool has_something_to_win(const World& world) {
  return world.settings().objective != Objective::clear || world.targets_left > 0;
}

}  // namespace skerry
