// `skill`, `islands`, --pilots and --bot.
#include "studies/workshop.hpp"

namespace skerry {
namespace {

// The player and a guard trade blows of 10 on the same beat, and neither can move.
constexpr std::string_view kStandoff = R"(
island: {shape: flat, cells: 64}
tick_rate: 20
player: {at: [0.5, 0.5]}
squad: {}
abilities: {dash: {distance: 0}}
roles:
  player: {hp: 100, damage: 10, cooldown: 0.1, speed: 0, range: 0.05}
  guard: {attack: strike, hp: 25, damage: 2.5, cooldown: 0.1, speed: 0, range: 0.05}
groups: {post: {at: [0.52, 0.5], spawn_radius: 0, behavior: hold, units: {guard: 1}}}
)";

TEST_CASE("skill finds the power at which a fight turns, and says that no skill goes into it") {
  const Workshop shop;
  shop.write("standoff.yaml", kStandoff);
  const auto study = shop.json("balance skill standoff.yaml --runs 20 -o skill.html -o skill.csv");
  REQUIRE(study["pilots"].size() == 3);
  CHECK(study["pilots"][2]["pilot"] == "expert");
  for (const auto& pilot : study["pilots"]) {
    // At power 4 the two are equal, and both fall. Just under it, both still take ten blows or
    // more.
    CHECK(pilot["metrics"]["win_rate"]["mean"] == 1);
    CHECK(pilot["break_even"]["low"] <= 4);
    CHECK(pilot["break_even"]["high"] >= 4);
    CHECK(pilot["break_even"]["mean"].get<double>() == Approx(4).epsilon(0.03));
  }
  CHECK(study["restrictions"].size() == 3);
  for (const char* exploit : {"almost unhurt", "by standing still", "by one plan throughout",
                              "Skill makes no difference", "Watch seed"}) {
    CHECK_THAT(study["warnings"].dump(), has_text(exploit));
  }
  CHECK_THAT(shop.read("skill.html"), has_text("Wins against the enemy"));
  CHECK_THAT(shop.read("skill.csv"), has_text("\nexpert,20,break_even,"));
  CHECK_THAT(shop.run("balance skill even.yaml").err, has_text("player: none"));
}

TEST_CASE("skill ranks the pilots of a real fight, and gives the same from shards") {
  const Workshop shop;
  const std::string command = "balance skill squad.yaml --runs 24";
  const auto study = shop.json(command);
  CHECK(study["pilots"][0]["break_even"]["high"].get<double>() <
        study["pilots"][2]["break_even"]["low"].get<double>());
  CHECK_THAT(study["warnings"].dump(), !has_text("no difference"));
  for (const char* shard : {"0/2", "1/2"}) shop.must(command + " --store store --shard " + shard);
  CHECK(shop.json(command + " --store store") == study);
  CHECK_THAT(shop.run(command + " --store store").err, has_text("The store had all"));
}

TEST_CASE(
    "--pilots gives a verdict for each, and names a change that helps one and hurts another") {
  const Workshop shop;
  shop.write("game/standoff.yaml", std::string(kStandoff) + "combat: {damage_spread: 0.2}\n");
  // The guard is disarmed, but the new ability costs its user dear, and `novice` never presses it.
  shop.write("change.yaml",
             "abilities: {pact: {range: 0.1, damage: 1, then: price}, price: {target: self, "
             "damage: 50}}\n"
             "player: {ability: pact, novice: {ability_skill: 0}}\nroles: {guard: {damage: 0}}\n");
  const std::string pilots = " --pilots novice,careful --runs 30 --set power.enemy=2";
  const auto study = shop.json("balance compare game/standoff.yaml --with change.yaml" + pilots);
  REQUIRE(study["differences"].size() == 2);
  CHECK(study["differences"][1]["pilot"] == "careful");
  CHECK(study["differences"][1]["verdict"] == "shifted");
  CHECK_THAT(study["warnings"].dump(), has_text("helps novice, but hurts careful"));

  const std::string check = "balance check game --baseline baseline.json";
  shop.must(check + " --update" + pilots);
  CHECK(shop.json(check + " --set power.enemy=2")["scenarios"].size() ==
        1);  // Nor is the other missing.
  const auto changed = shop.json(check + pilots + " --set @change.yaml", 1);
  CHECK(changed["scenarios"].size() == 2);
  CHECK_THAT(changed["warnings"].dump(), has_text("helps novice, but hurts careful"));
}

TEST_CASE("islands picks those that meet the target, and reports each as `run` would") {
  const Workshop shop;
  shop.write("isle.yaml",
             "{island: {cells: 256}, tick_rate: 20, player: {pilot: reckless}, camps: {count: 1, "
             "min_size: 4, max_size: 14}}");
  const auto study = shop.json(
      "balance islands isle.yaml --islands 1..30 --target win_rate=0.9..1 --top 3 --runs 40 -o "
      "picks.png -o picks.html");
  REQUIRE(study["islands"].size() == 3);
  for (const auto& pick : study["islands"]) {
    CHECK(pick["metrics"]["win_rate"]["mean"] >= 0.9);
    CHECK(pick["hash"] == shop.json("balance run isle.yaml --runs 40 --set island.seed=" +
                                    pick["island_seed"].get<std::string>())["hash"]);
  }
  CHECK(study["search_battles"] < 30 * 148);  // Clear misses were dropped.
  CHECK(study["island_share"]["low"] > 0.2);  // The island has the camp's size.
  CHECK(shop.read("picks.png").substr(1, 3) == "PNG");
  CHECK(shop.json("balance islands isle.yaml --islands 1..3 --target time=1000.. --runs 5",
                  1)["islands"]
            .empty());
}

TEST_CASE("--bot plays battle after battle in a process for each thread, and nothing is stored") {
  const Workshop shop;
  const std::string bot = R"( --bot 'echo >>starts; exec python3 "$SOURCE/docs/examples/bot.py"')";
  const auto summary =
      shop.json("balance run squad.yaml --runs 12 -j 2 --store store --each runs.csv" + bot);
  CHECK(summary["pilot"] == "external");
  CHECK(shop.read("starts").size() <= 2);
  shop.must(R"(python3 "$SOURCE/docs/examples/bot.py" simrun squad.yaml --seed 9 -o one.json)");
  CHECK_THAT(shop.read("runs.csv"), has_text(nlohmann::json::parse(shop.read("one.json"))["hash"]));
  const std::string idle = R"( --bot "sed -un '/\"outcome\"/!s/.*/{}/p'")";
  CHECK(shop.json("balance run squad.yaml --runs 12 --store store" + idle)["hash"] !=
        summary["hash"]);
  CHECK(shop.json("balance compare squad.yaml --with power.enemy=0.2 --runs 4" +
                  idle)["variants"][1]["pilot"] == "external");
  CHECK(shop.json("balance sweep squad.yaml --vary power.enemy=1,2 --runs 2" + idle)["points"]
            .size() == 2);
}

TEST_CASE("A bot that dies, hangs or babbles is named") {
  const Workshop shop;
  const auto [bot, cause] = GENERATE(table<std::string, std::string>({
      {"read line; exit 7", "ended with status 7 at tick 0 of seed 1"},
      {"no-such-program", "status 127"},
      {"sleep 60", "for 0.3 s"},
      {"read line; echo hello; sleep 60", "expected one JSON object"},
  }));
  const Output output = shop.run(
      "balance run squad.yaml --runs 3 -j 1 -o out.json --bot-timeout 0.3 --bot '" + bot + "'");
  CHECK(output.status == 2);
  CHECK_THAT(output.err, has_text(cause));
  CHECK_FALSE(std::filesystem::exists(shop.path("out.json")));
}

}  // namespace
}  // namespace skerry
