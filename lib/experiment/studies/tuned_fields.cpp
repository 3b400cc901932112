#include "experiment/studies/tuned_fields.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

std::set<double> listed_numbers(const Axis& axis, bool is_whole) {
  std::set<double> values;
  for (const std::string& text : axis.values) {
    const std::optional<double> value = parse_number(text);
    if (!value) {
      throw InputError(
          fmt::format("--vary {}: tune turns numbers, and {} is none; sweep takes names", axis.path,
                      in_quotes(text)));
    }
    if (is_whole && *value != std::floor(*value)) {
      throw InputError(fmt::format("--vary {}: it takes whole numbers, not {}", axis.path, text));
    }
    values.insert(*value);
  }
  return values;
}

}  // namespace

TunedFields::TunedFields(const std::vector<BaseScenario>& bases, std::vector<Axis> axes)
    : axes_(std::move(axes)) {
  constexpr std::size_t kMostDimensions = 32;
  if (axes_.size() > kMostDimensions) {
    throw InputError(fmt::format("--vary: more than the limit of {} fields", kMostDimensions));
  }
  for (const Axis& axis : axes_) add(bases, axis);
  for (const BaseScenario& base : bases) try_corners(base);
}

void TunedFields::add(const std::vector<BaseScenario>& bases, const Axis& axis) {
  bool is_whole = false;
  Moments todays;
  for (const BaseScenario& base : bases) {
    const NumberField field = inspect_axis(base, axis);
    is_whole |= field.is_whole;
    if (field.today) todays.add(*field.today);
  }
  std::optional<double>& today = today_.emplace_back();
  if (todays.count() == bases.size() && !todays.varies()) today = todays.mean();

  const std::set<double> values =
      axis.range ? std::set{axis.range->low, axis.range->high} : listed_numbers(axis, is_whole);
  if (values.size() < 2) {
    throw InputError(fmt::format("--vary {}: its values are too close to tell apart", axis.path));
  }
  using enum Dimension::Kind;
  const double middle = (*values.begin() + *values.rbegin()) / 2;
  dimensions_.push_back({!axis.range ? listed
                         : is_whole  ? whole
                                     : real,
                         {values.begin(), values.end()},
                         todays.count() > 0 ? todays.mean() : middle});
}

// Fields limit each other in pairs, as a least and a most do, or by their sum.
void TunedFields::try_corners(const BaseScenario& base) const {
  const auto end_of = [&](std::size_t k, bool high) {
    return axes_[k].assignment(
        number_text(high ? dimensions_[k].values.back() : dimensions_[k].values.front()));
  };
  Assignments all_low;
  Assignments all_high;
  for (std::size_t a = 0; a < dimensions_.size(); ++a) {
    all_low.push_back(end_of(a, false));
    all_high.push_back(end_of(a, true));
    for (std::size_t b = 0; b < dimensions_.size(); ++b) {
      if (a != b) base.with({end_of(a, false), end_of(b, true)}, "--vary");
    }
  }
  base.with(all_low, "--vary");
  base.with(all_high, "--vary");
}

Assignments TunedFields::changes(const Setting& setting) const {
  Assignments changes;
  for (std::size_t k = 0; k < dimensions_.size(); ++k) {
    const double value = setting[k];
    if (value != today_[k]) changes.push_back(axes_[k].assignment(number_text(value)));
  }
  return changes;
}

}  // namespace skerry
