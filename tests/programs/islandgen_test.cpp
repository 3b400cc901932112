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
  CHECK(box.must("ffprobe -v error -show_entries stream=width,height -of csv=p=0 maps/7.png") ==
        "101,101\n");
  CHECK_THAT(box.must("islandgen --seed 7"), has_text(island.at("hash")));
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
  box.must("for j in 1 2 7; do islandgen --size 200 -j $j -o $j.png; done");
  CHECK((box.read("1.png") == box.read("2.png")));
  CHECK((box.read("1.png") == box.read("7.png")));
}

TEST_CASE("islandgen hands the islands that it finds to files and to balance") {
  const Sandbox box;
  const std::string search =
      "islandgen --seeds 1..60 --where 'camps>=13' --top 3 --by tour:asc --size 64 --json "
      "--sheet sheet.png -o found.txt -o found.csv -o found.md -o '{seed}.svg' -j ";
  const Output output = box.run("mkdir one many; cd one && " + search + "1 && cd ../many && " +
                                search + "5 >/dev/null");
  REQUIRE(output.status == 0);
  CHECK(box.run("diff -r one many").status == 0);
  const Json islands = Json::parse(output.out).at("islands");
  REQUIRE(islands.size() == 3);
  const auto rows = split(box.read("one/found.csv"), '\n');
  const auto columns = split(rows.at(0), ',');
  std::string seeds;
  for (std::size_t i = 0; i < islands.size(); ++i) {
    const std::string seed = islands[i].at("seed");
    seeds += seed + '\n';
    CHECK(islands[i] == only_island(box.run("islandgen --json --seed " + seed)));
    CHECK_THAT(box.read("one/" + seed + ".svg"), has_text("Island " + seed));
    const auto cells = split(rows.at(i + 1), ',');
    CHECK(cells.at(0) == seed);
    for (std::size_t c = 2; c < columns.size(); ++c) {
      CHECK(Json::parse(cells.at(c)) == islands[i].at("stats").at(columns[c]));
    }
  }
  CHECK(box.read("one/found.txt") == seeds);
  const Output batch = box.run("balance run --seeds @one/found.txt --set time_limit=1 --json");
  CHECK(Json::parse(batch.out).at("runs") == 3);
}

TEST_CASE("simrun fights on an island that islandgen saved as it does on its seed") {
  const Sandbox box;
  box.must("islandgen --seed 7 -o levels/seven.json");
  const std::string battle = "simrun --seed 7 --set time_limit=30 --json";
  Json saved = Json::parse(box.must(battle + " --set island.file=levels/seven.json"));
  saved["changes"].erase(1);
  CHECK((saved == Json::parse(box.must(battle))));
  const Output again = box.run("islandgen --set island.file=levels/seven.json -o copy.json");
  CHECK((box.read("copy.json") == box.read("levels/seven.json")));
  CHECK(again.out == box.must("islandgen --seed 7"));
  CHECK(box.run("islandgen --set island.file=copy.json -o copy.json").status == 2);
}

TEST_CASE("islandgen refuses bad input and leaves nothing behind") {
  const auto [flags, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"--size 8193", 2, "--size"},
      {"--size 0", 2, "--size"},
      {"-o map.jpg", 2, ".png or .json"},
      {"-o new/map.png", 2, "already"},
      {"--set island.shape=rund", 2, "round"},
      {"--layer height", 2, "elevation"},
      {"--where camps", 2, "put it in quotes"},
      {"--by tuor", 2, "did you mean 'tour'"},
      {"--seeds 1..3", 2, "put {seed} in its name"},
      {"--seeds 1..3 --top 1 -o '{seed}.csv'", 2, "one file for all the islands"},
      {"--seeds 1..3 --seed 2", 2, "takes no --seed"},
      {"--seeds 1..3 --set island.seed=4", 2, "island.seed=none"},
      {"--sheet sheet.jpg", 2, "--sheet"},
      {"-o a.tmj -o a.tileset.png", 2, "already"},
      {"--set island.cells=64 --set island.land=0.9", 2, "always sea"},
      {"--where 'camps>99' -o list.csv --sheet sheet.png", 1, "the nearest is seed 1"},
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

TEST_CASE("a Tiled map is exported again without harm to its painted tileset") {
  const Sandbox box;
  box.write("map.tileset.png", "art");
  box.must("islandgen --set island.cells=256 --tiles 8 -o map.tmj");
  CHECK_THAT(box.read("map.tmj"), has_text("map.tileset.png"));
  CHECK(box.read("map.tileset.png") == "art");
}

}  // namespace
}  // namespace skerry
