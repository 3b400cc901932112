// --store and --shard, as a user meets them.
#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// Short battles whose results vary, with a zone whose terrain the island lacks.
constexpr std::string_view kSkirmish = R"(
island: {shape: flat, cells: 64}
player: none
tick_rate: 10
combat: {damage_spread: 0.9}
zones: {bog: {in: swamp}}
groups:
  ours: {team: squad, at: [0.49, 0.5], behavior: charge, units: {melee: 1, healer: 1}}
  theirs: {at: [0.51, 0.5], behavior: charge, units: {enemy_melee: 3}}
expect: {win_rate: {min: 0}}
)";

struct StoreBox : Sandbox {
  StoreBox() { write("s.yaml", kSkirmish); }

  Output balance(const std::string& arguments) const {
    Output output = run("balance " + arguments);
    CAPTURE(arguments, output.err);
    REQUIRE(output.status == 0);
    return output;
  }

  std::vector<std::string> chunks() const {
    std::vector<std::string> files = list();
    std::erase_if(files, [](const std::string& name) { return !name.ends_with(".runs"); });
    return files;
  }
};

}  // namespace

TEST_CASE("sharded, stored or unbroken, a study gives the same bytes") {
  const std::string study =
      GENERATE("run s.yaml --runs 50 --each /dev/stdout", "run s.yaml --precision 0.2",
               "run s.yaml --seeds 90,3..9,18446744073709551615,40", "run s.yaml --runs 2",
               "compare s.yaml --with roles.melee.hp=50 --runs 30",
               "sweep s.yaml --vary roles.melee.hp=50..60 --runs 3",
               "sensitivity s.yaml --vary roles.melee.hp=20..90 --samples 16 --runs 4",
               "check s.yaml --runs 20");
  CAPTURE(study);
  const StoreBox box;
  const std::string unbroken = box.balance(study + " --json").out;
  // All at once, as on a cluster.
  box.must(
      fmt::format("printf '%s\\n' 0 1 2 | xargs -P 3 -I I balance {} --store d --shard "
                  "I/3 -o never.json",
                  study));
  CHECK_FALSE(std::filesystem::exists(box.path("never.json")));
  const Output stored = box.balance(study + " --json --store d -j 3");
  CHECK(stored.out == unbroken);
  CHECK_THAT(stored.err, has_text("The store had all") && !has_text("a second"));
}

TEST_CASE("a store serves whatever has the same battles, and nothing else") {
  const StoreBox box;
  box.balance("run s.yaml --runs 30 --store d");
  const auto [change, note] = GENERATE(table<std::string, std::string>({
      {"run s.yaml --runs 100", "had 30 of the 100 battles"},
      {"run s.yaml --seed 21 --runs 20 --set name=other --set expect.runs=5", "had 10 of the 20"},
      {"sweep s.yaml --vary roles.melee.hp=119,120 --runs 30", "had 30 of the 60"},
      {"run s.yaml --runs 30 --set roles.healer.steering.cohesion=0.31", ""},
      {"run s.yaml --runs 30 --set island.cells=65", ""},
  }));
  CAPTURE(change);
  const Output stored = box.balance(change + " --store d");
  CHECK(stored.out == box.balance(change).out);
  if (note.empty()) CHECK_THAT(stored.err, !has_text("store had"));
  CHECK_THAT(stored.err, has_text(note));
}

TEST_CASE("a store returns its runs for seeds in any order") {
  const StoreBox box;
  box.balance("run s.yaml --runs 2500 --store d");
  std::string seeds;
  for (int i = 0; i < 2500; ++i) seeds += fmt::format("{}\n", i * 1237 % 2500 + 1);
  box.write("seeds.txt", seeds);
  const Output stored = box.balance("run s.yaml --seeds @seeds.txt --json --store d");
  CHECK_THAT(stored.err, has_text("The store had all"));
  CHECK(stored.out == box.balance("run s.yaml --seeds @seeds.txt --json").out);
}

TEST_CASE("a store notices a saved island that was edited") {
  const StoreBox box;
  box.write("saved.yaml", "{island: {file: i.json}, time_limit: 1}");
  box.must("islandgen --seed 1 --set island.cells=1024 -o i.json");
  box.balance("run saved.yaml --runs 2 --store d");
  CHECK_THAT(box.balance("run saved.yaml --runs 2 --store d").err, has_text("store had all"));
  box.must("islandgen --seed 2 --set island.cells=1024 -o i.json");
  CHECK_THAT(box.balance("run saved.yaml --runs 2 --store d").err, !has_text("store had"));
}

TEST_CASE("a study that is stopped or killed goes on from what it had") {
  const auto [signal, status] = GENERATE(table<std::string, int>({{"TERM", 130}, {"KILL", 137}}));
  const StoreBox box;
  const Output stopped = box.run(
      "balance run s.yaml --runs 100000000 --store d & "
      "until find d -name '*.runs' 2>/dev/null | grep -q .; do kill -0 $! || break; sleep 0.02; "
      "done; kill -" +
      signal + " $!; wait $!");
  CHECK(stopped.status == status);
  const Output resumed = box.balance("run s.yaml --runs 3000 --json --store d");
  CHECK_THAT(resumed.err, has_text("The store had") && !has_text("damaged"));
  CHECK(resumed.out == box.balance("run s.yaml --runs 3000 --json").out);
}

