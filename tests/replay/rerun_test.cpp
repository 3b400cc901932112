#include "core/errors.hpp"
#include "replay/divergence.hpp"
#include "replay/recording.hpp"
#include "scenario/load.hpp"

namespace skerry {
namespace {

// Our blows of 18 land in ticks 1, 49, 97 and 145, and their blows of 10 in 1, 61 and 121.
Replay duel_replay() { return replay_of(scenario_at("tests/cases/duel.yaml")); }

std::optional<Divergence> verify(const Replay& replay, const Overrides& overrides = {}) {
  RecordedScenes recorded(replay);
  Rerun rerun(replay, overrides);
  return find_divergence(recorded, rerun);
}

FinalResult resume(const Replay& replay, Tick after_tick, const Overrides& overrides = {}) {
  Rerun rerun(replay, {});
  rerun.branch(after_tick, overrides);
  return rerun.finish();
}

TEST_CASE("Every shipped scenario verifies, and resumes to the hash of the unbroken run") {
  for (const auto& file : std::filesystem::directory_iterator(source_path("configs"))) {
    if (file.path().extension() != ".yaml") continue;
    CAPTURE(file.path());
    ScenarioSource source;
    source.file = file.path();
    source.overrides = {"time_limit=12"};
    const Scenario scenario = load_scenario(source);
    const Replay replay = replay_of(scenario);
    const PreparedScenario prepared(scenario);
    Battle unbroken(prepared);
    unbroken.start(scenario.seed);
    unbroken.finish();
    CHECK(replay.result.hash == hash_state(unbroken.world()));
    CHECK_FALSE(verify(replay));
    // A change that changes nothing must not disturb the battle either.
    CHECK(resume(replay, replay.result.ticks / 2, {"roles.skeleton.color=blue"}).hash ==
          replay.result.hash);
  }
}

TEST_CASE("Verifying names the first tick, unit and field that differ") {
  const Replay replay = duel_replay();
  const Divergence slower = verify(replay, {"roles.enemy_melee.damage=11"}).value();
  CHECK(slower.tick == 1);
  CHECK(slower.headline() == "unit 0 (melee), hp 110 against 109");
  CHECK(slower.count == 3);
  CHECK(slower.first.at(1).field == "damage_taken");
  CHECK(slower.first.at(2).field == "damage_dealt");

  const Divergence cut_short = verify(replay, {"time_limit=2"}).value();
  CHECK(cut_short.tick == 120);
  CHECK(cut_short.headline() == "the battle, outcome none against timeout (time_limit)");

  const Divergence joined =
      verify(replay, {"triggers.more={when: {time: 1}, spawn: {at: [0.1, 0.1], "
                      "units: {skeleton: 1}}}"})
          .value();
  CHECK(joined.tick == 0);
  CHECK(joined.headline() == "group 2 (more), exists false against true");
  CHECK_FALSE(verify(replay, {"roles.melee.color=blue", "roles.archer.damage=1"}));
}

TEST_CASE("A change shows in the tick that it first affects, long before anything visible") {
  // The cast starts in tick 1, and ends a second later.
  const Replay replay =
      replay_of(scenario_at("tests/cases/duel.yaml", {"roles.melee={cast_time: 1, cooldown: 2}"}));
  const Divergence longer = verify(replay, {"roles.melee.cast_time=1.5"}).value();
  CHECK(longer.tick == 1);
  CHECK(longer.first.at(0).field == "release_at");
}

TEST_CASE("A divergence's time leads back to its tick, at any tick rate") {
  for (const int rate : {1, 7, 60, 144, 1000}) {
    for (Tick tick = 0; tick < 500; ++tick) {
      REQUIRE(ticks_covering(seconds(Divergence{tick, rate, {}}.time()), rate) == tick);
    }
  }
}

TEST_CASE("A change to a recorded role reaches the roles that extend it") {
  const Replay replay =
      replay_of(scenario_at("tests/cases/duel.yaml", {"roles.brute={extends: enemy_melee, hp: 70}",
                                                      "groups.theirs.units={brute: 1}"}));
  CHECK(verify(replay, {"roles.enemy_melee.damage=11"}).value().tick == 1);
  CHECK_FALSE(verify(replay, {"roles.enemy_melee.hp=5"}));
}

TEST_CASE("A replay is fought again on its own island, unless a change asks for another") {
  const Scenario scenario = scenario_from("{island: {cells: 1024}, time_limit: 2}");
  const auto other_island =
      PreparedScenario(scenario).island_for(99);  // As an older generator might make.
  LiveScenes scenes(std::make_shared<const PreparedScenario>(scenario, other_island));
  const Replay replay = parse_replay(record(scenes, setup_of(scenario)), "a.replay");
  CHECK_FALSE(verify(replay));
  CHECK(verify(replay, {"island.land=0.3"}).value().tick == 0);
}

TEST_CASE("Resuming changes roles from then on, and units keep their timers and share of health") {
  const Replay replay = duel_replay();
  // With 24 of 60 left after tick 49, one blow of 30 is enough; it is due in tick 97.
  CHECK(resume(replay, 60, {"roles.melee.damage=30"}).ticks == 97);
  // 48 of 120 need three more blows.
  CHECK(resume(replay, 60, {"roles.enemy_melee.hp=120"}).ticks == 193);
  // The blow of tick 97 has been struck by then.
  CHECK(resume(replay, 97, {"roles.melee.damage=30"}).ticks == 145);
  CHECK(resume(replay, 96, {"roles.melee.damage=30"}).ticks == 97);
}

TEST_CASE("Resuming can give a command, change the pilot, or make a raiser") {
  const std::string watcher =
      "{at: [0.56, 0.5], spawn_radius: 0, behavior: hold, units: {enemy_mage: 1}}";
  const Replay replay =
      replay_of(scenario_at("tests/cases/duel.yaml",
                            {"player={at: [0.1, 0.5], pilot: script}", "squad={}", "time_limit=4",
                             "roles.enemy_mage.damage=0", "groups.watcher=" + watcher}));
  Rerun rerun(replay, {});
  rerun.branch(60, {"command=spread", "player.pilot=reckless", "roles.enemy_mage.raises=skeleton"});
  rerun.finish();
  const World& world = rerun.battle().world();
  CHECK(world.rules->commands[world.squad.command].name == "spread");
  CHECK(world.units[0].distance == Approx(3 * 0.08));
  REQUIRE(world.units.size() == 5);
  CHECK(world.role_name(4) == "skeleton");
}

TEST_CASE("What cannot change in mid-battle is refused") {
  const Replay replay = duel_replay();
  CHECK_THROWS_WITH(resume(replay, 9, {"tick_rate=30"}), has_text("tick_rate cannot change"));
  CHECK_THROWS_WITH(resume(replay, 9, {"player.pilot=script"}), has_text("player cannot change"));
  CHECK_THROWS_WITH(resume(replay, 9, {"roles.brute.extends=melee"}), has_text("added or removed"));
  CHECK_THROWS_WITH(resume(replay, 9, {"roles.melee.damag=1"}), has_text("did you mean 'damage'"));
}

TEST_CASE("A resumed battle records, verifies and resumes in its turn") {
  const Replay first = duel_replay();
  Rerun rerun(first, {});
  rerun.branch(60, {"roles.enemy_melee.hp=120"});
  const Replay second = parse_replay(record(rerun, rerun.setup()), "b.replay");
  CHECK_FALSE(verify(second));
  CHECK(resume(second, 30).ticks == 193);
  CHECK(resume(second, 100, {"roles.melee.damage=30"}).ticks == 145);
  CHECK(resume(second, 30, {"roles.melee.color=blue"}).hash == first.result.hash);
}

TEST_CASE("A battle cannot be resumed past the tick where today's rules part from it") {
  Replay replay = duel_replay();
  replay.setup = setup_of(scenario_at("tests/cases/duel.yaml", {"roles.melee.damage=19"}));
  CHECK_THROWS_WITH(resume(replay, 60), has_text("part from it in tick 1"));
}

}  // namespace
}  // namespace skerry
