// libFuzzer's side of the harnesses. SKERRY_FUZZ names one, and the first argument is its corpus.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/errors.hpp"
#include "fuzz/harnesses.hpp"

namespace {
const skerry::Harness* chosen = nullptr;
}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const char* name = std::getenv("SKERRY_FUZZ");
  for (const skerry::Harness& harness : skerry::harnesses()) {
    if (name == nullptr) std::puts(std::string(harness.name).c_str());
    if (name != nullptr && harness.name == name) chosen = &harness;
  }
  if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
  if (*argc < 2 || !std::filesystem::is_directory((*argv)[1])) return 0;
  int count = 0;
  for (const std::string& example : chosen->examples()) {
    std::ofstream(std::filesystem::path((*argv)[1]) / ("example-" + std::to_string(count++)))
        << example;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    chosen->run({reinterpret_cast<const char*>(bytes), size});
  } catch (const skerry::InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
