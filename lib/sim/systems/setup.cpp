// Builds the world of tick 0. Ids go to the player, the squad, the groups and then the camps.
#include "core/random.hpp"
#include "sim/systems/arrivals.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/goals.hpp"
#include "sim/systems/placement.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// How far beyond its own radius a group or a zone that is placed by terrain keeps from the player.
float room_for_squad(const Rulebook& rules) {
  return 2 * rules.roles[rules.find_role(kPlayerRole)].role.follow_distance;
}

Spot player_start(const World& world) {
  const Island& island = *world.island;
  const std::optional<PlayerSettings>& player = world.settings().player;
  if (!player || !player->at) return island.start;
  return place_on_land(island, player->at->point(), island.start.cell);
}

void set_radii(Group& group, double spawn_radius, double activation_radius,
               std::optional<double> leash) {
  group.spawn_radius = static_cast<float>(spawn_radius);
  group.activation_radius = static_cast<float>(activation_radius);
  group.leash = static_cast<float>(leash.value_or(default_leash(spawn_radius)));
}

Group group_from(const World& world, const GroupBlueprint& blueprint, Spot player) {
  const Island& island = *world.island;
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
    const Placement placement =
        place_in_terrain(island, *settings.in, group.key, player,
                         group.activation_radius + room_for_squad(*world.rules));
    group.home = placement.spot;
    group.misplaced = placement.misplaced;
  } else {
    group.home = place_on_land(island, (settings.at ? *settings.at : settings.route.at(0)).point(),
                               player.cell);
  }
  group.terrain = settings.in.value_or(island.cells[group.home.cell].terrain);
  if (settings.behavior == Behavior::patrol) {
    group.route = plan_patrol(island, settings, group, world.handedness);
  }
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

// A charge on an island with nobody to fight would never arrive, so it starts on the nearest shore
// of its opponents' land, as it would from a point in the sea.
void land_marooned_charges(World& world, Spot player) {
  const Island& island = *world.island;
  const std::vector<RegionId>& landmass = island.landmasses.of_cell;
  PerTeam<std::map<RegionId, CellId>> settled;
  if (world.settings().player) settled[Team::squad].emplace(landmass[player.cell], player.cell);
  for (const Group& group : world.groups) {
    settled[group.team].emplace(landmass[group.home.cell], group.home.cell);
  }
  for (GroupId id = 0; id < world.rules->groups.size(); ++id) {
    Group& group = world.groups[id];
    const std::map<RegionId, CellId>& opponents = settled[opponent_of(group.team)];
    // With no player, two sides that start apart are the scenario's own choice.
    const bool is_sent = world.settings().player || world.rules->groups[id].triggered;
    if (group.behavior != Behavior::charge || !is_sent || opponents.empty() ||
        opponents.contains(landmass[group.home.cell])) {
      continue;
    }
    const CellId goal =
        opponents.contains(landmass[player.cell]) ? player.cell : opponents.begin()->second;
    group.home =
        nearest_walkable(world.mesh(), region_at(island.landmasses, goal), group.home.position);
  }
}

void lay_out(World& world, Spot player) {
  const Island& island = *world.island;
  const BattleSettings& settings = world.settings();
  world.groups.reserve(world.rules->groups.size() + island.camps.size());
  for (const GroupBlueprint& blueprint : world.rules->groups) {
    world.groups.push_back(group_from(world, blueprint, player));
  }
  for (std::size_t index = 0; index < island.camps.size(); ++index) {
    world.groups.push_back(group_from(island, settings.camps, index));
  }
  if (settings.terrain.water_blocks && island.landmasses.areas.size() > 1) {
    land_marooned_charges(world, player);
  }
  for (const auto& [name, source] : settings.zones) {
    const Placement placement =
        source.in
            ? place_in_terrain(island, *source.in, hash_of(lower_case(name)), player,
                               source.radius + room_for_squad(*world.rules))
            : Placement{place_on_land(island, source.at.value_or(Position{}).point(), player.cell)};
    Zone& zone = world.zones.emplace_back();
    zone.name = name;
    zone.center = placement.spot;
    zone.misplaced = placement.misplaced;
    zone.radius = source.radius;
    zone.ticks_to_capture =
        ticks_covering(source.capture_time.value_or(settings.capture_time), settings.tick_rate);
  }
}

std::size_t most_units(const World& world) {
  const BattleSettings& settings = world.settings();
  auto count = static_cast<std::size_t>(1 + settings.squad.total()) + settings.triggers.size();
  for (const Group& group : world.groups) count += static_cast<std::size_t>(group.roster->total());
  return count;
}

