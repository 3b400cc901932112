#include "experiment/runner/runner.hpp"

#include "battle/battle.hpp"
#include "core/errors.hpp"
#include "experiment/runner/base_scenario.hpp"
#include "experiment/studies/tuned_file.hpp"
#include "scenario/dump.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Scenario small_island(const Assignments& changes) {
  return scenario_from("{time_limit: 4, island: {cells: 512}}", changes);
}

}  // namespace

TEST_CASE("variants that share threads, buffers, meshes and islands go as each would alone") {
  std::vector<Scenario> variants;
  for (const char* change :
       {"squad.archer=3", "island.land=0.5", "island.cells=600", "island.seed=3",
        "camps.max_size=9", "formation=line", "island.seed=4", "island.seed=3",
        "island.mesh_seed=2", "island.size=1.5", "player.pilot=reckless"}) {
    variants.push_back(small_island({change}));
  }
  Runner runner(GENERATE(1, 3), true);
  const std::vector<Tally> tallies =
      runner.run({work_of(variants, Seeds(7, 8)), work_of({variants[1]}, Seeds(1, 1))});
  REQUIRE(tallies.size() == variants.size() + 1);
  CHECK(tallies.back().rows().at(0).seed == 1);
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const PreparedScenario prepared(variants[i]);
    CHECK(tallies[i].rows().size() + tallies[i].summarize().skipped_seeds.size() == 8);
    for (const RunRow& row : tallies[i].rows()) {
      Battle alone(prepared);
      alone.start(7 + row.index);
      alone.finish();
      CAPTURE(i, row.seed);
      CHECK(row.hash == hash_state(alone.world()));
    }
  }
}

TEST_CASE("a prepared scenario borrows a mesh or an island only where it would make the same") {
  const std::vector lenders{
      std::make_shared<const PreparedScenario>(small_island({"island.seed=3"}))};
  const auto lent = lenders[0]->island_for(1);
  CHECK(PreparedScenario(small_island({"island.seed=3", "squad.mage=2"}), lenders).island_for(1) ==
        lent);
  CHECK(PreparedScenario(small_island({"island.seed=3", "camps.count=2"}), lenders).island_for(1) !=
        lent);
  CHECK(PreparedScenario(small_island({}), lenders).island_for(1)->mesh == lent->mesh);
  CHECK(PreparedScenario(small_island({"island.mesh_seed=2"}), lenders).island_for(1)->mesh !=
        lent->mesh);
}

TEST_CASE("the first bad variant is refused before any battle") {
  const auto variant = [](std::size_t i) {
    return small_island({"island.land=0." + std::to_string(50 + i)});
  };
  int battles = 0;
  CHECK_THROWS_WITH(Runner(3, true).run(
                        {{50, variant, Seeds(1, 1)}}, [](std::size_t, const Tally&) {},
                        [&](const RunResult&) { ++battles; }),
                    has_text("island.land=0.96"));
  CHECK(battles == 0);
}

TEST_CASE("a base scenario reads its files once") {
  const Sandbox box;
  box.write("base.yaml", "time_limit: 7");
  box.write("a.yaml", "extends: base.yaml");
  const BaseScenario base({box.path("a.yaml"), {}, std::nullopt});
  box.write("base.yaml", "time_limit: 8");
  CHECK(base.with({"formation=line"}, "--vary").battle.time_limit == seconds(7));
}

TEST_CASE("seeds can be written, cut short, and kept apart from others") {
  CHECK(Seeds::parse("7,3,10..12").text() == "7,3,10..12");
  CHECK(Seeds::parse("7,3,10..12").first(4).text() == "7,3,10..11");
  CHECK(Seeds(0xffffffffffffffff, 3).text() == "18446744073709551615,0..1");
  CHECK(Seeds(1, 5).others(5)[0] == 1'000'000'000'001);
  CHECK(Seeds::parse("1,1000000000004").others(5)[0] == 2'000'000'000'001);
}

TEST_CASE("a tuned file says only what it must, and loads as what was tuned") {
  const auto [changes, text] = GENERATE(table<Assignments, std::string>({
      {Assignments(), ""},
      {{"roles.archer.damage=9.5"}, "roles: {archer: {damage: 9.5}}\n"},  // The ranger inherits it.
      {{"squad.melee=3"}, "squad: {melee: 3, ranger: 2}\n"},
      {{"seed=5", "perks.sharp=none"}, "seed: \"5\"\nperks: {sharp: none}\n"},
      {{"roles.imp={extends: mage, hp: 5}"}, "roles: {imp: {extends: mage, hp: 5}}\n"},
      {{"groups.den={at: [0.5, 0.5], units: {mage: 1}}", "camps.count=16"},
       "groups: {den: {units: {mage: 1}, at: [0.5, 0.5]}}\ncamps: {count: 16}\n"},
  }));
  const Sandbox box;
  box.write(
      "in put/a.yaml",
      "{roles: {ranger: {extends: archer}}, squad: {ranger: 2}, perks: {sharp: {set: {hp: 9}}}}");
  const BaseScenario base({box.path("in put/a.yaml"), changes, std::nullopt});
  box.write("out/a.yaml", "");
  box.write("out/a.yaml", tuned_file(base, base.scenario(), box.path("out/a.yaml")));
  CHECK(box.read("out/a.yaml") == "extends: \"../in put/a.yaml\"\n" + text);
  CHECK(scenario_as_json(load_scenario({box.path("out/a.yaml"), {}, std::nullopt})) ==
        scenario_as_json(base.scenario()));
}

}  // namespace skerry
