// Strikes, slams, heals, targeting, and what the statistics count.
#include "support/stage.hpp"

namespace skerry {
namespace {

TEST_CASE("each built-in role has its health, speed, attack, damage, range and cooldown") {
  struct Row {
    std::string role;
    double hp;
    double speed;
    std::string attack;
    double damage;
    double range;
    Tick cooldown;
  };
  const Row row = GENERATE(values<Row>({
      {"player", 150, 0.08, "strike", 20, 0.02, 30},
      {"melee", 120, 0.07, "strike", 18, 0.015, 48},
      {"archer", 80, 0.065, "shot", 12, 0.08, 72},
      {"mage", 60, 0.055, "blast", 25, 0.07, 180},
      {"enemy_melee", 60, 0.05, "strike", 10, 0.015, 60},
      {"enemy_ranged", 40, 0.04, "shot", 8, 0.06, 90},
  }));
  CAPTURE(row.role);
  auto battle = stage({ours(row.role, 0.5), theirs("dummy", 0.5 + row.range),
                       theirs(row.role, 0.1, 0.1).as("charge"), theirs(row.role, 0.9),
                       ours("dummy", 0.9, 0.501 + row.range)});
  battle.run_ticks(row.cooldown);
  CHECK(battle.unit(0).hp == row.hp);
  CHECK(hp_lost(battle, 1) == row.damage);
  const double still_to_gain = std::pow(1.4, -row.cooldown / 2);  // See the test of `agility`.
  CHECK(length(battle.unit(2).velocity) == about(row.speed * (1 - still_to_gain), 1e-4));
  CHECK(battle.totals(3).by_attack.uses == 0);
  CHECK(ticks_of(battle.run_ticks(1), EventType::attack, 0) == Ticks{1, 1 + row.cooldown});
  CHECK(names_in(battle, EventType::attack, 0).at(0) == row.attack);
}

TEST_CASE("a hit takes its damage less armour, but at least a tenth") {
  const auto hit = [](const std::string& armor) {
    auto battle =
        stage({ours("melee", 0.5), theirs("dummy", 0.512)}, {"roles.dummy.armor=" + armor});
    return hp_lost(battle.run_ticks(1), 1);
  };
  CHECK(hit("7") == 11);
  CHECK(hit("17") == about(1.8));
  CHECK(hit("100") == about(1.8));
}

TEST_CASE("damage spread is uniform within its share") {
  auto battle = stage({ours("melee", 0.5), theirs("dummy", 0.512)},
                      {"combat.damage_spread=0.5", "roles.melee.cooldown=0.001",
                       "roles.melee.damage=10", "roles.dummy.hp=100000"});
  std::array<int, 4> quarters{};
  for (const auto& hit : battle.run_ticks(2000).events(EventType::hit)) {
    ++quarters.at(static_cast<std::size_t>(std::floor((hit.amount.value() - 5) / 2.5)));
  }
  // Each quarter of 5 to 15 expects 500, with a standard deviation of 19.
  for (const int count : quarters) CHECK(count == about(500, 4 * 19));
}

TEST_CASE("a slam strikes every opponent near the attacker, and no ally") {
  auto battle = stage({theirs("mountain_boss", 0.5), ours("dummy", 0.52), ours("dummy", 0.47),
                       ours("dummy", 0.531), theirs("dummy", 0.5, 0.52)},
                      {"roles.mountain_boss={damage: 30, range: 0.025, blast_radius: 0.03}"});
  battle.run_ticks(1);
  CHECK(hp_lost(battle, 1) == 30);
  CHECK(hp_lost(battle, 2) == 30);  // Behind it, at the very edge.
  CHECK(hp_lost(battle, 3) == 0);   // Near the target, but not the attacker.
  CHECK(hp_lost(battle, 4) == 0);
}

TEST_CASE("a heal lands at once, within its range, and stops at full health") {
  auto battle = stage({ours("healer", 0.5), ours("dummy", 0.56).at_health(0.5),
                       ours("dummy", 0.439).at_health(0.1)});
  CHECK(battle.run_ticks(1).unit(1).hp == 505);
  CHECK(ticks_of(battle.run_ticks(250), EventType::heal) == Ticks{1, 121, 241});
  CHECK(battle.unit(2).hp == 100);

  auto strong =
      stage({ours("healer", 0.5), ours("melee", 0.52).at_health(0.5)}, {"roles.healer.heal=100"});
  CHECK(strong.run_ticks(1).unit(1).hp == 120);
  CHECK(strong.metric("healing") == 60);
}

TEST_CASE("hits in one tick are credited in order of id, and the excess is overkill") {
  auto battle = stage({ours("melee", 0.488), ours("melee", 0.512), ours("melee", 0.5, 0.512),
                       theirs("dummy", 0.5).at_health(0.025)});
  battle.run_ticks(1);
  // Three hits of 18 on 25 hit points.
  const std::array dealt{18, 7, 0};
  for (UnitId id = 0; id < dealt.size(); ++id) {
    CHECK(battle.totals(id).damage_dealt == dealt.at(id));
    CHECK(battle.totals(id).overkill == 18 - dealt.at(id));
    CHECK(battle.totals(id).kills == (id == 1 ? 1 : 0));
  }
  CHECK(hp_lost(battle, 3) == 25);
}

TEST_CASE("targeting picks the nearest, the weakest or the biggest clump") {
  const auto target = [](const std::string& targeting) {
    auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.5, 0.54), theirs("skeleton", 0.43),
                         theirs("dummy", 0.5, 0.45).at_health(0.1), theirs("dummy", 0.56, 0.475),
                         theirs("dummy", 0.57), theirs("dummy", 0.56, 0.525)},
                        {"roles.archer.targeting=" + targeting, "roles.skeleton.hp=25"});
    return first_target(battle.run_ticks(1), 0);
  };
  CHECK(target("nearest") == 1);
  CHECK(target("weakest") == 2);  // 25 of 25 is fewer hit points than 100 of 1000.
  CHECK(target("clump") == 5);    // 0.027 from both of its neighbours, who are 0.05 apart.
}

