#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

/// The seeds of a batch, in order. It is kept as ranges, so a billion take no memory.
class Seeds {
 public:
  /// Past 2^64 - 1, they wrap round to 0.
  Seeds(std::uint64_t first, std::uint64_t count) : ranges_{{first, 0}}, count_(count) {}

  /// "3,7,10..20", or "@FILE" for a file of the same. Spaces and new lines separate too, and #
  /// starts a comment. Of a table with a column called `seed`, it takes that. Throws
  /// InputError; a seed given twice is one, as it is no new sample. `notes` gets what may
  /// be a slip.
  static Seeds parse(std::string_view text, std::vector<std::string>* notes = nullptr,
                     std::string_view flag = "--seeds");

  /// The same, for a list that names no file.
  static Seeds parse_list(std::string_view text, std::vector<std::string>* notes = nullptr);

  /// What `parse_list` reads back.
  std::string text() const;

  /// The first `count` of them, which is at least 1 and at most all.
  Seeds first(std::uint64_t count) const { return slice(0, count); }

  /// From one index up to another, which is greater.
  Seeds slice(std::uint64_t from, std::uint64_t to) const;

  /// `count` seeds in a row, none of which is among these.
  Seeds others(std::uint64_t count) const;

  std::uint64_t size() const { return count_; }
  std::uint64_t operator[](std::uint64_t index) const;

 private:
  struct Range {
    std::uint64_t first_seed;
    std::uint64_t first_index;
  };

  std::uint64_t length_of(std::size_t range) const;

  std::vector<Range> ranges_;
  std::uint64_t count_;
};

}  // namespace skerry
