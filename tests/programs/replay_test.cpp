#include <fmt/format.h>

#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// Our blows of 18 land in ticks 1, 49, 97 and 145, and their blows of 10 in 1, 61 and 121.
const std::string kRecordDuel =
    R"(simrun "$SOURCE/tests/cases/duel.yaml" --set island.cells=64 --record a.replay --json)";

Json json_from(const Sandbox& box, const std::string& command, int status = 0) {
  const Output output = box.run(command);
  CAPTURE(command, output.err);
  REQUIRE(output.status == status);
  return Json::parse(output.out);
}

TEST_CASE("--verify passes a replay, and with a change fails at its first effect") {
  const Sandbox box;
  const Json result = json_from(box, kRecordDuel);
  const Json same = json_from(box, "simrun --verify a.replay --json");
  CHECK(same.at("identical") == true);
  CHECK(same.at("first_difference") == nullptr);
  CHECK(same.at("after").at("hash") == result.at("hash"));

  const std::string changed = "simrun --verify a.replay --set roles.melee.damage=20";
  const Json other = json_from(box, changed + " --json", 1);
  CHECK(other.at("first_difference").at("tick") == 1);
  CHECK(other.at("first_difference").at("differences").at(1) ==
        Json::parse(R"({"part": "unit", "id": 1, "name": "enemy_melee", "field": "hp",
                        "before": 42, "after": 40})"));
  CHECK(other.at("after").at("ticks") == 97);
  CHECK_THAT(box.run(changed).out, has_text("tick 1, at 0.016 s: unit 0 (melee), damage_dealt"));
}

TEST_CASE("a replay verifies, and a dump warns, when the defaults pass a file's limits") {
  const Sandbox box;
  std::string yaml = "time_limit: 0.05\nisland: {shape: flat, cells: 64}\ngroups:\n";
  for (int i = 0; i < 11'000; ++i) {
    yaml += "  g" + std::to_string(i) + ": {in: plain, units: {enemy_melee: 1}}\n";
  }
  box.write("big.yaml", yaml);
  json_from(box, "simrun big.yaml --record a.replay --json");
  CHECK(json_from(box, "simrun --verify a.replay --json").at("identical") == true);
  CHECK_THAT(box.run("simrun big.yaml --dump-config -o a.yaml").err, has_text("will not load"));
  CHECK_THAT(box.run("simrun a.yaml --validate").err, has_text("200,000 nodes"));
  CHECK(box.must("simrun --dump-config 2>&1 >/dev/null").empty());
}

TEST_CASE("--verify with another roster leads with the role") {
  const Sandbox box;
  json_from(box, kRecordDuel);
  const Json other =
      json_from(box, "simrun --verify a.replay --set groups.ours.units.archer=1 --json", 1);
  CHECK(other.at("first_difference").at("differences").at(0) ==
        Json::parse(R"({"part": "unit", "id": 0, "name": "melee", "field": "role",
                        "before": "melee", "after": "archer"})"));
}

TEST_CASE("--resume gives the unbroken run's whole result, or another future") {
  const Sandbox box;
  const Json result = json_from(box, kRecordDuel + " --trace whole.csv");
  for (const std::string time : {"0", "1", "-0.5", "2.42"}) {
    CHECK(json_from(box, "simrun --resume a.replay --json --trace again.csv --at " + time) ==
          result);
    CHECK(box.read("again.csv") == box.read("whole.csv"));
  }
  const std::string stronger = "simrun --resume a.replay --set roles.melee.damage=30 --json --at ";
  CHECK(json_from(box, stronger + "1.6").at("ticks") == 97);
  CHECK(json_from(box, stronger + "1.61").at("ticks") == 145);
}

TEST_CASE("--resume says when it leaves out a later change") {
  const Sandbox box;
  json_from(box, kRecordDuel);
  json_from(box,
            "simrun --resume a.replay --at 1 --set roles.melee.damage=30 --record b.replay --json");
  const std::string again = "simrun --resume b.replay --set roles.melee.hp=200 --at ";
  CHECK_THAT(box.run(again + "0.5").err, has_text("after that time are left out"));
  CHECK(box.must(again + "1.2 2>&1 >/dev/null").empty());
}

