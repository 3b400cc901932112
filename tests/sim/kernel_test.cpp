// The kernels against the rules, written as plainly as they can be, in every tick of real battles.
#include <fmt/format.h>

#include "core/random.hpp"
#include "sim/systems/systems.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

// Half of each side charge. Most see a little way and a few see all, and all die quickly.
std::string mixed_armies(int count) {
  std::string yaml = R"(
island: {shape: flat, size: 4, cells: 256}
player: none
objective: survive
roles:
  small: {hp: 30, radius: 0.003, vision: 0.03, range: 0.03, speed: 0.3, retreat_below: 0.5}
  large: {hp: 30, radius: 0.012, vision: 0.12, separation_radius: 0.05, attack: shot, range: 0.1}
  seer: {hp: 30, vision: 3}
groups:
)";
  for (const char* team : {"squad", "enemy"}) {
    for (const char* behavior : {"charge", "hold"}) {
      const int each = count / 4;
      const int seers = (each + 9) / 20;
      const int large = each / 2;
      yaml += fmt::format(
          "  {0}_{1}: {{team: {0}, behavior: {1}, at: [1, 1], "
          "units: {{small: {2}, large: {3}, seer: {4}}}}}\n",
          team, behavior, each - large - seers, large, seers);
    }
  }
  return yaml;
}

// On a coarse lattice, so that ties and units on one point are common.
void scatter_on_lattice(World& world, float gap_between_teams) {
  Random random(1, "test", world.units.size());
  const auto side = static_cast<std::uint32_t>(3 * std::sqrt(world.units.size()));
  for (const Unit& unit : world.units) {
    const float x = static_cast<float>(random.below(side)) / 128;
    const float y = static_cast<float>(random.below(side)) / 128;
    teleport(world, unit, {{x + (unit.team == Team::enemy ? gap_between_teams : 0), y}, unit.cell});
  }
}

struct Sensed {
  UnitId nearest = kNone;
  float allies = 0;
  Vec2 cohesion;
  Vec2 alignment;
  Vec2 separation;
};

Sensed sense_plainly(const World& world, const Unit& unit) {
  const float separation_radius = world.role_of(unit).separation_radius;
  Sensed sensed;
  float least = kInfinity;
  for (const Unit& other : world.units) {
    if (&other == &unit || !other.alive()) continue;
    const Vec2 offset = other.position - unit.position;
    const bool seen = length_squared(offset) <= square(unit.stats.vision);
    if (other.team == unit.team) {
      const bool flocks = length_squared(offset) <= square(flock_radius_of(world, unit));
      sensed.allies += flocks ? 1 : 0;
      sensed.cohesion += flocks ? offset : Vec2{};
      sensed.alignment += flocks ? other.velocity : Vec2{};
      const float closeness = 1 - length(offset) / separation_radius;
      if (closeness > 0) sensed.separation += normalized(-offset) * closeness;
    } else if (seen || unit.duty == Duty::charge) {
      if (length_squared(offset) < least) sensed.nearest = world.id_of(other);
      least = std::min(least, length_squared(offset));
    }
  }
  const float allies = std::max(sensed.allies, 1.0F);
  sensed.cohesion = sensed.cohesion * (1 / (allies * unit.stats.vision));
  sensed.alignment = capped(sensed.alignment * (1 / (allies * unit.speed)));
  sensed.separation = capped(sensed.separation);
  return sensed;
}

// Each check returns the first unit that is wrong, and how.
std::string check_senses(const World& world) {
  const Crowd& crowd = world.crowd;
  for (const Unit& unit : world.units) {
    const bool thinks = unit.thinks_in <= world.tick;
    const bool sees_flock =
        crowd.has_cells() ? (world.tick - 1) % (world.settings().tick_rate / 10) == 0 : thinks;
    if (!unit.alive() || (!thinks && !sees_flock)) continue;
    const Sensed plain = sense_plainly(world, unit);
    const std::size_t place = unit.place;
    const auto near = [](Vec2 a, Vec2 b) { return length(a - b) < 1e-3F; };
    const auto wrong = [&](const char* what) {
      return fmt::format("unit {}: {}", world.id_of(unit), what);
    };
    if (thinks && static_cast<UnitId>(crowd.nearest[place]) != plain.nearest) {
      return wrong("nearest");
    }
    if (!sees_flock) continue;
    if (crowd.allies[place] != plain.allies) return wrong("allies");
    if (!near(crowd.cohesion[place], plain.cohesion)) return wrong("cohesion");
    if (!near(crowd.alignment[place], plain.alignment)) return wrong("alignment");
  }
  return "";
}

