#include "battle/scene.hpp"

#include "battle/role_looks.hpp"
#include "sim/ability_queries.hpp"
#include "sim/systems/formation.hpp"

namespace skerry {
namespace {

// Adding and taking off 1.5 * 2^52 rounds to a whole number, with no call and never to -0.
float snapped(float value, float step) {
  constexpr double kShift = 0x1.8p52;
  constexpr double kMostSteps = 1e9;
  const double steps = std::clamp<double>(value / step, -kMostSteps, kMostSteps);
  return static_cast<float>(steps + kShift - kShift) * step;
}

Point2 snapped(Point2 place) {
  return {snapped(place.x, kPlaceStep), snapped(place.y, kPlaceStep)};
}

std::optional<Course> course_of(const Battle& battle, const Unit& unit) {
  if (unit.duty == Duty::player) return battle.pilot().course();
  const Destination& destination = unit.intent.destination;
  if (destination.purpose == Purpose::none) return std::nullopt;
  // A route is kept up only while the goal is far enough for water to be in the way.
  const bool detours = unit.intent.pull == 0 && unit.route.detour &&
                       distance(unit.position, destination.place) > unit.stats.clearance;
  return Course{destination.place, detours ? unit.route.detour : std::nullopt};
}

void add_motives(const Battle& battle, UnitId id, Actor& actor) {
  const World& world = battle.world();
  const Unit& unit = world.units[id];
  const bool has_slot = unit.duty == Duty::squad || unit.duty == Duty::camp;
  // A member's post is as old as its last thought, and would jerk along behind the player.
  const bool trails = unit.duty == Duty::squad && !world.role_of(unit).holds_slot;
  if (has_slot) actor.slot = snapped(trails ? locate_slot(world, unit).position : unit.post);
  if (const std::optional<Course> course = course_of(battle, unit)) {
    const Point2 goal = snapped(world.mesh().bounds().clamp(course->goal));
    if (goal != actor.slot || course->waypoint) actor.goal = goal;
    if (course->waypoint) actor.waypoint = snapped(*course->waypoint);
  }
  if (!world.keeps_events) return;
  std::ranges::transform(world.forces[id].values, actor.forces.values.begin(), [](Vec2 force) {
    return Vec2{snapped(force.x, kShareStep), snapped(force.y, kShareStep)};
  });
}

void capture_actor(const Battle& battle, UnitId id, Actor& actor) {
  const World& world = battle.world();
  const Unit& unit = world.units[id];
  const Profile& role = world.role_of(unit);
  actor = {};
  actor.role = world.totals[id].role;
  actor.group = unit.group;
  actor.team = unit.team;
  actor.state = unit.state;
  actor.target = unit.target;
  actor.position = unit.position;
  actor.velocity = unit.velocity;
  actor.hp = unit.hp;
  actor.full_hp = world.totals[id].full_hp;
  actor.color = role.color;
  actor.radius = unit.radius;
  actor.speed = snapped(unit.stats.speed, kPlaceStep);
  actor.vision = snapped(unit.stats.vision, kPlaceStep);
  actor.range = snapped(unit.stats.range, kPlaceStep);
  actor.ranged = role.is_ranged();
  actor.awake = unit.awake;
  actor.enraged = has_status(world, id, kEnraged);
  actor.is_summon = world.totals[id].summoner != kNone;
  actor.shield = shield_of(world, id);
  if (role.mana > 0) {
    actor.mana = snapped(static_cast<float>(mana_of(world, unit, world.end_of_tick()) / role.mana),
                         kShareStep);
  }
  actor.casting = unit.casting;
  actor.cast_target = unit.cast_target;
  if (unit.state == State::cast) {
    const AbilityRow ability = ability_of(world, unit, unit.casting);
    const auto whole = static_cast<float>(world.microticks(ability.cast_time));
    const auto left = static_cast<float>(unit.release_at - world.now());
    if (whole > 0) actor.cast = snapped(saturate(1 - left / whole), kPlaceStep);
    if (unit.casting != kAttack) actor.cast_radius = ability.radius;
  }
  if (unit.awake) add_motives(battle, id, actor);
}

Shot shot_of(const Projectile& projectile) {
  return {.shooter = projectile.payload.owner,
          .ability = projectile.payload.ability,
          .position = projectile.position,
          .heading = projectile.heading,
          .step = projectile.step,
          .flown = snapped(projectile.flight - projectile.flight_left, kPlaceStep),
          .flight = projectile.flight,
          .is_blast = projectile.is_blast(),
          .arcs = projectile.arcs};
}

std::optional<VisualEvent::Kind> visual_kind_of(const Event& event) {
  switch (event.type) {
    case EventType::attack:
      if (event.name == name_of(Attack::strike)) return VisualEvent::Kind::strike;
      break;
    case EventType::ability: return VisualEvent::Kind::ability;
    case EventType::crit: return VisualEvent::Kind::crit;
    case EventType::miss: return VisualEvent::Kind::miss;
    case EventType::interrupt: return VisualEvent::Kind::interrupt;
    case EventType::hit: return VisualEvent::Kind::damage;
    case EventType::heal:
      if (event.ability != kRegen) return VisualEvent::Kind::heal;
      break;
    case EventType::death: return VisualEvent::Kind::death;
    case EventType::spawn: return VisualEvent::Kind::arrival;
    default: break;
  }
  return std::nullopt;
}

bool is_constant(const AbilityEntry& entry) {
  const bool follows_blows =
      entry.trigger == AbilityTrigger::hit || entry.trigger == AbilityTrigger::hurt;
  return follows_blows && entry.stats.cooldown < seconds(2) && !entry.stats.uses;
}

void capture_events(const World& world, std::vector<VisualEvent>& events) {
  events.clear();
  if (world.tick == 0) return;  // Those who are there from the start do not arrive.
  for (const Event& event : world.events) {
    const std::optional<VisualEvent::Kind> kind = visual_kind_of(event);
    if (!kind) continue;
    // What goes off at every blow would bury the fight under its name.
    if (*kind == VisualEvent::Kind::ability && is_constant(world.rules->abilities[event.ability])) {
      continue;
    }
    events.push_back({*kind,
                      event.unit,
                      event.target == kNone ? event.unit : event.target,
                      {},
                      event.amount.value_or(0),
                      event.ability == kNone ? kAttack : event.ability});
  }
  for (const Flash& flash : world.flashes) {
    using enum VisualEvent::Kind;
    const VisualEvent::Kind kind = flash.kind == Flash::Kind::area   ? blast
                                   : flash.kind == Flash::Kind::beam ? beam
                                                                     : dash;
    events.push_back({kind, kind == dash ? flash.target : flash.source,
                      flash.target == kNone ? flash.source : flash.target, snapped(flash.position),
                      flash.radius, flash.ability});
  }
}

void capture_abilities(const World& world, Scene& scene) {
  scene.statuses.clear();
  for (const ActiveStatus& active : world.statuses.rows) {
    scene.statuses.push_back({active.unit, active.status, active.stacks});
  }
  scene.areas.clear();
  for (const GroundArea& area : world.areas) {
    scene.areas.push_back(
        {area.payload.owner, area.payload.ability, area.center, area.payload.radius});
  }
  scene.auras.clear();
  for (const AbilitySlot& slot : world.slots.rows) {
    const Unit& owner = world.units[slot.unit];
    const float radius =
        slot.is_on && owner.awake ? ability_of(world, owner, slot.ability).radius : 0;
    if (radius > 0) scene.auras.push_back({slot.unit, slot.ability, {}, radius});
  }
}

}  // namespace

Stage stage_of(const Battle& battle) {
  const World& world = battle.world();
  Stage stage;
  stage.scenario = battle.prepared().scenario().name;
  stage.seed = world.seed;
  stage.tick_rate = world.settings().tick_rate;
  stage.objective = world.settings().objective;
  stage.time_limit = world.settings().time_limit.seconds();
  stage.island = battle.island();
  for (const RoleEntry& role : world.rules->roles) stage.roles.push_back(role.name);
  stage.role_looks = choose_role_looks(world);
  for (const AbilityEntry& entry : world.rules->abilities) {
    stage.abilities.push_back({entry.name, entry.color});
  }
  for (const StatusEntry& entry : world.rules->statuses) {
    stage.statuses.push_back({entry.name, entry.color});
  }
  for (const Command& command : world.rules->commands) stage.commands.push_back(command.name);
  for (const Trigger& trigger : world.rules->triggers) stage.triggers.push_back(trigger.name);
  stage.groups = world.groups;
  stage.zones = world.zones;
  return stage;
}

void capture_scene(const Battle& battle, Scene& scene) {
  const World& world = battle.world();
  scene.tick = world.tick;
  scene.ending = world.ending;
  scene.player = world.squad.player;
  scene.command = world.squad.command;
  scene.plan = world.player_is_alive() ? battle.pilot().plan() : std::nullopt;
  scene.shielded = world.squad.player != kNone && shield_of(world, world.squad.player) > 0;
  scene.targets_left = world.targets_left;
  scene.input = battle.input();

  scene.actors.resize(world.units.size());
  for (UnitId id = 0; id < world.units.size(); ++id) capture_actor(battle, id, scene.actors[id]);
  scene.shots.resize(world.projectiles.size());
  std::ranges::transform(world.projectiles, scene.shots.begin(), shot_of);
  capture_abilities(world, scene);
  capture_events(world, scene.events);
  scene.groups.resize(world.groups.size());
  std::ranges::transform(world.groups, scene.groups.begin(), &Group::status);
  scene.triggers.assign(world.rules->triggers.size(), {true});
  for (const std::uint32_t index : world.waiting_triggers) scene.triggers[index] = {false};
  scene.zones.resize(world.zones.size());
  std::ranges::transform(world.zones, scene.zones.begin(), [](const Zone& zone) {
    return ZoneStatus{zone.owner, zone.claimant, zone.progress};
  });
}

}  // namespace skerry