TEST_CASE("A replay needs none of the files that it was made from") {
  const Sandbox box;
  box.write("base.yaml", "{island: {file: level.json}, time_limit: 3}");
  box.write("mine.yaml", "extends: base.yaml");
  box.must(
      "islandgen --set island.cells=1024 -o level.json && simrun mine.yaml --record "
      "a.replay && rm level.json base.yaml mine.yaml");
  CHECK(box.run("simrun --verify a.replay").status == 0);
  box.write("patch.yaml", "roles: {player: {speed: 0.01}}");
  box.must(
      "simrun --resume a.replay --at 1 --set @patch.yaml --record b.replay && rm "
      "patch.yaml");
  CHECK(box.run("simrun --verify b.replay").status == 0);
  CHECK(box.run("render-frames a.replay --size 32x18 --at 1 -o a.png").status == 0);
}

TEST_CASE("--inspect gives a unit's state, target, timers, terrain and forces") {
  const Sandbox box;
  const std::string inspect = R"(simrun "$SOURCE/tests/cases/duel.yaml" --inspect )";
  const Json json = json_from(box, inspect + "0 --at 1 --json");
  const Json& unit = json.at("unit");
  CHECK(json.at("tick") == 60);
  CHECK(unit.at("state") == "attack");
  CHECK(unit.at("hp") == 110);
  CHECK(unit.at("target").at("id") == 1);
  CHECK(unit.at("timers").at("cooldown") == 0.6);  // The third blow is due at 1.6 s.
  CHECK(unit.at("ground").at("biome") == "grassland");
  CHECK(unit.at("ground").at("terrain") == "plain");
  CHECK(unit.at("forces").size() == 8);

  const std::string charging =
      inspect + "1 --at 0.1 --set 'groups.theirs={at: [0.56, 0.5], behavior: charge}'";
  CHECK(json_from(box, charging + " --json").at("unit").at("forces").at("attack")[0] == Approx(-2));
  CHECK_THAT(box.must(charging), has_text("-2.000") && has_text("avoid_water"));

  json_from(box, kRecordDuel);
  CHECK(json_from(box, "simrun --resume a.replay --inspect 1 --at -1 --json").at("tick") == 85);
}

TEST_CASE("simrun refuses what makes no sense with a replay, and leaves nothing behind") {
  const Sandbox box;
  json_from(box, kRecordDuel);
  box.write("cut.replay", box.read("a.replay").substr(0, 500));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--verify cut.replay", "cut.replay is truncated"},
      {"--verify none.replay", "cannot read none.replay"},
      {"--verify a.replay --trace t.csv", "--verify takes no"},
      {"other.yaml --verify a.replay", "its own scenario"},
      {"a.replay", "use --verify"},
      {"--resume a.replay", "--at"},
      {"--resume a.replay --at 3", "lasts only 2.41667 s"},
      {"--resume a.replay --at 1 --record a.replay", "already an input"},
      {"--resume a.replay --at 1 --seed 2 -o r.json", "seed cannot change"},
      {"--resume a.replay --at 1 --inspect 2 -o r.json", "from 0 to 1"},
      {"--set time_limit=1 --inspect 0 --at 2", "lasts only 1 s"},
      {"--record b.yaml", "must end in .replay"},
      {"--at 1", "--at goes with"},
  };
  for (const auto& [flags, cause] : cases) {
    CAPTURE(flags);
    const Output output = box.run("simrun " + flags);
    CHECK(output.status == 2);
    CHECK_THAT(output.err, has_text(cause));
    CHECK(box.list().size() == 2);
  }
}

TEST_CASE("A replay draws the very frames that its battle does") {
  const Sandbox box;
  const std::string scenario = R"("$SOURCE/tests/formats/skirmish.yaml" )";
  const std::string flags = " --size 240x160 --fps 7 --camera action --overlay all -o ";
  box.must("simrun " + scenario + "--record a.replay");
  box.must("render-frames " + scenario + flags + "live -j 1");
  box.must("render-frames a.replay --from 1" + flags + "replayed -j 3");
  for (int index = 0; index < 21; ++index) {
    CHECK(box.read(fmt::format("live/frame_{:06}.png", index + 7)) ==
          box.read(fmt::format("replayed/frame_{:06}.png", index)));
  }
  CHECK_THAT(box.run("render-frames a.replay --seed 2 -o x").err, has_text("--with"));
}

}  // namespace
}  // namespace skerry
