// What is different where there are very many units.
#include <fmt/format.h>

#include "core/vector_target.hpp"
#include "sim/state.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

constexpr std::string_view kOpenField = "island: {shape: flat, cells: 256}\nplayer: none\n";

std::string two_heaps(double radius) {
  return fmt::format(R"({}
roles:
  pawn: {{hp: 10, damage: 10, cooldown: 0.1, radius: {}, retreat_below: 0}}
groups:
  ours: {{team: squad, at: [0.5, 0.5], spawn_radius: 0, behavior: charge, units: {{pawn: 300}}}}
  theirs: {{at: [0.5, 0.5], spawn_radius: 0, behavior: charge, units: {{pawn: 400}}}}
)",
                     kOpenField, radius);
}

}  // namespace

TEST_CASE("of a throng in sight, a unit weighs only the nearest") {
  const auto [others, choice] = GENERATE(table<int, std::string>({{150, "far"}, {1000, "near"}}));
  TestBattle battle(fmt::format(R"({}
roles:
  seer: {{vision: 5, range: 0.001, targeting: weakest, damage: 0}}
  post: {{hp: 100, damage: 0}}
groups:
  seer: {{team: squad, at: [0.4, 0.4], spawn_radius: 0, behavior: hold, units: {{seer: 1}}}}
  near: {{at: [0.42, 0.4], spawn_radius: 0, behavior: hold, health: 0.5, units: {{post: 1}}}}
  far: {{at: [0.95, 0.95], spawn_radius: 0, behavior: hold, health: 0.1, units: {{post: 1}}}}
  others: {{at: [0.4, 0.4], spawn_radius: 0.35, behavior: hold, units: {{post: {}}}}}
)",
                                kOpenField, others));
  battle.run_ticks(1);
  CHECK(battle.unit(battle.members("seer").front()).target == battle.members(choice).front());
}

TEST_CASE("a slam hits everyone in a heap") {
  TestBattle battle(fmt::format(R"({}
roles:
  giant: {{attack: slam, damage: 10, range: 0.03, blast_radius: 0.05}}
  post: {{hp: 10, damage: 0}}
groups:
  ours: {{team: squad, at: [0.48, 0.5], spawn_radius: 0, behavior: hold, units: {{giant: 1}}}}
  theirs: {{at: [0.5, 0.5], spawn_radius: 0, behavior: hold, units: {{post: 500}}}}
)",
                                kOpenField));
  CHECK(battle.run_ticks(1).totals(battle.members("ours").front()).kills == 500);
}

TEST_CASE("in a heap, areas pass by one who is already due ten times its hit points") {
  // Fifty slams of 8 each: 13 of them are over 100, and 50 are under 10,000.
  const auto [hp, dealt] = GENERATE(table<int, double>({{10, 13 * 8}, {1000, 50 * 8}}));
  TestBattle battle(fmt::format(R"({}
roles:
  giant: {{attack: slam, damage: 8, range: 0.2, blast_radius: 0.3}}
  post: {{hp: {}, damage: 0}}
groups:
  ours: {{team: squad, at: [0.4, 0.5], spawn_radius: 0, behavior: hold, units: {{giant: 50}}}}
  theirs: {{at: [0.5, 0.5], spawn_radius: 0, behavior: hold, units: {{post: 500}}}}
)",
                                kOpenField, hp));
  battle.run_ticks(1);
  double total = 0;
  for (const UnitId id : battle.members("ours")) {
    total += battle.totals(id).damage_dealt + battle.totals(id).overkill;
  }
  CHECK(total == 500 * dealt);
}

TEST_CASE("two heaps fight to the end, with the same bits at every vector width") {
  const double radius = GENERATE(0.0001, 0.005);
  const PreparedScenario prepared(scenario_from(two_heaps(radius)));
  std::optional<std::uint64_t> hash;
  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    Battle battle(prepared);
    battle.start(1);
    std::string fault;
    battle.finish([&](const World& world) {
      if (!hash && fault.empty()) fault = validate(world);
    });
    force_vector_target("");
    CAPTURE(radius, target, fault);
    CHECK(fault.empty());
    CHECK(battle.world().ending->outcome != Outcome::timeout);
    CHECK(hash_state(battle.world()) == hash.value_or(hash_state(battle.world())));
    hash = hash_state(battle.world());
  }
}

}  // namespace skerry
