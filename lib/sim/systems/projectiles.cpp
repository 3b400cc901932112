// Shots and blasts in flight. The whole of each tick's path is tested, so none passes through.
#include "sim/systems/delivery.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

bool has_pierced(const World& world, const Projectile& projectile, UnitId id) {
  return projectile.has_pierced &&
         std::ranges::find(world.pierced, std::pair(projectile.serial, id)) != world.pierced.end();
}

// The first opponent within the next `travel` of the path. Its score is the distance to contact.
Best first_in_path(const World& world, const Projectile& projectile, float travel) {
  const Team opponents = opponent_of(projectile.team);
  Best first;
  const auto test = [&](UnitId id, float /*squared*/) {
    const Unit& unit = world.units[id];
    const Vec2 offset = unit.position - projectile.position;
    const float reach = unit.radius + projectile.radius + world.tolerance;
    const float half_chord_squared = square(reach) - square(cross(projectile.heading, offset));
    if (half_chord_squared < 0) return;
    const float half_chord = std::sqrt(half_chord_squared);
    const float along = dot(offset, projectile.heading);
    if (along + half_chord < 0 || along - half_chord > travel) return;
    if (has_pierced(world, projectile, id)) return;
    first.consider(std::max(along - half_chord, 0.0F), length_squared(offset), id);
  };
  const Point2 middle = projectile.position + projectile.heading * (travel / 2);
  const float radius = travel / 2 + projectile.radius + world.largest_radius + 2 * world.tolerance;
  for_each_awake(world, opponents, {middle, radius, Scope::felt}, test);
  if (projectile.near_sleepers) for_each_sleeper_within(world, opponents, middle, radius, test);
  return first;
}

// For a projectile that has come so far in this tick.
void burst_on(World& world, const Projectile& projectile, float flown, UnitId target,
              Point2 center) {
  const float early = projectile.step > 0 ? saturate(1 - flown / projectile.step) : 0;
  const Impact impact{projectile.payload, world.now() - static_cast<Microticks>(early * kMicro)};
  deliver(world, ability_in(world, projectile.payload), impact, target, center);
}

// Returns whether the projectile is spent.
[[gnu::noinline]] bool strike_along_path(World& world, Projectile& projectile, float travel) {
  while (true) {
    const Best first = first_in_path(world, projectile, travel);
    if (first.id == kNone) return false;
    burst_on(world, projectile, static_cast<float>(first.score), first.id,
             world.units[first.id].position);
    if (projectile.is_blast() || projectile.pierce_left-- == 0) return true;
    projectile.has_pierced = true;
    world.pierced.emplace_back(projectile.serial, first.id);
  }
}

[[gnu::noinline]] void land(World& world, Projectile& projectile, float travel) {
  projectile.position = projectile.aim;
  if (projectile.is_blast()) {
    burst_on(world, projectile, travel, kNone, projectile.aim);
  } else {
    strike_along_path(world, projectile, 0);
  }
}

// Turns it towards its target, or to where that fell. Returns whether it gets there in this tick.
[[gnu::noinline]] bool home_in(World& world, Projectile& projectile, float travel) {
  const Unit& target = world.units[projectile.homes_on];
  const Vec2 offset = target.position - projectile.position;
  const float gap = length(offset) - target.radius - projectile.radius;
  if (gap <= travel + world.tolerance) {
    burst_on(world, projectile, std::max(gap, 0.0F), projectile.homes_on, target.position);
    return true;
  }
  projectile.aim = target.position;
  projectile.heading = normalized(offset);
  return false;
}

// Returns whether the projectile is spent.
bool fly(World& world, Projectile& projectile) {
  const bool last_tick = projectile.flight_left <= projectile.step + world.tolerance;
  const float travel = last_tick ? projectile.flight_left : projectile.step;
  if (projectile.homes_on != kNone
          ? home_in(world, projectile, travel)
          : !projectile.arcs && strike_along_path(world, projectile, travel)) {
    return true;
  }
  projectile.position = projectile.position + projectile.heading * travel;
  // Subtracting step by step would gather enough rounding to add a tick to its life.
  projectile.flight_left =
      projectile.flight - projectile.step * static_cast<float>(++projectile.age);
  if (last_tick && projectile.lands) land(world, projectile, travel);
  return last_tick;
}

bool passes_sleepers(const World& world, const Projectile& projectile) {
  const Point2 end = projectile.position + projectile.heading * projectile.flight;
  return std::ranges::any_of(world.sleeping_groups[opponent_of(projectile.team)], [&](GroupId id) {
    const Group& group = world.groups[id];
    const Point2 home = group.home.position;
    return distance(home, nearest_on_segment(home, projectile.position, end)) <=
           group.extent + projectile.radius + world.tolerance;
  });
}

// Solves |offset + velocity t| = speed t. One who is faster than the projectile cannot be led.
Point2 lead_target(const World& world, const Unit& shooter, const Unit& target, float speed) {
  const Vec2 offset = target.position - shooter.position;
  const float faster = square(speed) - length_squared(target.velocity);
  if (faster <= 0 || target.velocity == Vec2{}) return target.position;
  const float away = dot(offset, target.velocity);
  const float flight = (away + std::sqrt(square(away) + faster * length_squared(offset))) / faster;
  // The target has taken this tick's step already, and the projectile has not.
  const float lead = std::max(flight - world.rules->tick_seconds / 2, 0.0F);
  return world.mesh().bounds().clamp(target.position + target.velocity * lead);
}

}  // namespace

void launch_projectile(World& world, const AbilityRow& ability, const Payload& payload,
                       const Unit& target) {
  const Unit& unit = world.units[payload.owner];
  const float speed = ability.projectile_speed.value_or(0);
  // What is meant for an ally would only be stopped by the opponents on the way.
  const bool homes = ability.homing || target.team == unit.team;
  const Point2 aim = lead_target(world, unit, target, speed);
  const float gap = distance(unit.position, aim);
  float reach = homes ? kInfinity : 1.5F * std::max(gap, range_of(world, unit, ability));
  if (ability.projectile_life) {
    reach = speed * static_cast<float>(ability.projectile_life->seconds());
  }
  reach = std::min(reach, beyond_map(world));

  Projectile projectile;
  projectile.position = unit.position;
  projectile.aim = aim;
  projectile.heading = gap > 0 ? (aim - unit.position) * (1 / gap) : Vec2{1, 0};
  projectile.step = speed * world.rules->tick_seconds;
  projectile.radius = ability.projectile_radius.value_or(kProjectileRadius);
  projectile.payload = payload;
  projectile.homes_on = homes ? world.id_of(target) : kNone;
  projectile.serial = world.projectiles_fired++;
  projectile.pierce_left = ability.pierce;
  projectile.team = unit.team;
  projectile.arcs = ability.arc && !homes;
  projectile.lands =
      !homes && (projectile.is_blast() || ability.arc) && gap <= reach + world.tolerance;
  projectile.flight = projectile.flight_left = projectile.lands ? gap : reach;
  projectile.near_sleepers = homes || passes_sleepers(world, projectile);
  world.projectiles.push_back(projectile);
}

void fly_projectiles(World& world) {
  if (world.projectiles.empty()) return;
  std::size_t kept = 0;
  for (Projectile& projectile : world.projectiles) {
    if (!fly(world, projectile)) {
      world.projectiles[kept++] = projectile;
    } else if (projectile.has_pierced) {
      std::erase_if(world.pierced, [&](auto entry) { return entry.first == projectile.serial; });
    }
  }
  world.projectiles.resize(kept);
}

}  // namespace skerry
