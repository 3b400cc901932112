// Triggers, placement by terrain, and events.
#include "support/stage.hpp"

namespace skerry {
namespace {

// The melee kills group b in tick 1, and group c in tick 49.
TestBattle two_kills(const Sets& sets) {
  return stage({ours("melee", 0.5), theirs("dummy", 0.511).at_health(0.01).as("camp"),
                theirs("dummy", 0.487).at_health(0.01).as("camp")},
               sets + Sets{paint("{circle: [0.5, 0.5, 0.1], biome: swamp}")});
}

Ticks firings(const std::string& when) {
  auto battle = two_kills({"zones.hill={at: [0.5, 0.5], capture_time: 1}",
                           "triggers.reward={when: {" + when + "}, perk: rally}"});
  return ticks_of(battle.run_seconds(3), EventType::trigger);
}

TEST_CASE("a trigger fires once, in the tick that its condition comes true") {
  CHECK(firings("time: 2") == Ticks{121});
  CHECK(firings("camps_cleared: 1") == Ticks{1});
  CHECK(firings("camps_cleared: 2") == Ticks{49});
  CHECK(firings("defeated: b") == Ticks{1});
  CHECK(firings("defeated: c") == Ticks{49});
  CHECK(firings("defeated: swamp") == Ticks{49});
  CHECK(firings("defeated: forest").empty());
  CHECK(firings("captured: hill") == Ticks{49 + 59});
}

TEST_CASE("a group that the last kill brings in must be cleared too") {
  auto battle = two_kills({"objective=clear",
                           "triggers.boss={when: {defeated: c}, spawn: {at: [0.5, 0.512], "
                           "spawn_radius: 0, health: 0.01, units: {dummy: 1}}}",
                           "triggers.loot={when: {defeated: boss}, perk: rally}"});
  CHECK(ending_of(battle.run_to_end()) == "win: cleared");
  CHECK(ticks_of(battle, EventType::trigger) == Ticks{49, 97});
  CHECK(battle.world().tick == 97);
}

TEST_CASE("a recruit joins the squad in its slot, under the squad's command and perks") {
  auto battle = stage_with_player({theirs("dummy", 0.58)},
                                  {"squad={healer: 1}", "commands.normal={damage: \"+1\"}",
                                   "perks.sharp={set: {archer.damage: \"*2\"}}",
                                   "triggers.help={when: {time: 0}, recruit: archer}"});
  REQUIRE(battle.run_ticks(1).world().units.size() == 4);
  CHECK(gap_to(battle, 3, {0.525F, 0.5F}) < 1e-5F);  // In front, where the healer was.
  CHECK(hp_lost(battle.run_seconds(1), 2) == 12 * 2 + 1);
}

TEST_CASE("a perk from a trigger counts from the next tick") {
  auto battle = stage({ours("melee", 0.5), theirs("dummy", 0.512)},
                      {"perks.sharp={active: false, set: {melee.damage: \"+2\"}}",
                       "triggers.first={when: {time: 0.8}, perk: sharp}",
                       "triggers.again={when: {time: 1}, perk: sharp}"});
  CHECK(hp_lost(battle.run_ticks(97), 1) == 18 + 18 + 20);
}

TEST_CASE("a group placed `in` a terrain stands in the largest reachable stretch of it") {
  // The largest swamp of all is across the water.
  const auto battle = stage_with_player(
      {},
      {paint("{rect: [0.1, 0.1, 0.2, 0.2], biome: swamp}, {rect: [0.1, 0.6, 0.3, 0.9], biome: "
             "swamp}, {rect: [0.8, 0, 1, 1], biome: swamp}, {rect: [0.7, 0, 0.8, 1], water: true}"),
       "groups.crypt={in: swamp, units: {dummy: 1}}"});
  CHECK(battle.group("crypt").home.position.x == about(0.2, 0.1));
  CHECK(battle.group("crypt").home.position.y == about(0.75, 0.15));
  CHECK(list_misplaced(battle.world()).empty());
}

TEST_CASE("on an island without that terrain, it takes the cell most like it") {
  const auto battle = stage_with_player({}, {paint("{circle: [0.2, 0.8, 0.05], elevation: 0.5}"),
                                             "groups.peak={in: mountain, units: {dummy: 1}}"});
  CHECK(distance(battle.group("peak").home.position, {0.2F, 0.8F}) <= 0.05F);
  CHECK(list_misplaced(battle.world()) == Words{"groups.peak"});
}

TEST_CASE("recruits who join in one tick each start in a slot of their own") {
  auto battle = stage_with_player({theirs("dummy", 0.9)},
                                  {"triggers.a={when: {time: 0.1}, recruit: archer}",
                                   "triggers.b={when: {time: 0.1}, recruit: archer}"});
  REQUIRE(run_until(battle, 1, [&] { return battle.world().units.size() == 4; }));
  const auto from_the_start = stage_with_player({}, {"squad.archer=2"});
  CHECK(gap_between(battle, 2, 3) == about(gap_between(from_the_start, 1, 2)));
}

TEST_CASE("the events of a battle come in the order of the tick's systems") {
  auto battle = stage_with_player(
      {theirs("dummy", 0.545).as("camp").at_health(0.015), ours("healer", 0.45).at_health(0.5)},
      {"objective=clear", "zones.hill={at: [0.5, 0.5], capture_time: 0.01}",
       "triggers.loot={when: {defeated: a}, perk: rally}",
       script("{time: 0, command: spread, ability: true}")});
  Words types;
  for (const Event& event : battle.run_ticks(1).world().events) {
    types.emplace_back(name_of(event.type));
  }
  CHECK(types == Words{"command", "ability", "wake", "state", "state", "state", "attack", "attack",
                       "heal", "hit", "death", "cleared", "trigger", "capture", "end"});

  const auto hit = battle.events(EventType::hit).at(0);
  CHECK(hit.unit == 0);
  CHECK(hit.target == 1);
  CHECK(hit.amount == 15);  // What was really lost, of the player's 20.
  CHECK(battle.events(EventType::death).at(0).unit == 1);
  CHECK(names_in(battle, EventType::cleared) == Words{"a"});
  CHECK(names_in(battle, EventType::end) == Words{"win"});
}

}  // namespace
}  // namespace skerry