std::string check_separation(const World& world) {
  for (const Unit& unit : world.units) {
    if (!unit.alive()) continue;
    if (length(world.crowd.separation[unit.place] - sense_plainly(world, unit).separation) >
        1e-3F) {
      return fmt::format("unit {}: separation", world.id_of(unit));
    }
  }
  return "";
}

// Each gives way by its share of their two steps. If both stand, they give way alike.
std::string check_pushes(const World& world, const Units& before) {
  for (const Unit& unit : before) {
    if (!unit.alive()) continue;
    const float step = world.crowd.step[unit.place];
    Vec2 push;
    bool shares_point = false;
    for (const Unit& other : before) {
      if (&other == &unit || !other.alive()) continue;
      if (other.team == unit.team && unit.intent.squeezes && step > 0) continue;
      const Vec2 away = unit.position - other.position;
      const float contact = unit.radius + other.radius;
      if (length_squared(away) >= square(contact)) continue;
      shares_point |= length(away) < 1e-6F;
      const float steps = step + world.crowd.step[other.place];
      const auto walks = [&](const Unit& one) { return world.crowd.has(one.place, kCanWalk); };
      const float standing = walks(unit) == walks(other) ? 0.5F : walks(unit) ? 1.0F : 0.0F;
      push += normalized(away) * ((contact - length(away)) * (steps > 0 ? step / steps : standing));
    }
    push = capped(push, unit.radius + world.crowd.largest_radius);
    const UnitId id = before.id_of(unit);
    const Point2 expected = world.mesh().bounds().clamp(unit.position + push);
    if (!shares_point && distance(world.units[id].position, expected) > 1e-6F) {
      return fmt::format("unit {}: push", id);
    }
  }
  return "";
}

std::string check_attacks(const World& world) {
  for (const Unit& unit : world.units) {
    if (!unit.alive() || unit.ready_at > world.now() || unit.target == kNone) continue;
    if (world.units[unit.target].alive() &&
        distance(unit.position, world.units[unit.target].position) < unit.stats.range) {
      return fmt::format("unit {}: ready and in range, but it did not attack", world.id_of(unit));
    }
  }
  return "";
}

std::string run_checked_tick(World& world) {
  begin_tick(world, {});
  std::string fault;
  for (const System& system : kSystems) {
    const bool collides = system.name == "collide" && world.crowd.collides;
    const Units before = collides ? world.units : Units();
    system.run(world);
    if (system.name == "sense") fault += check_senses(world);
    if (system.name == "steer" && world.tick == 1) fault += check_separation(world);
    if (collides) fault += check_pushes(world, before);
    if (system.name == "attack") fault += check_attacks(world);
  }
  return fault + validate(world);
}

}  // namespace

TEST_CASE("the grid and all pairs find the neighbours and targets that the rules do") {
  // 112 starts in the grid and soon falls below it.
  const auto [count, ticks] =
      GENERATE(table<int, int>({{8, 200}, {40, 100}, {112, 40}, {400, 10}}));
  const float gap_between_teams = GENERATE(0.0F, 2.0F);
  const PreparedScenario prepared(
      scenario_from(mixed_armies(count), {"tick_rate=" + std::to_string(count == 400 ? 200 : 60)}));
  const auto island = prepared.island_for(1);

  std::optional<std::uint64_t> hash;
  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    World world;
    start_battle(world, prepared.rules(), *island, 1);
    scatter_on_lattice(world, gap_between_teams);
    std::string fault;
    while (fault.empty() && world.tick < ticks) {
      // One width is held against the rules, and the others against its hash.
      hash ? step(world, {}) : void(fault = run_checked_tick(world));
    }
    force_vector_target("");
    CAPTURE(target, count, gap_between_teams, world.tick);
    REQUIRE_THAT(fault, Catch::Matchers::Equals(""));
    CHECK(hash_state(world) == hash.value_or(hash_state(world)));
    hash = hash_state(world);
  }
}

}  // namespace skerry