TEST_CASE("a damaged chunk is reported, and its runs are played again") {
  const StoreBox box;
  const std::string sound = box.balance("run s.yaml --runs 5 --store d").out;
  const std::string chunk = box.chunks().at(0);
  std::string bytes = box.read(chunk);
  SECTION("one bit") { bytes[bytes.size() / 2] ^= 1; }
  SECTION("cut short") { bytes.resize(bytes.size() - 1); }
  SECTION("empty") { bytes.clear(); }
  SECTION("another scenario's") {
    box.balance("run s.yaml --runs 5 --store a --set roles.melee.hp=9");
    bytes = box.read(box.chunks().at(0));
  }
  box.write(chunk, bytes);

  const Output again = box.balance("run s.yaml --runs 5 --store d --quiet");
  CHECK(again.out == sound);
  CHECK_THAT(again.err, has_text(chunk + " is damaged"));
  CHECK_THAT(box.balance("run s.yaml --runs 5 --store d").err,
             has_text("store had all") && !has_text("damaged"));
}

TEST_CASE("a chunk that cannot be read is passed over, and left for those who can") {
  const StoreBox box;
  const std::string sound = box.balance("run s.yaml --runs 5 --store d").out;
  const std::filesystem::path chunk = box.path(box.chunks().at(0));
  const std::filesystem::path unreadable = chunk.parent_path() / "1-5-0.runs";
  std::filesystem::remove(chunk);
  std::filesystem::create_symlink(unreadable, unreadable);  // Permissions would not stop root.

  const Output again = box.balance("run s.yaml --runs 5 --store d");
  CHECK(again.out == sound);
  CHECK_THAT(again.err, has_text("cannot read") && !has_text("damaged"));
  CHECK(std::filesystem::is_symlink(unreadable));
}

TEST_CASE("a full disk is status 3, and harms nothing in the store") {
  const StoreBox box;
  box.balance("run s.yaml --runs 5 --store d");
  const std::vector<std::string> before = box.list();
  const Output full = box.run("ulimit -f 1; balance run s.yaml --runs 500 --store d -o r.json");
  CHECK(full.status == 3);
  CHECK_THAT(full.err, has_text("cannot write d/"));
  CHECK(box.list() == before);
  CHECK_THAT(box.balance("run s.yaml --runs 9 --store d").err, has_text("had 5 of the 9"));
}

TEST_CASE("tune resumes from a store") {
  const StoreBox box;
  const std::string tune =
      "balance tune s.yaml --vary roles.melee.hp=10..200 --target margin=-1..1 --runs 20 --store d";
  const Output first = box.run(tune);
  const Output second = box.run(tune);
  CHECK(second.out == first.out);
  CHECK_THAT(second.err, has_text("store had all") && !has_text("a second"));
}

TEST_CASE("a dry run counts the battles, and plays none") {
  const StoreBox box;
  const std::string study = "sweep s.yaml --vary roles.melee.hp=1..4 --runs 1000000 --dry-run";
  CHECK_THAT(box.balance(study + " -o r.json").out, has_text("4,000,000 battles"));
  CHECK(box.list() == std::vector<std::string>{"s.yaml"});
  CHECK_THAT(box.balance(study + " --store d --shard 7/8 --json").out,
             has_text("\"share\": 500000"));
}

TEST_CASE("bad use of a store, a shard or balance-slurm is refused, and leaves nothing") {
  const auto [command, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"balance run s.yaml --shard 0/2", 2, "needs --store"},
      {"balance run s.yaml --store d --shard 2/2", 2, "the last is 1/2"},
      {"balance run s.yaml --store d --shard 1", 2, "expected I/N"},
      {"balance run s.yaml --store d --shard 0/0", 2, "expected I/N"},
      {"balance run s.yaml --store s.yaml", 3, "cannot make the store"},
      {"balance sweep s.yaml --vary roles.melee.hp=-1,5 --store d", 2, "roles.melee.hp"},
      {"balance tune s.yaml --vary roles.melee.hp=1..9 --store d --shard 0/2", 2, "no --shard"},
      {"balance-slurm run s.yaml", 2, "needs --store"},
      {"balance-slurm -p short", 2, "which study?"},
      {"balance-slurm --shards 0 run s.yaml --store d", 2, "--shards: expected"},
      {"balance-slurm run - --store d", 2, "save it in a file"},
      {"balance-slurm run s.yaml --set squad.archr=1 --store d", 2, "did you mean"},
      {"balance-slurm tune s.yaml --vary roles.melee.hp=1..9 --store d", 2, "no --shard"},
  }));
  CAPTURE(command);
  const StoreBox box;
  const Output run = box.run(command);
  CHECK(run.status == status);
  CHECK_THAT(run.err, has_text(cause));
  CHECK(box.list() == std::vector<std::string>{"s.yaml"});
}

}  // namespace skerry
