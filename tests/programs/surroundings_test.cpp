// Every program, in surroundings that are broken or merely unusual.
#include <fmt/format.h>
#include <unistd.h>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// Each command takes a scenario, prints a result, and can write a file with that extension.
auto each_program() {
  return Catch::Generators::table<std::string, std::string>({
      {"islandgen --json", "svg"},
      {"simrun --json", "csv"},
      {"balance run --runs 2", "html"},
      {"balance sweep --runs 2 --vary roles.archer.speed=0.05,0.075 --json", "csv"},
      {"render-frames --at 0.5 --size 96x64 --json -o frame.png", "png"},
  });
}

constexpr std::string_view kBrief = "{name: brief, time_limit: 1.5, island: {cells: 1024}}";

}  // namespace

TEST_CASE("a full or closed standard output is status 3, and no crash") {
  const auto [program, extension] = GENERATE(each_program());
  const Sandbox box;
  box.write("s.yaml", kBrief);
  // The last is a pipe whose reader has gone before the program starts.
  for (const char* line :
       {"{} s.yaml >/dev/full", "{} s.yaml >&-", "mkfifo p; exec 3<>p 4>p 3<&-; {} s.yaml >&4"}) {
    const Output run = box.run(fmt::format(fmt::runtime(line), program));
    CAPTURE(program, line);
    CHECK(run.status == 3);
    CHECK_THAT(run.err, has_text("cannot write to standard output"));
  }
}

TEST_CASE("a read-only folder is status 3") {
  const auto [program, extension] = GENERATE(each_program());
  const Sandbox box;
  box.write("s.yaml", kBrief);
  // Root may write anywhere, unless it gives up that right.
  const char* as_user = geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
  const Output run =
      box.run(fmt::format("mkdir -m 555 r; {}{} s.yaml -o r/out.{}", as_user, program, extension));
  CAPTURE(program);
  CHECK(run.status == 3);
  CHECK_THAT(run.err, has_text("r/out." + extension + ": Permission denied"));
  CHECK(box.list() == std::vector<std::string>{"r", "s.yaml"});
}

TEST_CASE("a stream that is named as a file is added to, and not replaced") {
  const Sandbox box;
  box.write("s.yaml", kBrief);
  box.must("simrun s.yaml --events e.jsonl");
  for (const char* output : {"/dev/stderr 2>>log", "/dev/fd/7 7>>log"}) {
    box.write("log", "earlier\n");
    box.must(fmt::format("simrun s.yaml -q --events {}", output));
    CHECK(box.read("log") == "earlier\n" + box.read("e.jsonl"));
  }
}

TEST_CASE("a file that cannot be replaced is written in place, and each keeps its owner") {
  const Sandbox box;
  box.write("s.yaml", kBrief);
  const std::string result = box.must("simrun s.yaml --json");
  box.write("d/a.json", std::string(100'000, 'x'));
  const std::string write = "simrun s.yaml -o d/a.json";
  SECTION("a hard link") {
    box.must("ln d/a.json b.json && " + write);
    CHECK(box.read("b.json") == result);
  }
  if (geteuid() != 0) return;  // Only root can set up the rest.
  SECTION("another user's") {
    CHECK(box.must("chown 12:34 d/a.json && chmod 640 d/a.json && " + write +
                   " >/dev/null && stat -c '%u %g %a' d/a.json") == "12 34 640\n");
    CHECK(box.read("d/a.json") == result);
  }
  SECTION("in a sticky folder") {
    box.must(
        "chown 12 d d/a.json && chmod 1777 d && chmod 666 d/a.json && "
        "setpriv --bounding-set -fowner,-chown " +
        write);
    CHECK(box.read("d/a.json") == result);
  }
  if (box.run("unshare --mount true").status != 0) return;  // Containers may forbid it.
  SECTION("a mount point") {
    box.must("touch b.json && unshare --mount sh -c 'mount --bind b.json d/a.json && " + write +
             "'");
    CHECK(box.read("b.json") == result);
  }
}

TEST_CASE("what a killed command leaves is gone after the next one") {
  const Sandbox box;
  box.write("s.yaml", kBrief);
  const Output killed = box.run(
      "render-frames --size 64x64 --fps 1000 -o out -o out/v.mp4 & "
      "until ls out/.skerry-*/*.png >/dev/null 2>&1; do kill -0 $! || break; sleep 0.02; done; "
      "kill -KILL $!; wait $!");
  REQUIRE(killed.status == 137);
  box.must("simrun s.yaml -o out/r.json");
  CHECK(box.list() == std::vector<std::string>{"out", "out/r.json", "s.yaml"});
}

TEST_CASE("where no thread can start, the work is done on one") {
  const Sandbox box;
  box.write("s.yaml", kBrief);
  // A limit on processes would not bind root. No thread can have a stack of a petabyte.
  const std::string study = "balance run s.yaml --runs 20 -j 8 --json";
  CHECK(box.must("ulimit -s 1000000000000 && " + study) == box.must(study));
}

TEST_CASE("spaces and Unicode in paths, and a locale with decimal commas, change nothing") {
  static const Sandbox locales;
  static const std::string german = "LC_ALL=de_DE.ISO-8859-1 LOCPATH=" + locales.path("").string();
  static const Output made = locales.run("localedef -i de_DE -f ISO-8859-1 ./de_DE.ISO-8859-1 && " +
                                         german + " env printf %.1f 1");
  REQUIRE(made.out == "1,0");

  const auto [program, extension] = GENERATE(each_program());
  const Sandbox box;
  box.write("s.yaml", kBrief);
  box.write("mein Ördner/島 $1.yaml", kBrief);
  const Output plain = box.run(fmt::format("{} s.yaml -o out.{}", program, extension));
  const std::string file = box.read("out." + extension);
  const Output local = box.run(fmt::format("{} {} s.yaml -o out.{}", german, program, extension));
  CAPTURE(program, plain.err, local.err);
  REQUIRE(plain.status == 0);
  CHECK(local.out == plain.out);
  CHECK(box.read("out." + extension) == file);

  const std::string odd = "ñ é/結果 (1)." + extension;
  CHECK(box.run(fmt::format("{} 'mein Ördner/島 $1.yaml' -o '{}'", program, odd)).status == 0);
  if (!program.starts_with("balance")) CHECK(box.read(odd) == file);  // A study names its file.
}

}  // namespace skerry
