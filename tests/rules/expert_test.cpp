// `expert` plays fair: it knows no more than the squad does.
#include "pilot/expert.hpp"
#include <set>
#include "sim/knowledge.hpp"
#include "support/stage.hpp"

namespace skerry {
namespace {

const std::string kSkirmish = R"(
island: {shape: flat, cells: 256}
combat: {damage_spread: 0.9}
player: {at: [0.42, 0.5], pilot: expert}
targets: [raiders]
groups:
  raiders: {at: [0.55, 0.5], behavior: charge, units: {enemy_melee: 7, enemy_ranged: 3}}
)";

bool is_same_input(const PlayerInput& one, const PlayerInput& other) {
  return one.move == other.move && one.ability == other.ability && one.command == other.command &&
         one.focus == other.focus;
}

TEST_CASE("The squad's guess has its own dice, and only what the squad can know") {
  auto battle = stage_with_player(
      {theirs("dummy", 0.55), theirs("dummy", 0.9), theirs("dummy", 0.5, 0.44).as("ambush")},
      {"triggers.late={when: {time: 1}, recruit: melee}"});
  World guess = battle.run_ticks(3).world();
  keep_what_squad_knows(guess);
  CHECK(guess.seed != battle.world().seed);
  CHECK(guess.units[1].alive());
  CHECK_FALSE(guess.units[2].alive());
  CHECK_FALSE(guess.units[3].alive());
  CHECK(guess.waiting_triggers.empty());
}

TEST_CASE("`expert` decides the same, whatever the dice are about to give") {
  const PreparedScenario prepared(scenario_from(kSkirmish));
  Battle battle(prepared);
  battle.start(GENERATE(1U, 2U, 3U));
  World world = battle.world();
  Expert expert(world, world.settings().player.value());
  Navigator navigator;
  std::set<Plan> plans;
  while (!world.ending) {
    World other_dice = world;
    other_dice.seed += 1000;
    Navigator other_navigator = navigator;
    const PlayerInput other = Expert(expert).decide(other_dice, other_navigator);
    const PlayerInput input = expert.decide(world, navigator);
    if (!is_same_input(input, other)) FAIL("they differ in tick " << world.tick + 1);
    plans.insert(expert.plan());
    step(world, input);
  }
  CHECK(*plans.rbegin() >= Plan::press);  // So it did look ahead.
}

// The ticks for which it plays alike with a change and without, until the change can be known.
std::pair<Tick, bool> play_both(const Sets& change, std::uint64_t seed) {
  const PreparedScenario plain(scenario_from(kSkirmish));
  const PreparedScenario changed(scenario_from(kSkirmish, change));
  Battle one(plain);
  Battle other(changed, true);
  one.start(seed);
  other.start(seed);
  while (!one.is_over()) {
    one.step();
    other.step();
    if (!is_same_input(one.input(), other.input())) return {one.world().tick, false};
    const auto is_news = [](const Event& event) {
      return event.type == EventType::wake || event.type == EventType::trigger ||
             (event.type == EventType::hit && event.target > 14);
    };
    if (std::ranges::any_of(other.world().events, is_news)) break;
  }
  return {one.world().tick, true};
}

TEST_CASE("`expert` does not foresee an ambush or a wave, though it minds what it can see") {
  const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U);
  for (const char* secret : {"groups.trap={at: [0.38, 0.57], spawn_radius: 0, behavior: ambush, "
                             "units: {mountain_boss: 3}}",
                             "triggers.wave={when: {time: 6}, spawn: {at: [0.45, 0.5], behavior: "
                             "charge, units: {mountain_boss: 3}}}"}) {
    const auto [ticks, is_alike] = play_both({secret}, seed);
    CAPTURE(seed, secret, ticks);
    CHECK(is_alike);
    CHECK(ticks > 60);
  }
  CHECK_FALSE(play_both({"roles.enemy_melee.damage=40"}, seed).second);
}

}  // namespace
}  // namespace skerry
