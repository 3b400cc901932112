// Patrols, territories, charges and holders, and the tactic `leader`.
#include "support/stage.hpp"

namespace skerry {
namespace {

bool is_cell_edge(const Mesh& mesh, Point2 from, Point2 to) {
  const auto corner = static_cast<CornerId>(std::ranges::find(mesh.corners, from) -  //
                                            mesh.corners.begin());
  return corner < mesh.corner_count() &&
         std::ranges::any_of(mesh.corner_links[corner],
                             [&](CornerId next) { return mesh.corners[next] == to; });
}

// Checks that group a walks its whole loop, and returns how far the first member strays from it.
float walk_one_lap(TestBattle& battle) {
  const Group& patrol = battle.group("a");
  const std::vector<Point2>& route = patrol.route;
  const auto after = [&](std::size_t i) { return route[(i + 1) % route.size()]; };
  REQUIRE(route.size() > 6);
  double lap = 0;
  for (std::size_t i = 0; i < route.size(); ++i) {
    CHECK(is_cell_edge(battle.world().mesh(), route[i], after(i)));
    lap += distance(route[i], after(i));
  }
  REQUIRE(run_until(battle, 10, [&] { return patrol.next_stop == 2; }));
  float strayed = 0;
  CHECK(run_until(battle, 2 * lap / 0.04, [&] {
    const Point2 at = battle.unit(0).position;
    float off = kInfinity;
    for (std::size_t i = 0; i < route.size(); ++i) {
      off = std::min(off, distance(at, nearest_on_segment(at, route[i], after(i))));
    }
    strayed = std::max(strayed, off);
    return patrol.next_stop == 1;
  }));
  return strayed;
}

const Piece kPatrol = theirs("enemy_melee", 0.3, 0.3).as("patrol");
const Piece kBystander = ours("dummy", 0.95, 0.95);
const std::string kRoute = "groups.a.route=[[0.3, 0.3], [0.5, 0.3], [0.4, 0.5]]";

TEST_CASE("a patrol walks its given loop along cell edges") {
  auto battle = stage({kPatrol, kBystander}, {kRoute});
  CHECK(walk_one_lap(battle) < 0.005F);
  for (const Point2 stop : {Point2{0.3F, 0.3F}, Point2{0.5F, 0.3F}, Point2{0.4F, 0.5F}}) {
    // Cells are 1 / 32 across.
    CHECK(std::ranges::any_of(battle.group("a").route,
                              [&](Point2 corner) { return distance(corner, stop) < 1.0F / 32; }));
  }
}

TEST_CASE("a patrol without a route makes a loop round its home, clear of water") {
  const std::string tactic = GENERATE("swarm", "leader");
  auto battle = stage({kPatrol, kBystander}, {"groups.a.units={enemy_melee: 3, enemy_ranged: 2}",
                                              "groups.a.tactic=" + tactic,
                                              paint("{circle: [0.4, 0.3, 0.04], water: true}")});
  CHECK(walk_one_lap(battle) < 0.03F);
  for (const Point2 corner : battle.group("a").route) {
    CHECK(distance(corner, {0.3F, 0.3F}) < 0.2F);
  }
}

TEST_CASE("a patrol fights what it sees, then resumes") {
  auto battle = stage({kPatrol, ours("dummy", 0.45, 0.25).at_health(0.02), kBystander}, {kRoute});
  REQUIRE(run_until(battle, 10, [&] { return !battle.unit(1).alive(); }));
  CHECK(run_until(battle, 10, [&] { return gap_to(battle, 0, {0.4F, 0.5F}) < 0.04F; }));
  CHECK(names_in(battle, EventType::state, 0) == Words{"follow", "attack", "follow"});
}

const std::string kTwoSwamps = paint(
    "{rect: [0.1, 0.1, 0.45, 0.6], biome: swamp}, {rect: [0.1, 0.7, 0.45, 0.9], biome: swamp}");
const Piece kWarden = theirs("enemy_melee", 0.4).as("territory");

TEST_CASE("a territory attacks any opponent on its stretch, and nobody else") {
  auto invaded = stage({kWarden, ours("dummy", 0.15, 0.15)}, {kTwoSwamps});
  // 0.43 - 0.015 at 0.05 x 0.85 takes 9.8 s.
  CHECK(run_until(invaded, 10.5, [&] { return hp_lost(invaded, 1) > 0; }));

  // One is in plain sight over the border, and one in another swamp.
  auto quiet = stage({kWarden, ours("dummy", 0.478), ours("dummy", 0.4, 0.8)}, {kTwoSwamps});
  CHECK(quiet.run_seconds(2).unit(0).distance == 0);
}

TEST_CASE("a territory stops at its border, and goes back") {
  auto battle = stage_with_player(
      {theirs("enemy_melee", 0.3).as("territory")},
      {kTwoSwamps, "player.at=[0.35, 0.5]", "roles.player={speed: 0.04, damage: 0, hp: 1000}",
       script("{time: 0, move_to: [0.55, 0.5]}")});
  const Island& island = *battle.world().island;
  float farthest = 0;
  CHECK_FALSE(run_until(battle, 10, [&] {
    farthest = std::max(farthest, battle.unit(1).position.x);
    return island.cells[island.locate(battle.unit(1).position).cell].terrain != Terrain::swamp;
  }));
  CHECK(farthest > 0.41F);
  CHECK(gap_to(battle, 1, {0.3F, 0.5F}) < 0.001F);
}

TEST_CASE("a patrol or a territory that is hit goes for an opponent whom it cannot see") {
  const std::string behavior = GENERATE("patrol", "territory");
  CAPTURE(behavior);
  auto battle = stage({theirs("enemy_melee", 0.2, 0.3).as(behavior), ours("archer", 0.7, 0.3)},
                      {kTwoSwamps, "roles.archer={range: 0.7, projectile_speed: 100, damage: 1}"});
  CHECK(battle.run_seconds(2).unit(0).velocity.x == about(0.05 * 0.85));
}

TEST_CASE("a charge goes for the nearest opponent however far, awake or asleep") {
  const auto heading = [](const std::string& behavior) {
    auto battle = stage({ours("melee", 0.5).as("charge"), theirs("dummy", 0.05),
                         theirs("dummy", 0.9).as(behavior)});
    return battle.run_seconds(1).unit(0).velocity.x;
  };
  CHECK(heading("hold") == about(0.07));
  CHECK(heading("camp") == about(0.07));
  CHECK(heading("ambush") == about(-0.07));
}

TEST_CASE("a holder never steers, but attacks what is in range") {
  auto battle = stage({ours("archer", 0.5).at_health(0.1), ours("dummy", 0.488),  //
                       theirs("dummy", 0.52)});
  CHECK(battle.run_seconds(1).unit(0).distance == 0);
  CHECK(hp_lost(battle, 2) == 12);
}

TEST_CASE("a group starts with the share `health` of its hit points") {
  const auto battle = stage({ours("melee", 0.5).at_health(0.25)});
  CHECK(battle.unit(0).hp == 30);
}

// The melee are units 1 to 3, and the heavies 4 and 5.
const Sets kWarband{"roles.heavy={extends: enemy_melee, hp: 200, speed: 0.03}",
                    "groups.a={units: {enemy_melee: 3, heavy: 2}, spawn_radius: 0.02}",
                    "groups.a.tactic=leader"};

TEST_CASE("the toughest member leads and goes for the player; a swarm goes for the nearest") {
  const std::vector pieces{theirs("enemy_melee", 0.8).as("charge"), ours("dummy", 0.95)};
  auto led = stage_with_player(pieces, kWarband);
  auto swarm = stage_with_player(pieces, kWarband + Sets{"groups.a.tactic=swarm"});
  CHECK(led.run_seconds(3).group("a").leader == 4);
  swarm.run_seconds(2);
  // All started between x = 0.78 and 0.82.
  for (UnitId id = 1; id <= 5; ++id) {
    CHECK(led.unit(id).position.x < 0.78F);
    CHECK(swarm.unit(id).position.x > 0.82F);
  }
}

TEST_CASE("the others orbit the leader until an opponent is near, and then rush") {
  auto battle = stage_with_player({theirs("enemy_melee", 0.8).as("charge")},
                                  kWarband + Sets{"roles.player={damage: 0, hp: 10000}"});
  const auto bearing = [&] {
    return normalized(battle.unit(1).position - battle.unit(4).position);
  };
  battle.run_seconds(3);
  const Vec2 before = bearing();
  battle.run_seconds(2.5);  // A quarter of an orbit.
  CHECK(cross(before, bearing()) * battle.world().handedness > 0.8F);
  for (const UnitId id : {1U, 2U, 3U}) CHECK(gap_between(battle, id, 4) == about(0.025, 0.01));

  battle.run_seconds(7);
  for (UnitId id = 1; id <= 4; ++id) CHECK(battle.totals(id).by_attack.uses > 0);
}

TEST_CASE("a follower who shoots leaves the orbit to kite") {
  auto battle =
      stage_with_player({theirs("enemy_melee", 0.7).as("charge")},
                        {"groups.a={units: {enemy_melee: 1, enemy_ranged: 1}, tactic: leader}",
                         "roles.player={damage: 0, hp: 10000}"});
  battle.run_seconds(10);
  CHECK(gap_between(battle, 0, 1) <= 0.015F);
  CHECK(gap_between(battle, 0, 2) == about(0.85 * 0.06, 0.005));
}

TEST_CASE("the next toughest takes over when the leader falls") {
  auto battle = stage_with_player(
      {theirs("enemy_melee", 0.8).as("charge"), ours("archer", 0.1)},
      {"groups.a={units: {enemy_melee: 2, enemy_ranged: 1, titan: 1}, tactic: leader}",
       "groups.a.at=[0.8, 0.8]", "roles.titan={extends: enemy_melee, hp: 200}",
       "roles.player={damage: 200, hp: 10000}", "roles.titan.speed=0.2"});
  CHECK(battle.run_ticks(1).group("a").leader == 4);
  REQUIRE(run_until(battle, 5, [&] { return !battle.unit(4).alive(); }));
  CHECK(battle.run_ticks(1).group("a").leader == 1);
}

}  // namespace
}  // namespace skerry
