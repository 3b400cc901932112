// Each steering behaviour alone, then collisions and paths. After one tick, a `boid` has the
// velocity that it wants, so that velocity over `kBoidSpeed` is the weighted sum.
#include "support/stage.hpp"

namespace skerry {
namespace {

const Piece kBoid = ours("boid", 0.5).as("charge");

Vec2 first_wish(const std::vector<Piece>& pieces, const Sets& sets) {
  return stage(pieces, sets).run_ticks(1).unit(0).velocity * (1 / kBoidSpeed);
}

Approx share(double value) { return about(value, 1e-4); }

TEST_CASE("separation fades linearly to 0 at its radius") {
  const Sets sets{"roles.boid={separation_radius: 0.02, steering: {separation: 1}}"};
  CHECK(first_wish({kBoid, ours("dummy", 0.512)}, sets).x == share(-0.4));
  CHECK(first_wish({kBoid, ours("dummy", 0.515)}, sets).x == share(-0.25));
  CHECK(first_wish({kBoid, ours("dummy", 0.52)}, sets).x == share(0));
  CHECK(first_wish({kBoid, theirs("dummy", 0.512)}, sets).x == share(0));
}

TEST_CASE("a behaviour is no longer than 1, however many cause it") {
  const Sets sets{"roles.boid={separation_radius: 0.04, steering: {separation: 0.5}}"};
  // Five allies at half the radius would make 2.5.
  CHECK(first_wish({kBoid, ours("dummy", 0.52).times(5)}, sets).x == share(-0.5));
}

TEST_CASE("separation can be less near enemies") {
  const Sets sets{"roles.boid.separation_radius=0.02",
                  "roles.boid.steering={separation: 1, separation_near_enemies: 0.4}"};
  // An opponent at half of vision leaves it halfway between 0.4 and 1.
  CHECK(first_wish({kBoid, ours("dummy", 0.512), theirs("dummy", 0.5, 0.54)}, sets).x ==
        share(-0.4 * 0.7));
}

TEST_CASE("cohesion is the offset to the centre of the allies in sight, over vision") {
  const Vec2 wish =
      first_wish({kBoid, ours("dummy", 0.56), ours("dummy", 0.5, 0.54), ours("dummy", 0.419)},
                 {"roles.boid.steering.cohesion=1"});
  CHECK(wish.x == share(0.03 / 0.08));
  CHECK(wish.y == share(0.02 / 0.08));
}

TEST_CASE("alignment matches the mean velocity of the allies in sight, as it was before the tick") {
  auto battle =
      stage_with_player({ours("boid", 0.55).as("charge"), ours("dummy", 0.6)},
                        {"roles.boid.steering.alignment=1", script("{time: 0, keys: s}")});
  CHECK(battle.run_ticks(1).unit(1).velocity.y == 0);
  // Units steer in every second tick.
  CHECK(battle.run_ticks(2).unit(1).velocity.y == about((0.08 + 0) / 2 * kBoidSpeed / 0.06));
}

TEST_CASE("avoid_enemies fades linearly to 0 at the optimal range, and is full in reposition") {
  const Sets sets{"roles.boid={attack: shot, range: 0.08, optimal_range: 0.06}",
                  "roles.boid.steering.avoid_enemies=0.8"};
  CHECK(first_wish({kBoid, theirs("dummy", 0.56)}, sets).x == share(0));
  CHECK(first_wish({kBoid, theirs("dummy", 0.545)}, sets).x == share(-0.8 * 0.25));
  CHECK(first_wish({kBoid, theirs("dummy", 0.529)}, sets).x == share(-0.8));
}

TEST_CASE("retreat makes for the far side of an ally, and only in that state") {
  const Sets sets{"roles.boid.steering.retreat=0.5"};
  const Piece foe = theirs("dummy", 0.54);
  const Piece ally = ours("dummy", 0.41);
  const Vec2 wish = first_wish({kBoid.at_health(0.2), foe, ally}, sets);
  CHECK(wish.x == share(-0.5));
  CHECK(wish.y == share(0));
  CHECK(length(first_wish({kBoid, foe, ally}, sets)) == 0);
}

TEST_CASE("the behaviours add up by weight, and the sum is capped at length 1") {
  const std::vector pieces{kBoid, theirs("dummy", 0.9), ours("dummy", 0.5, 0.54)};
  const Vec2 gentle = first_wish(pieces, {"roles.boid.steering={attack: 0.3, cohesion: 0.8}"});
  CHECK(gentle.x == share(0.3));
  CHECK(gentle.y == share(0.8 * 0.5));
  const Vec2 strong = first_wish(pieces, {"roles.boid.steering={attack: 3, cohesion: 8}"});
  CHECK(strong.x == share(0.6));  // (3, 4) / 5
  CHECK(strong.y == share(0.8));
}

TEST_CASE("velocity closes on the wish at the role's agility") {
  auto battle =
      stage({kBoid, theirs("dummy", 0.9)}, {"roles.boid={agility: 12, steering: {attack: 1}}"});
  // Thirty times a second, the difference is divided by 1 + 12 / 30.
  CHECK(battle.run_ticks(1).unit(0).velocity.x == about(0.06 * (1 - 1 / 1.4)));
  CHECK(battle.run_ticks(2).unit(0).velocity.x == about(0.06 * (1 - 1 / 1.4 / 1.4)));
}

TEST_CASE("follow seeks the slot") {
  auto battle =
      stage_with_player({}, {"squad={boid: 1}", "roles.boid.steering.follow=0.5",
                             "abilities.dash.distance=0.1", script("{time: 0, ability: true}")});
  CHECK(battle.run_ticks(1).unit(1).velocity.x == about(0.5 * kBoidSpeed));
}

TEST_CASE("avoid_water brakes a unit that walks at the shore") {
  const auto slowest_approach = [](const std::string& weight) {
    auto battle = stage({kBoid, theirs("dummy", 0.9)},
                        {paint("{rect: [0.6, 0, 0.7, 1], water: true}"), "roles.boid.agility=12",
                         "roles.boid.steering={attack: 1, avoid_water: " + weight + "}"});
    const Island& island = *battle.world().island;
    REQUIRE(run_until(battle, 5, [&] {
      return island.cells[island.locate(battle.unit(0).position + Vec2{0.002F, 0}).cell].water;
    }));
    return battle.unit(0).velocity.x;
  };
  CHECK(slowest_approach("0") == about(0.06));
  CHECK(slowest_approach("1") < 0.05);
}

TEST_CASE("an attacker closes to its optimal range and rests there") {
  const auto final_gap = [](const Sets& sets) {
    auto battle = stage({kBoid, theirs("dummy", 0.65)},
                        Sets{"roles.boid={range: 0.08, steering: {attack: 2}}"} + sets);
    CHECK(length(battle.run_seconds(6).unit(0).velocity) == 0);
    return gap_between(battle, 0, 1);
  };
  constexpr double kSlack = 5e-4;  // A wish that weak is none.
  CHECK(final_gap({"roles.boid.optimal_range=0.07"}) == about(0.07, kSlack));
  CHECK(final_gap({}) == about(0.8 * 0.08, kSlack));
  CHECK(final_gap({"roles.boid.attack=shot"}) == about(0.85 * 0.08, kSlack));
  CHECK(final_gap({"roles.boid.optimal_range=0.09"}) == about(0.8 * 0.08, kSlack));
  // In forest it sees only 0.048.
  CHECK(final_gap({"roles.boid.optimal_range=0.07", paint_all("biome: taiga")}) ==
        about(0.8 * 0.048, kSlack));
}

TEST_CASE("a ranged enemy kites, and a healer goes to the injured") {
  auto kiting = stage({theirs("enemy_ranged", 0.5).as("charge"), ours("dummy", 0.52)});
  CHECK(gap_between(kiting.run_seconds(4), 0, 1) == about(0.85 * 0.06, 0.005));

  // Its slot is 0.025 east of the player, which is 0.075 from the patient.
  auto healing = stage_with_player({ours("dummy", 0.6).at_health(0.5)}, {"squad={healer: 1}"});
  CHECK(healing.run_seconds(2).totals(1).healing == 5);
}

TEST_CASE("of two who stand and overlap, one who can walk gives way; if alike, both do") {
  auto unlike = stage_with_player({theirs("dummy", 0.506)});
  CHECK(unlike.run_ticks(1).unit(0).position.x == about(0.496));
  CHECK(unlike.unit(1).position.x == about(0.506));

  auto alike = stage({ours("dummy", 0.5), theirs("dummy", 0.506)});
  CHECK(alike.run_ticks(1).unit(0).position.x == about(0.498));
  CHECK(alike.unit(1).position.x == about(0.508));
}

TEST_CASE("one who stands is not shoved along") {
  auto battle = stage_with_player({theirs("enemy_melee", 0.52)},
                                  {"roles.player.damage=0", script("{time: 0, keys: d}")});
  CHECK(gap_to(battle.run_seconds(2), 1, {0.52F, 0.5F}) == 0);
}

TEST_CASE("one who presses against another does not shake, at any tick rate") {
  const std::string rate = "tick_rate=" + std::to_string(GENERATE(20, 60, 120));
  auto player = stage_with_player({theirs("dummy", 0.51)},
                                  {rate, "roles.player.damage=0", script("{time: 0, keys: d}")});
  // Its range is too short for it ever to arrive.
  auto charger = stage({ours("melee", 0.5).as("charge"), theirs("dummy", 0.51)},
                       {rate, "roles.melee.range=0.005"});
  for (int tick = 1; tick <= 24; ++tick) {
    CAPTURE(rate, tick);
    CHECK(gap_between(player.run_ticks(1), 0, 1) == about(0.01));
    CHECK(gap_between(charger.run_ticks(1), 0, 1) > 0.01 - 1e-5);
  }
}

TEST_CASE("all the pushes are worked out before any is applied") {
  auto battle = stage({ours("dummy", 0.492), ours("dummy", 0.5), ours("dummy", 0.508)});
  battle.run_ticks(1);
  CHECK(battle.unit(0).position.x == about(0.491));
  CHECK(battle.unit(1).position.x == about(0.5));
  CHECK(battle.unit(2).position.x == about(0.509));
}

TEST_CASE("a tick's pushes move a unit by one contact distance at most") {
  // Ten who overlap it by 0.008 would push it 0.04.
  auto battle = stage({ours("dummy", 0.5), ours("dummy", 0.498).times(10)});
  CHECK(battle.run_ticks(1).unit(0).position.x == about(0.51));
}

TEST_CASE("sleepers are not pushed") {
  auto battle = stage({theirs("dummy", 0.5).as("camp").times(2), ours("dummy", 0.1)});
  CHECK(gap_between(battle.run_seconds(1), 0, 1) == 0);
}

TEST_CASE("units that start on one point move apart") {
  auto pair = stage({ours("dummy", 0.5).times(2)});
  CHECK(gap_between(pair.run_ticks(1), 0, 1) == about(0.01));

  // On a shore, where half of them would be pushed into the sea.
  constexpr UnitId kCount = 20;
  auto heap =
      stage({ours("dummy", 0.7).times(kCount)}, {paint("{rect: [0.6, 0, 1, 1], water: true}")});
  heap.run_seconds(3);
  float closest = kInfinity;
  for (UnitId id = 0; id < kCount; ++id) {
    CHECK_FALSE(stands_in_water(heap, id));
    for (UnitId other = 0; other < id; ++other) {
      closest = std::min(closest, gap_between(heap, id, other));
    }
  }
  CHECK(closest == about(0.01, 1e-4));
}

TEST_CASE("whoever has water between itself and its goal takes a path round it") {
  const std::string bay = paint(
      "{rect: [0.55, 0.3, 0.62, 0.7], water: true}, {rect: [0.4, 0.3, 0.62, 0.37], water: true}, "
      "{rect: [0.4, 0.63, 0.62, 0.7], water: true}");
  // Out of the bay and round one arm is 0.164 + 0.07 + 0.22 + 0.269 = 0.723. The limits allow a
  // quarter more, for the ragged shore.
  SECTION("a charge") {
    auto battle = stage({ours("melee", 0.5).as("charge"), theirs("dummy", 0.8)}, {bay});
    CHECK(run_until(battle, 0.9 / 0.07, [&] { return hp_lost(battle, 1) > 0; }));
    CHECK(battle.unit(0).distance > 0.65);
  }
  SECTION("the player, and the squad after it") {
    auto battle = stage_with_player({}, {bay, script("{time: 0, move_to: [0.8, 0.5]}"),
                                         "squad={melee: 1, archer: 1, healer: 1, mage: 1}"});
    CHECK(run_until(battle, 0.9 / 0.08, [&] { return gap_to(battle, 0, {0.8F, 0.5F}) < 1e-4F; }));
    battle.run_seconds(10);
    for (UnitId id = 1; id <= 4; ++id) CHECK(gap_between(battle, 0, id) < 0.04F);
  }
}

}  // namespace
}  // namespace skerry