void field_squad(World& world, Spot start) {
  const Rulebook& rules = *world.rules;
  world.squad.enlisted.resize(rules.roles.size());
  arrive(world, {rules.find_role(kPlayerRole), Team::squad, kNone, start, hash_of(kPlayerRole),
                 rules.settings.player.value().health});
  for (const auto& [name, count] : rules.settings.squad.by_role) {
    const auto wounds = rules.settings.squad_health.find(name);
    const std::span<const double> shares =
        wounds == rules.settings.squad_health.end() ? std::span<const double>() : wounds->second;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
      enlist(world, rules.find_role(name),
             shares.size() == 1  ? shares[0]
             : i < shares.size() ? shares[i]
                                 : 1);
    }
  }
  assign_slots(world);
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

// The way of the first step to a place, round any water.
Vec2 set_out_for(World& world, Point2 goal) {
  const Unit& player = world.units[world.squad.player];
  Route route;
  if (distance(player.position, goal) > player.stats.clearance) {
    world.scratch.paths.update(route, world.mesh(), walkable_for(world, player), player.spot(),
                               goal);
  }
  return normalized(route.detour.value_or(goal) - player.position);
}

Vec2 first_scripted_move(World& world, const std::vector<ScriptStep>& script) {
  Vec2 first;
  std::optional<Duration> earliest;
  for (const ScriptStep& step : script) {
    if (earliest && step.time >= *earliest) continue;
    const Vec2 move = step.move_to ? set_out_for(world, step.move_to->point())
                                   : parse_keys(step.keys).value_or(Vec2{});
    if (move == Vec2{}) continue;
    first = move;
    earliest = step.time;
  }
  return first;
}

// With nowhere to go, it faces the enemy group that is nearest, of those that come first.
std::optional<Point2> first_threat(const World& world) {
  std::vector<Tick> comes_in(world.groups.size());
  for (const Trigger& trigger : world.rules->triggers) {
    if (trigger.spawn == kNone) continue;
    comes_in[trigger.spawn] = trigger.tick > 0 ? trigger.tick : world.rules->last_tick;
  }
  const Point2 player = world.units[world.squad.player].position;
  Best first;
  for (GroupId id = 0; id < world.groups.size(); ++id) {
    const Group& group = world.groups[id];
    if (group.team != Team::enemy || group.status == Group::Status::defeated) continue;
    const Tick time = group.behavior == Behavior::charge ? comes_in[id] : world.rules->last_tick;
    first.consider(time, distance_squared(player, group.home.position), id);
  }
  if (first.id == kNone) return std::nullopt;
  return world.groups[first.id].home.position;
}

// Zero if the squad has no goal.
Vec2 first_direction(World& world) {
  const PlayerSettings& player = world.settings().player.value();
  // A scripted game that is played again from its recorded inputs must start as it did.
  if (player.pilot == PilotKind::script ||
      (player.pilot == PilotKind::external && !player.script.empty())) {
    return first_scripted_move(world, player.script);
  }
  std::optional<Point2> place;
  if (const std::optional<SquadGoal> goal = nearest_goal(world, world.scratch.paths)) {
    place = goal->group != kNone ? world.groups[goal->group].home.position : goal->spot.position;
  } else {
    place = first_threat(world);
  }
  return place ? set_out_for(world, *place) : Vec2{};
}

void draw_up_squad(World& world) {
  if (const Vec2 facing = first_direction(world); facing != Vec2{}) {
    world.squad.facing = world.squad.heading = facing;
  }
  put_in_slots(world, 0);
}

bool has_territory(const World& world) {
  return std::ranges::any_of(
      world.groups, [](const Group& group) { return group.behavior == Behavior::territory; });
}

}  // namespace

void start_battle(World& world, const Rulebook& rules, const Island& island, std::uint64_t seed,
                  bool keep_events) {
  constexpr float kToleranceShare = 3e-7F;  // Of the map's side: a few steps between floats.
  clear_world(world);
  world.rules = &rules;
  world.island = &island;
  world.seed = seed;
  world.tolerance = kToleranceShare * island.mesh->size;
  world.rivers_hide = rules.settings.terrain.rivers_block_sight && !island.rivers.empty();
  world.handedness = Random(seed, "handedness").unit() < 0.5F ? 1 : -1;
  world.keeps_events = keep_events;

  world.squad.command = rules.find_command(rules.settings.command);
  for (const Perk& perk : rules.perks) world.perks_held.push_back(perk.held_from_start);
  update_roles(world);

  const Spot start = player_start(world);
  lay_out(world, start);
  world.cells_are_alike = island.featureless && world.zones.empty() && !has_territory(world);
  reserve_units(world, most_units(world));
  if (rules.settings.player) field_squad(world, start);
  field_groups(world);
  if (rules.settings.player) draw_up_squad(world);
  announce_arrivals(world, 0);
}

bool has_something_to_win(const World& world) {
  return world.settings().objective != Objective::clear || world.targets_left > 0;
}

}  // namespace skerry
