#include "core/errors.hpp"
#include "os/csv.hpp"
#include "os/output_file.hpp"
#include "os/text_file.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

using namespace std::string_view_literals;

TEST_CASE("a file appears only when it is committed") {
  const Sandbox box;
  box.write("a.txt", "old");
  OutputFile file(box.path("a.txt"));
  file.write(std::string(200'000, 'x'));
  CHECK(box.read("a.txt") == "old");
  file.commit();
  CHECK(box.read("a.txt").size() == 200'000);
  CHECK(box.list() == std::vector<std::string>{"a.txt"});
}

TEST_CASE("an abandoned file leaves nothing, not even its folders") {
  const Sandbox box;
  OutputFile(box.path("new/deep/a.txt")).write("half");
  CHECK(box.list().empty());
}

TEST_CASE("writing through a link keeps the link, even one to nothing") {
  const Sandbox box;
  if (GENERATE(true, false)) box.write("real.txt", "old");
  std::filesystem::create_symlink("real.txt", box.path("link.txt"));
  OutputFile file(box.path("link.txt"));
  file.write("new");
  file.commit();
  CHECK(box.read("real.txt") == "new");
  CHECK(std::filesystem::is_symlink(box.path("link.txt")));
}

TEST_CASE("an unwritable path is refused on opening") {
  const Sandbox box;
  box.write("folder/file", "");
  CHECK_THROWS_AS(OutputFile(box.path("folder")), EnvironmentError);
  CHECK_THROWS_AS(OutputFile(box.path("folder/file/a.txt")), EnvironmentError);
}

TEST_CASE("text is Unicode, and a stray byte harms only itself") {
  const std::string clean = "é\nb\n";
  CHECK(decode_text("\xEF\xBB\xBF\xC3\xA9\nb\n") == clean);
  CHECK(decode_text("\xFF\xFE\xE9\0\n\0b\0\n\0"sv) == clean);
  CHECK(decode_text("\xFE\xFF\0\xE9\0\n\0b\0\n"sv) == clean);
  CHECK(decode_text("café \xE9 café") == "café \uFFFD café");
}

TEST_CASE("text stays text in a spreadsheet") {
  CHECK(csv_text("archer") == "archer");
  CHECK(csv_text("=1+1") == "'=1+1");
  CHECK(csv_text("@a, \"b\"") == "\"'@a, \"\"b\"\"\"");
}

TEST_CASE("a file takes no room until it is written, and outlives the loss of its folder") {
  const Sandbox box;
  OutputFile file(box.path("new/a.txt"));
  CHECK(box.list() == std::vector<std::string>{"new"});
  std::filesystem::remove(box.path("new"));
  file.write("late");
  file.commit();
  CHECK(box.read("new/a.txt") == "late");
}

}  // namespace skerry
