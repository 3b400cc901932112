// tests/formats/ has a file of each format that users store, as a release wrote it. Every later
// release must open them, so they are never edited or made again.
#include "os/json.hpp"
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
  REQUIRE(box.run("simrun \"$SOURCE/tests/formats/scenario-1.json\" --dump-config -o out.json")
              .status == 0);
  check_keeps(stored_json("scenario-1.json"), Json::parse(box.read("out.json")));
}

TEST_CASE("an island of format 1 opens whole") {
  const Sandbox box;
  REQUIRE(box.run("islandgen --set \"island.file=$SOURCE/tests/formats/island-1.json\" -o out.json")
              .status == 0);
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
  if (result["rules"] == stored_json("baseline-1.json")["rules"]) {
    CHECK(result["scenarios"][0]["verdict"] == "identical");
  }
}

TEST_CASE("a replay of format 1 plays again to the bit, unless `rules` has gone up") {
  const Output run =
      Sandbox().run("simrun --verify \"$SOURCE/tests/formats/replay-1.replay\" --json");
  CAPTURE(run.err);
  const Json result = Json::parse(run.out);
  const bool has_new_rules = result["after"]["rules"] != result["before"]["rules"];
  CHECK((result["identical"] == true || has_new_rules));
}

}  // namespace skerry
