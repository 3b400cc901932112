// The only expected values that come from the program's own output. A commit that changes one says
// why. Each hash has a number beside it, so that a failure hints at what moved.
#include "core/numbers.hpp"
#include "scenario/load.hpp"
#include "sim/crowd/kernels.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {

TEST_CASE("islands keep their pinned hashes") {
  const auto [shape, camps, hash] = GENERATE(table<std::string, int, std::string>({
      {"round", 14, "995b3d31d5ff5382"},
      {"square", 14, "6ad35a699b596517"},
      {"archipelago", 5, "23f586c36a7668b4"},
  }));
  const auto island =
      PreparedScenario(scenario_from("island: {shape: " + shape + "}")).island_for(1);
  CAPTURE(shape);
  CHECK(std::ssize(island->camps) == camps);
  CHECK(hash_text(hash_island(*island)) == hash);
}

TEST_CASE("battles keep their pinned hashes, at every vector width") {
  const auto [file, change, unit_steps, hash] =
      GENERATE(table<std::string, std::string, unsigned, std::string>({
          {"configs/default-island.yaml", "seed=1", 96602, "617b09fd6f588b97"},
          {"configs/campaign.yaml", "seed=1", 39907, "d106b333cfab4f05"},
          {"configs/patrol.yaml", "seed=1", 11902, "95230a9e508a4dab"},
          {"tests/bench/units-70.yaml", "seed=1", 27045, "cacbc80d6cb5d52c"},
          {"tests/bench/units-10k.yaml", "time_limit=0.5", 298763, "f52458617e1c4642"},
          {"tests/bench/units-apart.yaml", "time_limit=0.2", 120000, "b29f5019ae156016"},
      }));
  const PreparedScenario prepared(load_scenario({source_path(file), {change}, {}}));
  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    Battle battle(prepared);
    battle.start(1);
    battle.finish();
    force_vector_target("");
    CAPTURE(file, target);
    CHECK(battle.world().unit_steps == unit_steps);
    CHECK(hash_text(hash_state(battle.world())) == hash);
  }
}

}  // namespace skerry
