// Zones, and how a battle ends.
#include "support/stage.hpp"

namespace skerry {
namespace {

const std::string kClear = "objective=clear";
const Sets kHill{"zones.hill={at: [0.5, 0.5], radius: 0.1}"};

// A group that appears late in the first tick that starts at `time`.
std::string arrival(const std::string& time, const std::string& group) {
  return "triggers.wave={when: {time: " + time + "}, spawn: {spawn_radius: 0, behavior: hold, " +
         group + "}}";
}

// It dies of the first hit that it takes.
Piece frail(const Piece& piece) { return piece.at_health(0.001); }

TEST_CASE("a team captures a zone by standing in it unopposed for 5 s") {
  auto battle = stage({ours("dummy", 0.55)}, kHill + Sets{"objective=capture"});
  CHECK(ending_of(battle.run_to_end()) == "win: captured");
  CHECK(battle.world().tick == 300);

  auto outside = stage({ours("dummy", 0.65)}, kHill);
  CHECK(outside.run_seconds(6).events(EventType::capture).empty());
}

TEST_CASE("a zone is a set of cells") {
  auto battle =
      stage({ours("dummy", 0.503)}, {"zones.spot={at: [0.5, 0.5], radius: 0, capture_time: 1}"});
  const Mesh& mesh = battle.world().mesh();
  REQUIRE(mesh.locate({0.503F, 0.5F}) == mesh.locate({0.5F, 0.5F}));
  CHECK(ticks_of(battle.run_seconds(2), EventType::capture) == Ticks{60});
}

TEST_CASE("progress stops while both teams are in the zone") {
  // The intruder is there from tick 61, and dies of its third hit, in tick 62 + 2 x 48.
  auto battle =
      stage({ours("melee", 0.5)},
            kHill + Sets{arrival("1", "at: [0.512, 0.5], health: 0.05, units: {dummy: 1}")});
  CHECK(ticks_of(battle.run_seconds(10), EventType::capture) == Ticks{300 + (158 - 61)});
}

TEST_CASE("progress is lost when the claimant leaves") {
  auto battle = stage_with_player(
      {}, kHill + Sets{"abilities.dash={distance: 0.3, cooldown: 0}",
                       script("{time: 4, keys: d, ability: true}, {time: 4.1, keys: none}, "
                              "{time: 5, keys: a, ability: true}, "
                              "{time: 5.1, keys: none}")});
  CHECK(ticks_of(battle.run_seconds(11), EventType::capture) == Ticks{600});
}

TEST_CASE("sleepers do not contest a zone") {
  auto battle = stage({ours("dummy", 0.47), theirs("dummy", 0.53).as("ambush")}, kHill);
  CHECK(ticks_of(battle.run_seconds(6), EventType::capture) == Ticks{300});
}

TEST_CASE("a zone can be taken back, and `capture` needs every zone at once") {
  auto battle = stage_with_player(
      {}, kHill + Sets{"objective=capture", "zones.ford={at: [0.9, 0.5], radius: 0.05}",
                       script("{time: 5, move_to: [0.9, 0.5]}"),
                       arrival("8", "at: [0.5, 0.5], units: {dummy: 1}")});
  CHECK(names_in(battle.run_seconds(20), EventType::capture) == Words{"hill", "hill", "ford"});
  CHECK(ticks_of(battle, EventType::capture, 1) == Ticks{480 + 300});
  CHECK(battle.metric("zones_held") == 1);
  CHECK(ending_of(battle) == "going on");
}

TEST_CASE("`clear` is won when no enemy is left and no timed spawn is to come") {
  const std::vector pieces{ours("melee", 0.5), frail(theirs("dummy", 0.512))};
  auto battle = stage(pieces, {kClear});
  CHECK(ending_of(battle.run_ticks(1)) == "win: cleared");

  auto waves = stage(pieces, {kClear, arrival("3",
                                              "at: [0.512, 0.5], health: 0.001, "
                                              "units: {dummy: 1}")});
  CHECK(ending_of(waves.run_to_end()) == "win: cleared");
  CHECK(waves.world().tick == 182);
}

TEST_CASE("a risen skeleton is an enemy to clear") {
  auto battle = stage(
      {ours("melee", 0.5), frail(theirs("dummy", 0.512)), frail(theirs("necromancer", 0.5, 0.514))},
      {kClear, "roles.melee.targeting=weakest", "roles.dummy.hp=1", "roles.skeleton.hp=25"});
  // A hit each for the dummy and the necromancer, and two for the skeleton.
  CHECK(battle.run_to_end().world().tick == 1 + 3 * 48);
  CHECK(ending_of(battle) == "win: cleared");
}

TEST_CASE("`targets` narrows `clear` to named groups, or to those at home on a terrain") {
  const auto ending = [](const std::string& targets) {
    auto battle =
        stage({ours("melee", 0.5), frail(theirs("dummy", 0.512)), theirs("dummy", 0.9)},
              {kClear, "targets=" + targets, paint("{circle: [0.5, 0.5, 0.1], biome: swamp}")});
    return ending_of(battle.run_ticks(1));
  };
  CHECK(ending("[b]") == "win: cleared");
  CHECK(ending("[swamp]") == "win: cleared");
  CHECK(ending("[c]") == "going on");
  CHECK(ending("[b, plain]") == "going on");
}

TEST_CASE("`survive` is won at the time limit, and not before, and has no stalemate") {
  auto battle =
      stage({ours("melee", 0.5), frail(theirs("dummy", 0.512))}, {"time_limit=3", "stall_limit=1"});
  CHECK(ending_of(battle.run_to_end()) == "win: survived");
  CHECK(battle.world().tick == 180);
}

TEST_CASE("the battle is lost with the player, or under `wipe` with the whole team") {
  const std::vector pieces{theirs("enemy_melee", 0.488).as("charge")};
  const Sets sets{"squad={healer: 1}", "roles.enemy_melee.damage=150"};
  CHECK(ending_of(stage_with_player(pieces, sets).run_ticks(1)) == "loss: player_died");

  auto wipe = stage_with_player(pieces, sets + Sets{"defeat=wipe", "roles.healer.speed=0"});
  CHECK(ending_of(wipe.run_to_end()) == "loss: wiped");
  CHECK(wipe.world().tick == 61);

  CHECK(ending_of(stage({frail(ours("dummy", 0.5)), theirs("enemy_melee", 0.512)}).run_ticks(1)) ==
        "loss: wiped");
}

TEST_CASE("when the player falls under `wipe`, the squad charges and can still win") {
  auto battle = stage_with_player(
      {frail(theirs("enemy_melee", 0.488)), frail(theirs("dummy", 0.9))},
      {kClear, "defeat=wipe", "squad={melee: 1}", "roles.enemy_melee.damage=150"});
  CHECK(battle.run_seconds(6).totals(0).died_in == 1);
  CHECK(ending_of(battle) == "win: cleared");
}

TEST_CASE("won and lost in one tick is a draw") {
  auto battle = stage({frail(ours("melee", 0.5)), frail(theirs("melee", 0.512))}, {kClear});
  CHECK(ending_of(battle.run_ticks(1)) == "draw: both_fell");
}

TEST_CASE("a battle ends with its tick, whatever is in flight") {
  // The enemy's shot would kill, but ours is faster.
  auto battle = stage({frail(ours("archer", 0.5)), frail(theirs("enemy_ranged", 0.56))},
                      {kClear, "roles.archer.projectile_speed=0.6"});
  CHECK(ending_of(battle.run_to_end()) == "win: cleared");
  CHECK(battle.world().tick == 6);  // 0.053 / 0.01
  CHECK(battle.world().projectiles.size() == 1);
}

TEST_CASE("the time limit and a stalemate are timeouts") {
  const auto end_of = [](const Sets& sets) {
    // The last hit point changes in tick 49.
    auto battle =
        stage({ours("melee", 0.5), theirs("dummy", 0.512).at_health(0.03), theirs("dummy", 0.9)},
              sets + Sets{kClear});
    battle.run_to_end();
    return ending_of(battle) + " in tick " + std::to_string(battle.world().tick);
  };
  CHECK(end_of({"time_limit=2"}) == "timeout: time_limit in tick 120");
  CHECK(end_of({}) == "timeout: stalemate in tick 7249");  // 49 + 120 x 60
  CHECK(end_of({"stall_limit=1"}) == "timeout: stalemate in tick 109");
  // The zone is taken in tick 49 + 299, and the trigger fires in tick 601.
  CHECK(end_of(kHill + Sets{"stall_limit=1"}) == "timeout: stalemate in tick 408");
  CHECK(end_of({"stall_limit=1", "triggers.late={when: {time: 10}, perk: rally}"}) ==
        "timeout: stalemate in tick 661");
}

}  // namespace
}  // namespace skerry
