#include "experiment/results/figures.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace skerry {

std::string_view figure_name(FigureId figure) {
  return is_rate(figure) ? kRateNames[figure] : kMetrics[figure - kRateNames.size()].name;
}

FigureId find_figure(std::string_view name, std::string_view flag) {
  std::vector<std::string> names;
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    if (same_name(names.emplace_back(figure_name(figure)), name)) return figure;
  }
  throw InputError(
      fmt::format("{}: there is no metric {}; {}", flag, in_quotes(name), suggest(name, names)));
}

const std::array<FigureId, 3>& key_figures() {
  static const std::array figures{kWinRate, find_figure("margin"), find_figure("time")};
  return figures;
}

std::vector<FigureId> key_figures_after(FigureId leading) {
  std::vector<FigureId> figures{leading};
  std::ranges::remove_copy(key_figures(), std::back_inserter(figures), leading);
  return figures;
}

std::uint64_t RunRow::fingerprint() const {
  Hasher all;
  all.add(hash);
  all.add(outcome);
  for (const FigureId figure : key_figures()) all.add(value(figure));
  return all.value();
}

std::uint64_t fingerprint_of(const RunRows& rows) {
  Hasher all;
  for (const RunRow& row : rows) all.add(hash_of(row.index, row.fingerprint()));
  return all.value();
}

std::vector<double> values_of(const RunRows& rows, FigureId figure) {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const RunRow& row : rows) values.push_back(row.value(figure));
  return values;
}

}  // namespace skerry
