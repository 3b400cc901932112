#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace skerry {

/// The seeds of a batch, in order. It is kept as ranges, so a billion take no memory.
class Seeds {
 public:
  /// Past 2^64 - 1, they wrap round to 0.
  Seeds(std::uint64_t first, std::uint64_t count) : ranges_{{first, 0}}, count_(count) {}

  /// "3,7,10..20", or "@FILE" for a file of the same. Spaces and new lines separate too, and #
  /// starts a comment. Throws InputError; a seed given twice is one, as it is no new sample.
  static Seeds parse(std::string_view text);

  std::uint64_t size() const { return count_; }
  std::uint64_t operator[](std::uint64_t index) const;

 private:
  struct Range {
    std::uint64_t first_seed;
    std::uint64_t first_index;
  };

  std::vector<Range> ranges_;
  std::uint64_t count_;
};

}  // namespace skerry
