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
  if (extension != "html") CHECK(box.read(odd) == file);  // A page names its scenario's file.
}

}  // namespace skerry
