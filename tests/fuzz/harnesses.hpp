// Each reader of outside input, as a function of some bytes. scripts/fuzz searches them for faults,
// and the tests keep the inputs that it found.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace skerry {

struct Harness {
  std::string_view name;
  /// Reads the bytes and uses the result. Anything but a return or an InputError is a fault.
  void (*run)(std::string_view bytes);
  /// Sound inputs, to start a search from.
  std::vector<std::string> (*examples)();
};

std::span<const Harness> harnesses();

}  // namespace skerry
