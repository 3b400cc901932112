// tests/formats/ has a file of each format that users store, as a release wrote it. Every later
// release must open them, so they are never edited or made again.
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

Json stored_json(const std::string& name) {
  return Json::parse(read_bytes(source_path("tests/formats/" + name)));
}

// Later releases may add keys, but must keep each that was stored.
void check_keeps(const Json& stored, const Json& today) {
  const Json values = today.flatten();
  const Json wanted = stored.flatten();
  for (const auto& [path, value] : wanted.items()) {
    CAPTURE(path);
    CHECK(values.value(path, Json()) == value);
  }
}

}  // namespace

TEST_CASE("a scenario of format 1, with every key spelled out, opens whole") {
  const Sandbox box;
  box.must("simrun \"$SOURCE/tests/formats/scenario-1.json\" --dump-config -o out.json");
  const Scenario dumped = load_scenario({box.path("out.json"), {}, {}});
  check_keeps(stored_json("scenario-1.json"), Json::parse(scenario_as_json(dumped)));
}

TEST_CASE("an island of format 1 opens whole") {
  const Sandbox box;
  box.must("islandgen --set \"island.file=$SOURCE/tests/formats/island-1.json\" -o out.json");
  const Json stored = stored_json("island-1.json");
  const Json today = Json::parse(box.read("out.json"));
  for (const char* part : {"size", "start", "cells", "corners", "rivers"}) {
    CHECK(today[part] == stored[part]);
  }
  REQUIRE(today["camps"].size() == stored["camps"].size());
  CHECK(today["camps"][0]["units"] == stored["camps"][0]["units"]);
}

TEST_CASE("a baseline of format 1 opens, and is compared with") {
  const Output run = Sandbox().run(
      "cd \"$SOURCE/tests/formats\" && "
      "balance check skirmish.yaml --baseline baseline-1.json --fail-on missing,new --json");
  CAPTURE(run.err);
  REQUIRE(run.status == 0);
  const Json result = Json::parse(run.out);
  REQUIRE(result["scenarios"].size() == 1);
  CHECK(result["scenarios"][0]["verdict"].is_string());
  CHECK(result["scenarios"][0]["verdict"] != "identical");
  CHECK_THAT(result["warnings"].dump(),
             has_text("The rules have changed: the baseline was recorded under rules 1"));
}

TEST_CASE("a replay of rules 1 keeps its result, and --verify says that the rules have changed") {
  const std::string verify = "simrun --verify \"$SOURCE/tests/formats/replay-1.replay\"";
  const Output text = Sandbox().run(verify);
  CHECK(text.status == 1);
  CHECK(text.out.starts_with("The rules have changed: the replay was recorded under rules 1"));

  const Json result = Json::parse(Sandbox().run(verify + " --json").out);
  CHECK(result["identical"] == false);
  CHECK(result["before"]["rules"] == 1);
  CHECK(result["before"]["outcome"] == "win");
  CHECK(result["before"]["ticks"] == 180);
  CHECK(result["before"]["hash"] == "7d26c541abd5e087");
}

// The sums are of the pixels that release b1158d4 drew.
TEST_CASE("a replay of rules 1 draws as it did") {
  const auto [time, sum] = GENERATE(table<std::string, std::string>({
      {"0.5", "80604bdd58b361e0fc63e3968236500a"},
      {"2", "a32fbd74ecd1bc97bbd734f451d651f5"},
      {"4", "bb82f502950b88805634d1095117e44b"},
  }));
  const Output run = Sandbox().run(
      "render-frames \"$SOURCE/tests/formats/replay-1.replay\" --size 640x360 --overlay all --at " +
      time + " -o frame.png && ffmpeg -i frame.png -f md5 -");
  CAPTURE(time, run.err);
  CHECK_THAT(run.out, has_text(sum));
}

}  // namespace skerry
