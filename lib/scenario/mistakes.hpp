// Collects what is wrong with a scenario, so that all of it is reported at once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace skerry {

/// A place in a file, counted from 1. A line of 0 stands for the whole source, such as a --set.
struct Mark {
  std::string_view source;
  int line = 0;
  int column = 0;
  bool is_cell = false;  ///< Of a spreadsheet, whose lines are rows.
};

/// As a spreadsheet names it: A for 1, and AA for 27.
std::string column_letters(int column);

class Mistakes {
 public:
  void add(const Mark& mark, std::string_view path, std::string_view message);

  /// Whether a mistake has been found at this path, or inside it.
  bool any_within(std::string_view path) const;
  bool empty() const { return found_.empty(); }

  /// Past some hundreds, nobody reads on, and a file of nothing but mistakes should fail fast.
  bool full() const;

  /// Throws an InputError with a line for each mistake, in the order of the files.
  void throw_if_any();

 private:
  struct Mistake {
    std::size_t source_rank;
    Mark mark;
    std::string path;
    std::string text;
  };

  std::vector<Mistake> found_;
};

}  // namespace skerry
