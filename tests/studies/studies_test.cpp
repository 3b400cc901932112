#include "studies/workshop.hpp"

namespace skerry {
namespace {

double mean_in(const nlohmann::json& summary, const std::string& metric) {
  return summary.at("metrics").at(metric).at("mean");
}

}  // namespace

TEST_CASE("--precision gives the interval asked for, from the batch that --runs would give") {
  const Workshop shop;
  const auto [flags, metric, half_width] = GENERATE(table<std::string, std::string, double>(
      {{"--precision 0.03", "win_rate", 0.03},
       {"--precision 0.02 --metric margin", "margin", 0.02}}));
  auto picked = shop.json("balance run even.yaml -j 3 " + flags);
  const double reach = picked["metrics"][metric]["high"].get<double>() - mean_in(picked, metric);
  CHECK(reach <= half_width * 1.1);
  CHECK(reach > half_width * 0.7);
  CHECK(picked["precision"]["metric"] == metric);
  picked.erase("precision");
  auto counted = shop.json("balance run even.yaml -j 1 --runs " + picked["runs"].dump());
  for (const char* key : {"warnings", "command"}) picked[key] = counted[key];
  CHECK(picked == counted);
}

TEST_CASE("compare pairs the seeds, and its commands show a flip") {
  const Workshop shop;
  shop.write("it's.yaml", "roles: {guard: {hp: 45, damage: 9}}");
  const auto result = shop.json(
      R"(balance compare even.yaml --runs 600 --with "it's.yaml" --with roles.mage.hp=1 --with roles.guard.hp=60.001)");
  const auto& differences = result["differences"];
  REQUIRE(differences.size() == 3);
  CHECK(differences[0]["verdict"] == "shifted");
  CHECK(differences[1]["verdict"] == "identical");
  CHECK(differences[1]["flipped"].empty());
  CHECK(differences[2]["verdict"] == "equivalent");
  for (const std::string metric : {"win_rate", "draw_rate", "time", "damage_dealt"}) {
    CHECK(mean_in(differences[0], metric) ==
          Approx(mean_in(result["variants"][1], metric) - mean_in(result["variants"][0], metric)));
  }
  CHECK(differences[0]["metrics"]["win_rate"]["high"] < 0);

  shop.must(
      R"(balance run even.yaml --runs 600 --each a.csv; balance run even.yaml --set "@it's.yaml" --runs 600 --each b.csv)");
  const auto before = split(shop.read("a.csv"), '\n');
  const auto after = split(shop.read("b.csv"), '\n');
  std::vector<std::string> flipped;
  for (std::size_t i = 1; i < before.size(); ++i) {
    if (split(before[i], ',')[1] != split(after[i], ',')[1]) flipped.push_back(std::to_string(i));
  }
  CHECK(differences[0]["flipped"] == flipped);
  CHECK(shop.json(differences[0]["commands"][0])["outcome"] == "win");
  CHECK(shop.json(differences[0]["commands"][1])["outcome"] != "win");
}

TEST_CASE("a comparison of too few runs is inconclusive, and says how many it needs") {
  const Workshop shop;
  shop.write("other.yaml", "{extends: even.yaml, seed: 99, roles: {guard: {hp: 60.001}}}");
  const auto result =
      shop.json("balance compare even.yaml other.yaml --runs 10 --tolerance margin=1");
  CHECK(result["variants"][1]["first_seed"] == "1");
  CHECK(result["differences"][0]["metrics"]["margin"]["tolerance"] == 1);
  const auto single = shop.json("balance compare even.yaml other.yaml --runs 1")["differences"][0];
  CHECK(single["verdict"] == "inconclusive");
  CHECK(single["metrics"]["time"]["low"].is_null());

  // The same fight but for where they start: no shift, yet ten runs cannot rule one out.
  const auto few =
      shop.json("balance compare duel.yaml --with 'groups.ours.at=[0.501, 0.5]' --runs 10");
  CHECK(few["differences"][0]["verdict"] == "inconclusive");
  const std::string enough = few["differences"][0]["runs_to_settle"].dump();
  CHECK(shop.json("balance compare duel.yaml --with 'groups.ours.at=[0.501, 0.5]' --runs " +
                  enough)["differences"][0]["verdict"] == "equivalent");
}

TEST_CASE("each point of a sweep is the batch that --set would give") {
  const Workshop shop;
  const auto result = shop.json(
      "balance sweep - <even.yaml --runs 20 --vary roles.guard.hp=50..70:10 --vary "
      "roles.guard.targeting=nearest,weakest --vary 'groups.ours.at=[0.48, 0.5],[0.4, 0.5]' -o "
      "s.csv");
  REQUIRE(result["points"].size() == 12);
  auto point = result["points"][7];
  CHECK(point["values"] == nlohmann::json{{"roles.guard.hp", 60},
                                          {"roles.guard.targeting", "weakest"},
                                          {"groups.ours.at", "[0.4, 0.5]"}});
  point.erase("values");
  auto alone = shop.json(
      "balance run - <even.yaml --runs 20 --set roles.guard.hp=60 --set "
      "roles.guard.targeting=weakest "
      "--set 'groups.ours.at=[0.4, 0.5]'");
  alone.erase("command");
  CHECK(point == alone);
  CHECK_THAT(shop.read("s.csv"), has_text("\n60,weakest,\"[0.4, 0.5]\",20,win_rate,"));
}

TEST_CASE("a point with no room for any enemy does not end a sweep") {
  const auto result = Workshop().json(
      "balance sweep --set time_limit=1 --set island.cells=512 --runs 3 --vary island.size=0.1,1 "
      "-o s.html -o s.csv");
  CHECK(result["points"][0]["runs"] == 0);
  CHECK(result["points"][1]["runs"] > 0);
  CHECK_THAT(result["warnings"].dump(), has_text("no island had room"));
}

TEST_CASE("sensitivity gives an unused field 0, and one that only reshuffles the luck about 0") {
  const auto fields = Workshop().json(
      "balance sensitivity even.yaml --samples 128 --vary roles.guard.hp=40..80 --vary "
      "roles.mage.hp=1..99 "
      "--vary 'groups.ours.at=[0.48, 0.5],[0.56, 0.5],[0.52, 0.46],[0.52, 0.54]'")["fields"];
  CHECK(fields["roles.guard.hp"]["first"]["mean"] > 0.8);
  CHECK(fields["roles.guard.hp"]["total"]["mean"] > 0.8);
  const nlohmann::json zero{{"mean", 0}, {"low", 0}, {"high", 0}};
  CHECK(fields["roles.mage.hp"] ==
        nlohmann::json{{"first", zero}, {"total", zero}, {"unused", true}});
  CHECK(fields["groups.ours.at"]["unused"] == false);
  CHECK(fields["groups.ours.at"]["total"]["mean"] < 0.05);
}

TEST_CASE("tune finds the least change, and its file reloads to the confirmed battles") {
  // Four hits of 18 fell 60 hit points in 2.42 s. Three hits take 1.62 s, and need a damage of 20.
  const Workshop shop;
  const auto result = shop.json(
      "balance tune duel.yaml --vary roles.melee.damage=10..40:0.5 --vary roles.mage.hp=1..99 "
      "--target time=1.6 "
      "--set roles.enemy_melee.damage=9 --seed 5 --runs 4 -o new/tuned.yaml");
  CHECK(result["values"] == nlohmann::json{{"roles.melee.damage", 20}, {"roles.mage.hp", 60}});
  auto reloaded =
      shop.json("cd / && balance run '" + shop.path("new/tuned.yaml").string() + "' --runs 4");
  reloaded["scenario"] = "duel";
  reloaded["changes"] = {"roles.enemy_melee.damage=9", "roles.melee.damage=20"};
  reloaded.erase("command");
  CHECK(reloaded == result["scenarios"][0]["summary"]);
  CHECK_THAT(shop.read("new/tuned.yaml"), has_text("extends: \"../duel.yaml\"\n"));
  CHECK(shop.must("grep -v '^#' new/tuned.yaml").size() < 150);
}

TEST_CASE("tune meets each scenario's `expect`, with whole numbers where they are due") {
  const Workshop shop;
  shop.write("a.yaml", "{extends: even.yaml, expect: {runs: 300, win_rate: {min: 0.85}}}");
  shop.write("b.yaml",
             "{extends: a.yaml, roles: {guard: {armor: 1}}, expect: {margin: {min: 0.3}}}");
  const auto result = shop.json(
      "balance tune a.yaml b.yaml --vary groups.ours.units.guard=1..9 --vary "
      "roles.guard.damage=5..15 --runs 300 -o t/tuned.yaml");
  CHECK(result["values"]["groups.ours.units.guard"].is_number_integer());
  CHECK(result["values"]["groups.ours.units.guard"] <= 5);
  CHECK(result["files"] == nlohmann::json{"t/tuned.yaml", "t/tuned-b.yaml"});
  const auto check = shop.json("balance check t");
  CHECK(check["scenarios"][0]["summary"]["hash"] == result["scenarios"][1]["summary"]["hash"]);
}

TEST_CASE("a scenario from standard input is tuned into a file that stands alone") {
  const Workshop shop;
  const auto result = shop.json(
      "balance tune - <duel.yaml --vary roles.melee.damage=10..40 --target time=..2 --runs 2 -o "
      "t.yaml");
  CHECK(result["values"]["roles.melee.damage"] == 20);
  CHECK(shop.json("rm duel.yaml && balance run t.yaml --runs 2")["hash"] ==
        result["scenarios"][0]["summary"]["hash"]);
}

TEST_CASE("a stated tolerance is not widened by the interval") {
  // No count of 9 runs is within 0.01 of a half, and the interval of 4 or 5 holds it.
  const Workshop shop;
  const auto result = shop.json(
      "balance tune even.yaml --vary roles.guard.hp=59..61 --runs 9 "
      "--target win_rate=0.5 --tolerance win_rate=0.01",
      1);
  CHECK(result["scenarios"][0]["targets"]["win_rate"]["met"] == false);
}

TEST_CASE("tune says when the scenarios' own values would do, and names namesakes' files") {
  const Workshop shop;
  shop.write("x/duel.yaml", "{extends: ../duel.yaml, roles: {melee: {damage: 30}}}");
  const auto result = shop.json(
      "balance tune duel.yaml x/duel.yaml --vary roles.melee.damage=10..40 "
      "--target time=..9 --runs 2 -o 't-{scenario}.yaml'");
  CHECK_THAT(result["warnings"].dump(), has_text("Today's values meet the targets"));
  CHECK(result["files"] == nlohmann::json{"t-duel.yaml", "t-x-duel.yaml"});
}

TEST_CASE("an unreachable target exits 1, with the nearest that was found") {
  const Workshop shop;
  const std::string command =
      "balance tune duel.yaml --vary roles.melee.cooldown=0.5..1 --target time=0.2 --runs 2";
  const auto result = shop.json(command, 1);
  CHECK(result["met"] == false);
  CHECK(result["values"]["roles.melee.cooldown"] == 0.5);
  CHECK_THAT(shop.run(command).out,
             has_text("NOT MET. The nearest that was found is roles.melee.cooldown=0.5."));
}

TEST_CASE("matchups ranks every squad, and points out dominant and useless roles") {
  const Workshop shop;
  shop.write("harder.yaml", "{extends: squad.yaml, groups: {foes: {units: {enemy_melee: 9}}}}");
  const auto result = shop.json(
      "balance matchups squad.yaml harder.yaml --squad-size 2 --roles 'Hero, melee,clown' --runs "
      "100");
  REQUIRE(result["squads"].size() == 6);
  CHECK(result["squads"][0]["squad"] == nlohmann::json{{"hero", 2}});
  CHECK(result["squads"][5]["squad"] == nlohmann::json{{"clown", 2}});
  CHECK(result["roles"]["hero"]["dominant"] == true);
  CHECK(result["roles"]["clown"]["useless"] == true);
  CHECK(
      mean_in(result["squads"][0]["scenarios"]["harder"], "win_rate") ==
      mean_in(shop.json("balance run harder.yaml --set 'squad={hero: 2}' --runs 100"), "win_rate"));
}

TEST_CASE("a study that would take hours says so at the start") {
  const Output output = Workshop().run(
      "balance sweep even.yaml --vary roles.guard.hp=1..50 --runs 1e9 2>log & "
      "for i in $(seq 300); do grep -q hours log && break; sleep 0.1; done; kill $!; wait; cat "
      "log");
  CHECK_THAT(output.out, has_text("the 50,000,000,000 battles will take about"));
}

TEST_CASE("a sweep names the field that changes no battle") {
  const std::string notes = Workshop()
                                .json(
                                    "balance sweep even.yaml --vary roles.mage.hp=1,2 --vary "
                                    "roles.guard.hp=50,60 --runs 2")["warnings"]
                                .dump();
  CHECK_THAT(notes, has_text("roles.mage.hp changed no battle"));
  CHECK_THAT(notes, !has_text("roles.guard.hp"));
}

TEST_CASE("a field that only scores the same fight differently has changed the battles") {
  // No enemy falls in a second, so the same final state is a timeout or a win.
  const Workshop shop;
  const std::string flags = " duel.yaml --set time_limit=1 --runs 2 ";
  CHECK_THAT(
      shop.json("balance sweep" + flags + "--vary objective=clear,survive")["warnings"].dump(),
      !has_text("changed no battle"));
  CHECK(shop.json("balance compare" + flags +
                  "--with objective=survive")["differences"][0]["changed"] == 2);
  CHECK(shop.json("balance sensitivity" + flags +
                  "--samples 8 --vary objective=clear,survive")["fields"]["objective"]["unused"] ==
        false);
}

TEST_CASE("a variant keeps the default camps, and compare lists the fields that differ") {
  const Workshop shop;
  shop.write("wave.yaml",
             "triggers: {wave: {when: {time: 9}, spawn: {in: plain, units: {mage: 1}}}}");
  const std::string flags = " --set time_limit=1 --set island.cells=2048 --runs 2 ";
  const auto enemies = [](const nlohmann::json& summary) {
    return mean_in(summary, "enemies_alive");
  };
  const auto result =
      shop.json("balance compare --with wave.yaml --with roles.archer.hp=7" + flags);
  const auto& variants = result["variants"];
  REQUIRE(enemies(variants[0]) > 1);
  CHECK(enemies(variants[1]) == enemies(variants[0]));
  REQUIRE(result["differences"][0]["fields"].size() == 1);
  CHECK_THAT(result["differences"][0]["fields"][0]["path"].get<std::string>(),
             has_text("triggers"));
  CHECK(result["differences"][1]["fields"] ==
        nlohmann::json::parse(R"([{"path": "roles.archer.hp", "before": 80, "after": 7}])"));

  // The same changes as --set flags give the same battles; the file alone has no camps.
  std::string sets;
  for (const std::string change : variants[1]["changes"]) sets += " --set " + change;
  CHECK(shop.json("balance run --runs 2" + sets)["hash"] == variants[1]["hash"]);
  CHECK(shop.json("simrun wave.yaml --dump-config")["camps"]["count"] == 0);

  const auto sweep = shop.json(
      "balance sweep --vary 'groups.den={in: plain, units: {mage: 1}},{in: plain, units: {mage: "
      "2}}'" +
      flags);
  CHECK(enemies(sweep["points"][1]) == enemies(variants[0]) + 2);
}

TEST_CASE("studies of several variants warn that an island lacked a terrain") {
  const std::string study =
      GENERATE("compare --with roles.guard.hp=9", "sweep --vary roles.guard.hp=8,9");
  const auto result =
      Workshop().json("balance " + study + " even.yaml --set zones.bog.in=swamp --runs 2");
  CHECK_THAT(result["warnings"].dump(),
             has_text("In 4 of the 4 runs, the island lacked the terrain of zones.bog"));
}

TEST_CASE("tune finds the same least change in a range of any width") {
  // Three hits fell 60 hit points from a damage of 20 up.
  const std::string range = GENERATE("0..50", "0..1000", "0..1000000");
  CHECK(Workshop().json(
            "balance tune duel.yaml --target time=..2 --runs 2 --vary roles.melee.damage=" +
            range)["values"]["roles.melee.damage"] == 20);
}

TEST_CASE("a rate's precision may be a percentage") {
  CHECK(Workshop().json("balance run even.yaml --precision 7%")["precision"]["half_width"] == 0.07);
}

}  // namespace skerry
