#include "scenario/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/names.hpp"

namespace skerry {

std::string column_letters(int column) {
  return column == 0
             ? ""
             : column_letters((column - 1) / 26) + static_cast<char>('A' + (column - 1) % 26);
}

void Mistakes::add(const Mark& mark, std::string_view path, std::string_view message) {
  if (full()) return;
  std::string text(mark.source);
  if (mark.is_cell) {
    text += fmt::format(", row {}, column {}", mark.line, column_letters(mark.column));
  }
  if (mark.line > 0 && !mark.is_cell) text += fmt::format(":{}:{}", mark.line, mark.column);
  if (!path.empty()) text += fmt::format("{}{:.200}", text.empty() ? "" : ": ", path);
  text += fmt::format("{}{}", text.empty() ? "" : ": ", message);
  if (std::ranges::find(found_, text, &Mistake::text) != found_.end()) return;
  const auto first =
      std::ranges::find(found_, mark.source, [](const Mistake& m) { return m.mark.source; });
  found_.push_back(
      {static_cast<std::size_t>(first - found_.begin()), mark, lower_case(path), text});
}

bool Mistakes::any_within(std::string_view path) const {
  const std::string outer = lower_case(path);
  return std::ranges::any_of(found_, [&](const Mistake& mistake) {
    return mistake.path == outer || mistake.path.starts_with(outer + '.') ||
           mistake.path.starts_with(outer + '[');
  });
}

bool Mistakes::full() const {
  constexpr std::size_t kMost = 500;
  return found_.size() >= kMost;
}

void Mistakes::throw_if_any() {
  if (found_.empty()) return;
  if (found_.size() == 1) throw InputError(found_.front().text);
  std::ranges::stable_sort(found_, {}, [](const Mistake& mistake) {
    return std::tuple(mistake.source_rank, mistake.mark.line, mistake.mark.column);
  });
  std::string report = fmt::format("{}{} mistakes:", full() ? "the first " : "", found_.size());
  for (const Mistake& mistake : found_) report += '\n' + mistake.text;
  throw InputError(report);
}

}  // namespace skerry
