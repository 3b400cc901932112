#include <cstdlib>
#include <new>

#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace {
thread_local long allocations = 0;
}  // namespace

// A sanitizer brings its own of each form that is not replaced here.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, static_cast<std::size_t>(alignment), size) == 0) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace skerry {

TEST_CASE("once its buffers have grown, a tick allocates nothing") {
  const std::string yaml = GENERATE(
      std::string(), read_bytes(source_path("configs/lich-king.yaml")),
      "extends: " + source_path("tests/bench/units-abilities.yaml").string(),
      read_bytes(source_path("tests/bench/units-70.yaml")),
      read_bytes(source_path("tests/bench/units-apart.yaml")) + "tick_rate: 2\n",
      "{perks: {piercing: true, rally: true}, camps: {mix: {enemy_mage: 1, enemy_melee: 1}}}");
  const PreparedScenario prepared(scenario_from(yaml));
  Battle battle(prepared);
  battle.start(1);
  battle.finish();

  battle.start(1);
  const long before = allocations;
  REQUIRE(before > 0);
  while (!battle.is_over()) battle.step();
  const long during = allocations - before;
  CAPTURE(yaml);
  CHECK(during == 0);
}

}  // namespace skerry
