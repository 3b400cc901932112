// The public header, used as an outside program would use it.
#include <cfenv>
#include <cmath>
#include <limits>
#include <thread>

#include "skerry/skerry.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace {

using namespace skerry;

Scenario example(const std::string& name) { return Scenario::from_file(source_path(name)); }

Scenario lone_player() {
  return Scenario::from_text(
      "{island: {shape: flat}, objective: survive, time_limit: 2, squad: {},"
      " player: {at: [0.5, 0.5], pilot: external}}");
}

std::string error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::uint64_t hash_printed_by(const std::string& command) {
  const std::string json = Sandbox().must(command + " --json");
  const std::string key = R"("hash": ")";
  return std::stoull(json.substr(json.find(key) + key.size(), 16), nullptr, 16);
}

}  // namespace

TEST_CASE("a battle gives the result and the units that the rules predict") {
  Battle battle(example("tests/cases/duel.yaml"), 5);
  CHECK_FALSE(battle.player());
  CHECK_THAT(error_of([&] { battle.result(); }), has_text("not over at tick 0"));
  battle.step();
  const std::vector<Unit> units = battle.units();
  REQUIRE(units.size() == 2);
  CHECK((units[0].role == "melee" && units[0].group == "ours" && units[0].team == Team::squad));
  CHECK((units[0].hp == 110 && units[0].full_hp == 120 && units[0].target == 1U));
  CHECK((units[1].hp == 42 && units[1].team == Team::enemy && units[1].position.x == 0.512F));

  const Result result = battle.finish();
  CHECK((result.outcome == Outcome::win && result.reason == "cleared"));
  CHECK((result.seed == 5 && result.ticks == 145 && result.metrics.at("margin") == 0.75));
  CHECK((battle.unit(0).kills == 1 && battle.unit(1).state == "dead" && !battle.unit(1).alive));
  battle.step();
  battle.step({.ability = true});
  CHECK(battle.tick() == 145);
  CHECK(battle.time() == Approx(145.0 / 60));
}

TEST_CASE("the library's battles and batches are those of the programs") {
  Scenario scenario;
  scenario.set("squad.archer", 3);
  scenario.set("time_limit", "20");
  const std::string flags = " --set squad.archer=3 --set time_limit=20 --seed 7";
  std::vector<Result> results;
  const Summary summary = run_batch(
      scenario, {.runs = 6, .first_seed = 7, .threads = 3, .on_result = [&](const Result& run) {
                   results.push_back(run);
                 }});
  CHECK(summary.hash == hash_printed_by("balance run --runs 6" + flags));
  REQUIRE(results.size() == 6);
  CHECK(results.front().hash == hash_printed_by("simrun" + flags));
  CHECK(results.back().hash == Battle(Scenario::from_text(scenario.to_yaml()), 12).finish().hash);
  CHECK(summary.metrics.at("time").mean == Approx(20));
  CHECK(summary.metrics.at("timeout_rate").low == Approx(6 / (6 + 1.96 * 1.96)).epsilon(1e-4));
}

TEST_CASE("a scenario is a value, and a refused change leaves it as it was") {
  const Sandbox box;
  box.write("my duel.yaml", "\xEF\xBB\xBF" + read_bytes(source_path("tests/cases/duel.yaml")));
  const Scenario original = Scenario::from_file(box.path("my duel.yaml"));
  std::filesystem::remove(box.path("my duel.yaml"));
  CHECK(original.name() == "my duel");

  Scenario changed = original;
  Battle begun(changed);
  changed.set("roles.melee.damage", 60);
  changed.set("roles.melee.damage", 30);
  changed.set("terrain.water_blocks", false);
  CHECK_THAT(changed.to_yaml(), has_text("water_blocks: false"));
  CHECK_THAT(error_of([&] { changed.set("roles.melee.damag", 1); }), has_text("did you mean"));
  CHECK_THAT(error_of([&] { changed.set("roles.melee.damage", -1); }), has_text("melee.damage"));
  CHECK_THAT(error_of([&] { changed.set("seed", 1e18); }), has_text("as text"));
  CHECK_THAT(error_of([&] { changed.set("@file", 1); }), has_text("no dotted path"));
  CHECK_THAT(error_of([&] { changed.set("camps.min_size", 8); }), has_text("max_size"));
  changed.set({{"camps.min_size", "8"}, {"camps.max_size", "9"}, {"seed", "18446744073709551615"}});
  CHECK(changed.seed() == std::numeric_limits<std::uint64_t>::max());
  CHECK(Battle(changed).finish().ticks == 49);  // Two hits, 48 ticks apart.
  CHECK(begun.finish().ticks == 145);
  CHECK(Battle(original).finish().ticks == 145);

  CHECK_THAT(error_of([] { Scenario::from_text("seed: 1\nsqad: {}"); }), has_text(":2:1"));
  CHECK_THAT(error_of([&] { Scenario::from_file(box.path("gone.yaml")); }), has_text("gone.yaml"));
}

