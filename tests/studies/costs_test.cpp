// Sheets in studies; budgets and duels.
#include <set>
#include "studies/workshop.hpp"

namespace skerry {
namespace {

// Each deals three times its damage to the next. Gravel is a weak rock.
constexpr std::string_view kCycle =
    R"(Name,Attack,HP,Damage,Cooldown,Cost,Tags,Bonus.blade,Bonus.sheet,Bonus.stone
Rock,strike,90,10,1,2,stone,20,,
Paper,strike,90,10,1,2,sheet,,,20
Scissors,strike,90,10,1,2,blade,,20,
Gravel,strike,20,2,1,2,stone,,,
)";

TEST_CASE("duels finds a planted rock-paper-scissors") {
  const Workshop shop;
  shop.write("units.csv", kCycle);
  shop.write("game.yaml", "{tables: {roles: units.csv}, tick_rate: 20}");
  const auto study = shop.json("balance duels game.yaml --runs 30 -o d.html -o d.csv -o d.md");
  CHECK(study["cycles"] == nlohmann::json::parse(R"([["paper", "rock", "scissors"]])"));
  for (const char* role : {"rock", "paper", "scissors"}) {
    CHECK(study["roles"][role]["mix"]["mean"].get<double>() == Approx(1.0 / 3).margin(0.01));
    CHECK(study["roles"][role]["dominated_by"].empty());
  }
  CHECK(study["roles"]["gravel"]["mix"]["high"] == 0);
  CHECK_THAT(study["roles"]["gravel"]["dominated_by"].dump(), has_text("rock"));
  for (const auto& duel : study["duels"]) {
    if (duel["role"] != "rock" || duel["against"] == "gravel") continue;
    const int hits = duel["against"] == "scissors" ? 3 : 9;
    CHECK(duel["hits_to_kill"]["mean"] == hits);
    CHECK(duel["time_to_kill"]["mean"].get<double>() == Approx(hits - 1).margin(0.06));
    CHECK(duel["counters"] == (hits == 3));
  }
  CHECK_THAT(shop.read("d.csv"), has_text("\nrock,scissors,equal_cost,1,"));
}

constexpr std::string_view kPrices =
    " --set roles.hero.cost=2 --set roles.melee.cost=3 --set roles.clown.cost=5";

TEST_CASE("a budget buys every squad to which nobody can be added, and shows what is mispriced") {
  const Workshop shop;
  const auto study = shop.json("balance matchups squad.yaml --budget 7 --runs 40 --metric margin" +
                               std::string(kPrices));
  std::set<std::string> squads;
  for (const auto& squad : study["squads"]) squads.insert(squad["squad"].dump());
  // By cost: 2+2+2, 2+2+3, 3+3 and 2+5.
  CHECK(squads.size() == 4);
  CHECK(study["squads"][0]["squad"]["hero"] == 3);
  CHECK(study["squads"][0]["cost"] == 6);
  CHECK(study["squads"][3]["beaten_by"].is_number());
  CHECK(study["roles"]["hero"]["underpriced"] == true);
  CHECK(study["roles"]["clown"]["overpriced"] == true);
  CHECK(study["roles"]["clown"]["useless"] == false);
  CHECK_THAT(shop.run("balance matchups squad.yaml --budget 1" + std::string(kPrices)).err,
             has_text("the cheapest role costs 2"));
}

TEST_CASE("too many squads are raced, and the leaders play the study's own seeds") {
  const Workshop shop;
  const auto study = shop.json(
      "balance matchups squad.yaml --roles hero,melee,clown,archer,healer --squad-size 1..5 --runs "
      "30 --metric margin");
  REQUIRE(study["squads"].size() == 5 + 15 + 35 + 70 + 126);
  const auto& best = study["squads"][0];
  CHECK(best["squad"].value("hero", 0) >= 3);
  CHECK(best["dropped_out"] == false);
  CHECK(study["squads"].back()["dropped_out"] == true);
  const auto alone =
      shop.json("balance run squad.yaml --runs 30 --set 'squad=" + best["squad"].dump() + "'");
  CHECK(best["metrics"]["margin"]["mean"].get<double>() ==
        Approx(alone["metrics"]["margin"]["mean"].get<double>()));
}

struct SheetShop : Workshop {
  SheetShop() {
    write("units.csv", "Name;Damage;Range (m);Notes\r\nGuard;6,5;1,5;\"a; b\"\r\n");
    write("game.yaml", "{extends: even.yaml, tables: {roles: units.csv}}");
  }
};

TEST_CASE("tune writes the user's own sheet, which then gives the confirming runs") {
  const SheetShop shop;
  const std::string tune =
      "balance tune game.yaml --runs 200 --target win_rate=0.4..0.7 --table-out tuned.csv --vary ";
  const auto study = shop.json(tune + "roles.guard.damage=4.5..14.5:1");
  std::string damage = study["values"]["roles.guard.damage"].dump();
  std::ranges::replace(damage, '.', ',');
  CHECK(damage != "6,5");
  CHECK(shop.read("tuned.csv") ==
        "Name;Damage;Range (m);Notes\r\nGuard;" + damage + ";1,5;\"a; b\"\r\n");
  CHECK_THAT(shop.run(tune + "roles.guard.damage=4..9 --set roles.guard.damage=5").err,
             has_text("gives it too"));
  CHECK_THAT(shop.run(tune + "power.enemy=0.5..2").err, has_text("none of the `tables`"));
  shop.must("mv tuned.csv units.csv");
  CHECK(shop.json("balance run game.yaml --runs 200")["hash"] ==
        study["scenarios"][0]["summary"]["hash"]);
}

TEST_CASE("a store and a baseline notice a changed sheet, and a replay needs none") {
  const SheetShop shop;
  const std::string run = "balance run game.yaml --runs 100 --store store";
  const auto before = shop.json(run);
  shop.must(
      "balance check game.yaml --baseline b.json --update --runs 100 && simrun game.yaml --record "
      "a.replay");
  shop.write("units.csv", "Name,Damage\nGuard,30\n");
  CHECK(shop.json(run)["hash"] != before["hash"]);
  CHECK(shop.run("balance check game.yaml --baseline b.json").status == 1);
  CHECK(shop.run("rm units.csv && simrun --verify a.replay").status == 0);
}

TEST_CASE("--vary takes a share of today's value, and metres") {
  const SheetShop shop;
  const auto [values, wanted] = GENERATE(table<std::string, std::string>({
      {"damage=±20%", "5.2 5.85 6.5 7.15 7.8 "},
      {"damage=+-20%:20%", "5.2 6.5 7.8 "},
      {"range=1m..2m:0.5m", "1 1.5 2 "},
  }));
  std::string found;
  const auto study =
      shop.json("balance sweep game.yaml --runs 2 --vary 'roles.guard." + values + "'");
  for (const auto& point : study["points"]) {
    found += point["values"].front().dump() + ' ';
  }
  CHECK(found == wanted);
}

}  // namespace
}  // namespace skerry
