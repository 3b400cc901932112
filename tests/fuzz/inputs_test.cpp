#include "core/errors.hpp"
#include "fuzz/harnesses.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

TEST_CASE("each harness takes its own examples") {
  for (const Harness& harness : harnesses()) {
    for (const std::string& example : harness.examples()) {
      CAPTURE(harness.name, example.substr(0, 200));
      CHECK_NOTHROW(harness.run(example));
    }
  }
}

TEST_CASE("each input that once found a fault is now taken, or refused as bad input") {
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/fuzz/inputs"))) {
    const std::string name = file.path().filename();
    CAPTURE(name);
    const auto harness = std::ranges::find(harnesses(), split(name, '-').front(), &Harness::name);
    REQUIRE(harness != harnesses().end());
    const auto run = [&] {
      try {
        harness->run(read_bytes(file.path()));
      } catch (const InputError& error) {
        CHECK(std::string_view(error.what()).size() > 10);
      }
    };
    CHECK_NOTHROW(run());
  }
}

}  // namespace skerry
