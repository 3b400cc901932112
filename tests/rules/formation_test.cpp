// Slots, and coming to rest in them. The player starts facing east, so its right is south.
#include "support/stage.hpp"

namespace skerry {
namespace {

// The slots of four boids, as multiples of their `follow_distance` east and south of the player.
// In a left-handed battle, they are mirrored.
void check_slots(const Sets& sets, const std::vector<Vec2>& expected) {
  auto battle = stage_with_player(
      {},
      Sets{"squad={boid: 4}", "roles.boid={follow_distance: 0.025, steering: {follow: 1}}"} + sets);
  battle.run_seconds(8);
  for (UnitId id = 1; id <= expected.size(); ++id) {
    CAPTURE(id);
    const Vec2 ahead = battle.world().squad.heading;
    const Vec2 slot = expected[id - 1] * 0.025F;
    const Vec2 mirrored = ahead * (2 * dot(slot, ahead)) - slot;
    // A pull under 0.04 is none, and it fades over the last 0.009.
    const Vec2 offset = battle.world().handedness > 0 ? slot : mirrored;
    CHECK(gap_to(battle, id, battle.unit(0).position + offset) < 3.7e-4F);
  }
}

TEST_CASE("each formation has its slots") {
  check_slots({"formation=ring"}, {{1, 0}, {0, 1}, {0, -1}, {-1, 0}});
  check_slots({"formation=line"}, {{0, 1}, {0, -1}, {0, 2}, {0, -2}});
  check_slots({"formation=column"}, {{-1, 0}, {-2, 0}, {-3, 0}, {-4, 0}});
  check_slots({"formation=wedge"},
              {{-0.707F, 0.707F}, {-0.707F, -0.707F}, {-1.414F, 1.414F}, {-1.414F, -1.414F}});
}

TEST_CASE("slots turn with the player") {
  const std::string south = script("{time: 0, keys: s}, {time: 2, keys: none}");
  check_slots({"formation=ring", south}, {{0, 1}, {-1, 0}, {1, 0}, {0, -1}});
  check_slots({"formation=column", south}, {{0, -1}, {0, -2}, {0, -3}, {0, -4}});
}

TEST_CASE("a role with an offset stands there, and the rest share the formation") {
  const Sets sets{"squad={boid: 2, scout: 1}",
                  "roles.scout={extends: boid, offset: [0.05, -0.025]}"};
  check_slots(sets, {{1, 0}, {-1, 0}});
  CHECK(gap_to(stage_with_player({}, sets), 3, {0.55F, 0.475F}) < 1e-6F);
}

TEST_CASE("tough and short-ranged roles stand in front, and frail and healing ones behind") {
  const auto battle = stage_with_player(
      {}, {"formation=column", "squad={archer: 1, healer: 1, mage: 1, melee: 1}"});
  std::vector<UnitId> ids{1, 2, 3, 4};
  std::ranges::sort(ids, {}, [&](UnitId id) { return -battle.unit(id).position.x; });
  Words order;
  for (const UnitId id : ids) order.push_back(battle.world().role_name(id));
  // Range over hit points: 0.015 / 120, 0.08 / 80 and 0.07 / 60.
  CHECK(order == Words{"melee", "archer", "mage", "healer"});
}

TEST_CASE("the squad starts facing its first goal") {
  const auto battle = stage_with_player(
      {theirs("dummy", 0.5, 0.2)}, {"player.pilot=careful", "objective=clear", "squad={melee: 1}"});
  CHECK(gap_to(battle, 1, {0.5F, 0.475F}) < 1e-6F);
}

TEST_CASE("the ring closes up when a member falls") {
  auto battle =
      stage_with_player({theirs("enemy_melee", 0.537)},
                        {"squad={boid: 4}", "roles.boid={hp: 10, follow_distance: 0.025}"});
  REQUIRE_FALSE(battle.run_ticks(2).unit(1).alive());
  // The second of three is at 120 degrees.
  CHECK(battle.unit(3).post.x == about(0.5 - 0.025 * 0.5));
  CHECK(battle.unit(3).post.y == about(0.5 + 0.025 * 0.866 * battle.world().handedness));
}

void check_comes_to_rest(TestBattle& battle) {
  battle.run_seconds(20);  // The tail of the longest column has nearly 1 to walk.
  const Units before = battle.world().units;
  battle.run_seconds(1);
  for (UnitId id = 0; id < before.size(); ++id) {
    CAPTURE(id);
    CHECK(length(battle.unit(id).velocity) == 0);
    CHECK(gap_to(battle, id, before[id].position) < 1e-6F);
    CHECK_FALSE(stands_in_water(battle, id));
  }
}

TEST_CASE("a squad behind a standing player comes to rest") {
  const std::string formation = GENERATE("ring", "line", "wedge", "column");
  const std::string command =
      GENERATE("normal", "aggressive", "defensive", "hold", "spread", "focus");
  const std::string squad = GENERATE("{melee: 1, archer: 1, healer: 1, mage: 1}",
                                     "{melee: 3, archer: 4, healer: 2, mage: 2}");
  CAPTURE(formation, command, squad);
  auto battle = stage_with_player(
      {}, {"formation=" + formation, "command=" + command, "squad=" + squad,
           script("{time: 0, keys: wd}, {time: 1, keys: a}, {time: 2, keys: none}")});
  check_comes_to_rest(battle);
}

TEST_CASE("in a fight the slot still pulls, by its distance over vision") {
  auto battle =
      stage_with_player({theirs("dummy", 0.525, 0.55)},
                        {"squad={boid: 1}", "roles.boid.steering.follow=1",
                         "abilities.dash.distance=0.04", script("{time: 0, ability: true}")});
  CHECK(battle.run_ticks(1).unit(1).velocity.x == about(kBoidSpeed * 0.04 / 0.08));
}

TEST_CASE("a member whose slot is beyond the player goes round, and does not push") {
  // The dash takes the player past it, along the very line between it and its slot.
  auto battle = stage_with_player(
      {}, {"squad={melee: 1}", "abilities.dash.distance=0.06", script("{time: 0, ability: true}")});
  check_comes_to_rest(battle);
  CHECK(gap_to(battle, 0, {0.56F, 0.5F}) < 0.001F);
  CHECK(gap_to(battle, 1, battle.unit(1).post) < 0.003F);
}

TEST_CASE("a squad comes to rest round an autopilot that stands guard on a shore") {
  const std::string formation = GENERATE("ring", "line", "wedge", "column");
  const std::string y = GENERATE("0.3", "0.4", "0.5", "0.6");
  CAPTURE(formation, y);
  auto battle =
      stage_with_player({}, {paint("{rect: [0.6, 0, 1, 1], water: true}"), "formation=" + formation,
                             "squad={melee: 1, archer: 1, healer: 1, mage: 1}",
                             "player={pilot: careful, at: [0.65, " + y + "]}"});
  check_comes_to_rest(battle);
}

TEST_CASE("a slot in water moves to the shore, and the squad rests there too") {
  const std::string formation = GENERATE("ring", "line", "wedge", "column");
  const std::string y = GENERATE("0.3", "0.4", "0.5", "0.6");
  CAPTURE(formation, y);
  auto battle =
      stage_with_player({}, {paint("{rect: [0.6, 0, 1, 1], water: true}"), "formation=" + formation,
                             "squad={melee: 1, archer: 1, healer: 1, mage: 1}",
                             script("{time: 0, move_to: [0.65, " + y + "]}")});
  check_comes_to_rest(battle);
  const Island& island = *battle.world().island;
  for (UnitId id = 1; id <= 4; ++id) {
    CHECK_FALSE(island.cells[island.locate(battle.unit(id).post).cell].water);
    CHECK(gap_between(battle, 0, id) < length(battle.unit(id).slot) + 0.01F);
  }
}

}  // namespace
}  // namespace skerry