TEST_CASE("ties in targeting go to the nearer, then to the lower id") {
  const std::string targeting = GENERATE("nearest", "weakest", "clump");
  CAPTURE(targeting);
  // Sixteenths and thirty-seconds are exact in floats.
  auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.5, 0.5625), theirs("dummy", 0.53125),
                       theirs("dummy", 0.46875)},
                      {"roles.archer.targeting=" + targeting});
  CHECK(first_target(battle.run_ticks(1), 0) == 2);
}

TEST_CASE("a unit attacks whoever is in range, though it sees a weaker one out of range") {
  auto battle =
      stage({ours("melee", 0.5), theirs("dummy", 0.55).at_health(0.1), theirs("dummy", 0.488)},
            {"roles.melee.targeting=weakest"});
  CHECK(first_target(battle.run_ticks(1), 0) == 2);
}

TEST_CASE("a boss is enraged below half health") {
  const Sets boss{"roles.mountain_boss={hp: 900, damage: 30, cooldown: 2, speed: 0.04}",
                  "roles.mountain_boss.enrage={damage: 1.5, speed: 1.25, cooldown: 0.75}"};
  const auto fight = [&](double health) {
    return stage({theirs("mountain_boss", 0.5).at_health(health), ours("dummy", 0.52),
                  theirs("mountain_boss", 0.1).at_health(health).as("charge")},
                 boss);
  };
  auto calm = fight(0.5);
  CHECK(ticks_of(calm.run_ticks(130), EventType::attack, 0) == Ticks{1, 121});
  CHECK(hp_lost(calm, 1) == 2 * 30);
  CHECK(calm.unit(2).velocity.x == about(0.04));

  auto enraged = fight(0.49);
  CHECK(ticks_of(enraged.run_ticks(130), EventType::attack, 0) == Ticks{1, 91});
  CHECK(hp_lost(enraged, 1) == 2 * 45);
  CHECK(enraged.unit(2).velocity.x == about(0.05));

  // The melee's first hit takes it from 459 to 441, after the boss's own first blow.
  auto provoked = stage({theirs("mountain_boss", 0.5).at_health(0.51), ours("melee", 0.515)}, boss);
  CHECK(hp_lost(provoked.run_ticks(121), 1) == 30 + 45);
}

TEST_CASE("a necromancer raises each fallen ally in range once, and never a skeleton") {
  const Sets sets{"roles.necromancer={range: 0.07, damage: 0}", "roles.skeleton.hp=25"};
  const auto kill_beside_necromancer = [&](const std::string& victim, double gap) {
    return stage({ours("melee", 0.488), theirs(victim, 0.5).at_health(0.1),
                  theirs("necromancer", 0.5 + gap)},
                 sets);
  };
  auto battle = kill_beside_necromancer("enemy_melee", 0.07);
  REQUIRE(battle.run_ticks(1).world().units.size() == 4);
  CHECK(battle.world().role_name(3) == "skeleton");
  CHECK(battle.unit(3).team == Team::enemy);
  CHECK(battle.unit(3).hp == 25);
  CHECK(gap_between(battle, 1, 3) == 0);
  CHECK(battle.run_seconds(5).totals(3).died_in == 97);  // Hits of 18 in ticks 49 and 97.
  CHECK(battle.world().units.size() == 4);

  CHECK(kill_beside_necromancer("enemy_melee", 0.071).run_seconds(1).world().units.size() == 3);
  CHECK(kill_beside_necromancer("skeleton", 0.05).run_seconds(1).world().units.size() == 3);
}

TEST_CASE("a necromancer raises no opponent, and nobody once it is dead") {
  auto opponent = stage({ours("dummy", 0.5).at_health(0.001), theirs("enemy_melee", 0.512),
                         theirs("necromancer", 0.54), ours("dummy", 0.1)});
  CHECK_FALSE(opponent.run_seconds(1).unit(0).alive());
  CHECK(opponent.world().units.size() == 4);

  auto together = stage({ours("mage", 0.45), theirs("enemy_melee", 0.5).at_health(0.1),
                         theirs("necromancer", 0.515).at_health(0.01)});
  CHECK(together.run_seconds(1).totals(0).kills == 2);
  CHECK(together.world().units.size() == 3);
}

}  // namespace
}  // namespace skerry
