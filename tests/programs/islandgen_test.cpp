#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

Json only_island(const Output& output) {
  REQUIRE(output.status == 0);
  const Json json = Json::parse(output.out);
  CHECK(json.at("format") == 1);
  REQUIRE(json.at("islands").size() == 1);
  return json["islands"][0];
}

TEST_CASE("islandgen writes a map and an export, named for the seed") {
  const Sandbox box;
  const Json island = only_island(
      box.run("islandgen --seed 7 --size 101 -o 'maps/{seed}.png' -o 'maps/{seed}.json' --json"));
  CHECK(island.at("seed") == "7");
  CHECK(island.at("stats").at("cells") == 4096);
  CHECK(island["stats"].at("land").get<double>() == Approx(0.45).margin(0.001));
  CHECK(island["stats"].at("rivers") == 12);
  CHECK(box.list() == std::vector<std::string>{"maps", "maps/7.json", "maps/7.png"});
  CHECK(Json::parse(box.read("maps/7.json")).at("camps").size() == island["stats"].at("camps"));
  CHECK(box.run("ffprobe -v error -show_entries stream=width,height -of csv=p=0 maps/7.png").out ==
        "101,101\n");
  CHECK_THAT(box.run("islandgen --seed 7").out, has_text(island.at("hash")));
}

TEST_CASE("islandgen gives the island that a scenario pins, whatever the seed") {
  const Sandbox box;
  const Json pinned = only_island(box.run("islandgen --json --seed 1 --set island.seed=9"));
  CHECK(pinned == only_island(box.run("islandgen --json --seed 9")));
  CHECK(pinned.at("hash") != only_island(box.run("islandgen --json --seed 1")).at("hash"));
}

TEST_CASE("islandgen needs no enemy") {
  const Sandbox box;
  for (const std::string change :
       {"camps.count=0", "island.shape=flat", "camps.activation_radius=2"}) {
    CAPTURE(change);
    CHECK(only_island(box.run("islandgen --json --set " + change)).at("stats").at("camps") == 0);
  }
}

TEST_CASE("islandgen draws the same bytes on any number of threads") {
  const Sandbox box;
  REQUIRE(box.run("for j in 1 2 7; do islandgen --size 200 -j $j -o $j.png; done").status == 0);
  CHECK((box.read("1.png") == box.read("2.png")));
  CHECK((box.read("1.png") == box.read("7.png")));
}

TEST_CASE("islandgen refuses bad input and leaves nothing behind") {
  const auto [flags, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"--size 8193", 2, "--size"},
      {"--size 0", 2, "--size"},
      {"-o map.jpg", 2, ".png or .json"},
      {"-o new/map.png", 2, "already"},
      {"--set island.shape=rund", 2, "round"},
      {"missing.yaml", 2, "missing.yaml"},
      {"-o /dev/null/map.png", 3, "/dev/null"},
  }));
  CAPTURE(flags);
  const Sandbox box;
  const Output output = box.run("islandgen -o new/map.png " + flags);
  CHECK(output.status == status);
  CHECK_THAT(output.err, has_text(cause));
  CHECK(box.list().empty());
}

}  // namespace
}  // namespace skerry
