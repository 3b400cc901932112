#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

TEST_CASE("a command that fails says why, has the right status, and leaves nothing") {
  const auto [command, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"simrun missing.yaml -o new/r.json", 2, "cannot read missing.yaml: No such file"},
      {"simrun .", 2, "Is a directory"},
      {"simrun --sead 1", 2, "did you mean '--seed'?"},
      {"simrun -o new/a.json -o new/b.csv -o s.yaml/c.md", 3, "s.yaml"},
      {"render-frames s.yaml --fps 60 -o new/a.gif", 2, "at most 50 frames a second"},
      {"simrun --seed -1", 2, "--seed: expected a whole number from 0"},
      {"simrun --seed 18446744073709551616", 2, "--seed: expected"},
      {"simrun --seed= s.yaml", 2, "--seed: expected"},
      {"simrun '[draft]'", 2, "cannot read [draft]"},
      {"balance compare '[a,b]' s.yaml", 2, "cannot read [a,b]"},
      {"simrun -j 0", 2, "-j: expected a whole number from 1"},
      {"simrun s.yaml s.yaml", 2, "not expected"},
      {"simrun -o new/r.json -o r.xls", 2, "must be .json, .csv or .md"},
      {"simrun --trace t.csv -o ./t.csv", 2, "already an input or an output"},
      {"simrun s.yaml --dump-config -o s.yaml", 2, "already an input or an output"},
      {"simrun --trace -", 2, "cannot be '-'"},
      {"simrun --validate --trace t.csv", 2, "goes alone"},
      {"simrun --validate --set island.size=0.1", 2, "no room for any camp"},
      {"simrun --events new/e.jsonl --trace s.yaml/t.csv", 3, "s.yaml"},
      {"simrun s.yaml --trace /dev/full -o r.json", 3, "No space left"},
      {"simrun s.yaml > /dev/full", 3, "standard output"},
      {"ulimit -f 8; simrun --trace t.csv", 3, "cannot write t.csv"},
      {"balance", 2, "subcommand"},
      {"balance chek", 2, "did you mean 'check'?"},
      {"balance check", 2, "needs a PATH"},
      {"balance check nowhere", 2, "cannot read nowhere"},
      {"balance run --runs 0", 2, "--runs: expected"},
      {"balance run --seeds 1..3 --runs 2", 2, "takes no --runs"},
      {"balance run --runs 1000000 -o s.yaml/r.json", 3, "s.yaml"},
      {"timeout --preserve-status -s INT 1 balance run --runs 1000000 --each new/e.csv", 130,
       "interrupted"},
  }));
  CAPTURE(command);
  const Sandbox box;
  box.write("s.yaml", "time_limit: 1");
  const Output run = box.run(command);
  CHECK(run.status == status);
  CHECK_THAT(run.err, has_text(cause));
  CHECK(box.list() == std::vector<std::string>{"s.yaml"});
  CHECK(box.read("s.yaml") == "time_limit: 1");
}

TEST_CASE("every program has a version, and help that ends with examples that work") {
  const std::string program =
      GENERATE("islandgen", "simrun", "balance", "balance run", "render-frames");
  const Sandbox box;
  CHECK_THAT(box.must(split(program, ' ')[0] + " --version"), has_text("(Skerry) 0."));
  const std::string help = box.must(program + " --help");
  const std::size_t heading = help.find("Examples:\n");
  REQUIRE(heading != std::string::npos);
  box.write("configs/quick.yaml", "expect: {runs: 2, time: {min: 0}}");
  for (const std::string& example : split(help.substr(heading + 10), '\n')) {
    if (example.empty()) continue;
    const Output run = box.run(example + " --set time_limit=30");
    CAPTURE(example, run.err);
    CHECK(run.status == 0);
  }
}

TEST_CASE("a flag that lacks its file does not write over the scenario after it") {
  const Sandbox box;
  const std::string scenario = read_bytes(source_path("tests/cases/duel.yaml"));
  box.write("mine.yaml", scenario);
  const std::string command =
      GENERATE("simrun --trace", "simrun --events", "simrun --record", "balance run --each",
               "balance check $SOURCE/configs --junit");
  const Output output = box.run(command + " mine.yaml");
  CAPTURE(command, output.err);
  CHECK(output.status == 2);
  CHECK(box.read("mine.yaml") == scenario);
}

TEST_CASE("a slip on the command line is named") {
  const Sandbox box;
  box.write("a.yaml", read_bytes(source_path("tests/cases/duel.yaml")));
  box.must(
      "cp $SOURCE/tests/formats/island-1.json i.json; cp $SOURCE/tests/formats/replay-1.replay "
      "r.replay");
  const auto [command, status, words] = GENERATE(table<std::string, int, std::string>({
      {"islandgen i.json", 2, "--set island.file=i.json"},
      {"islandgen r.replay", 2, "is a replay"},
      {"balance run r.replay", 2, "is a replay"},
      {"islandgen a.yaml --top 3", 0, "add --seeds"},
      {"true | simrun - --validate", 0, "<stdin> is empty"},
      {"simrun a.yaml --set roles.melee.damage=+2", 0, "sets it to 2, and does not add"},
      {"balance compare a.yaml --runs 2 --with roles.melee.damage=+2", 0, "does not add"},
      {"render-frames a.yaml --with nope=1 -o f", 2, "--with 'nope=1'"},
      {"render-frames r.replay --with nope=1 -o f", 2, "--with 'nope=1'"},
  }));
  CAPTURE(command);
  const Output output = box.run(command);
  CHECK(output.status == status);
  CHECK_THAT(output.err, has_text(words));
}

}  // namespace skerry