TEST_CASE("the player does as the input says") {
  Battle battle(lone_player());
  for (int tick = 0; tick < 60; ++tick) battle.step({.move = {3e38F, 0}});
  CHECK(battle.player()->position.x == Approx(0.58).margin(1e-4));
  battle.step({.ability = true, .command = "Spread"});
  CHECK(battle.player()->position.x == Approx(0.61).margin(1e-4));
  while (!battle.is_over()) battle.step({.move_to = Vec2{0.61F, 0.45F}});
  CHECK(battle.player()->position.y == Approx(0.45).margin(1e-4));
  CHECK(battle.result().reason == "survived");
}

TEST_CASE("a unit shows its statuses, its shield and its mana") {
  Battle battle(Scenario::from_text(R"(
    player: {ability: focus}
    roles: {player: {mana: 30}}
    abilities: {focus: {target: self, cost: 10, absorb: 25, apply: calm}}
    statuses: {calm: {duration: 2}})"));
  Input input;
  input.ability = true;
  battle.step(input);
  const Unit player = battle.unit(0);
  CHECK(player.shield == 25);
  CHECK(player.mana == 20);
  CHECK(player.full_mana == 30);
  REQUIRE(player.statuses.size() == 1);
  CHECK(player.statuses[0].name == "calm");
  CHECK(player.statuses[0].ends_in == 2);
}

TEST_CASE("move_to goes round water") {
  Battle battle(example("tests/cases/bay.yaml"));
  while (!battle.is_over()) battle.step({.move_to = Vec2{0.75F, 0.5F}});
  CHECK(battle.result().outcome == Outcome::win);
}

TEST_CASE("a wrong input or option is an Error that names it, and plays nothing") {
  Battle battle(lone_player());
  const auto refusal = [&](const Input& input) { return error_of([&] { battle.step(input); }); };
  CHECK_THAT(refusal({.command = "sprad"}), has_text("spread"));
  CHECK_THAT(refusal({.focus = 1}), has_text("no unit 1"));
  CHECK_THAT(refusal({.move = {NAN, 0}}), has_text("`move` must be finite"));
  CHECK_THAT(refusal({.move_to = Vec2{0, INFINITY}}), has_text("`move_to` must be finite"));
  CHECK_THAT(refusal({.move = {1, 0}, .move_to = Vec2{}}), has_text("both"));
  CHECK_THAT(error_of([&] { battle.unit(7); }), has_text("no unit 7"));
  CHECK_THAT(error_of([&] { battle.step(); }), has_text("step(Input)"));
  CHECK_THAT(error_of([&] { battle.finish(); }), has_text("step(Input)"));
  CHECK(battle.tick() == 0);

  CHECK_THAT(error_of([] { run_batch(lone_player()); }), has_text("external"));
  CHECK_THAT(error_of([] { run_batch({}, {.runs = 0}); }), has_text("`runs` is 0"));
  CHECK_THAT(error_of([] { run_batch({}, {.threads = -1}); }), has_text("`threads` is -1"));
}

TEST_CASE("an exception from on_result stops the batch, and comes out as it is") {
  struct Enough {};
  int seen = 0;
  const auto stop = [&](const Result& /*result*/) {
    if (++seen == 3) throw Enough{};
  };
  CHECK_THROWS_AS(
      run_batch(example("tests/cases/duel.yaml"), {.runs = 1'000'000'000, .on_result = stop}),
      Enough);
  CHECK(seen < 10'000);
}

TEST_CASE("a fork outlives its original, and goes on alike on another thread") {
  auto original = std::make_unique<Battle>(Scenario(), 3);
  for (int tick = 0; tick < 900; ++tick) original->step();
  Battle fork = *original;
  Battle later(lone_player());
  later = fork;
  std::thread other([&] { fork.finish(); });
  const std::uint64_t hash = original->finish().hash;
  other.join();
  original.reset();
  CHECK(fork.result().hash == hash);
  CHECK(later.finish().hash == hash);
}

TEST_CASE("the caller's rounding mode changes no result, and is left as it was") {
  const auto hashes = [] {
    Scenario scenario;
    scenario.set("time_limit", 10);
    return std::pair(Battle(scenario).finish().hash,
                     run_batch(scenario, {.runs = 16, .threads = 3}).hash);
  };
  const auto expected = hashes();
  std::fesetround(FE_UPWARD);
  const auto actual = hashes();
  const int mode = std::fegetround();
  std::fesetround(FE_TONEAREST);
  CHECK(actual == expected);
  CHECK(mode == FE_UPWARD);
}
