#include "experiment/studies/axis.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/runner/runner.hpp"
#include "os/text_file.hpp"
#include "stats/distributions.hpp"

namespace skerry {
namespace {

// Commas in brackets and quotes belong to a value.
std::vector<std::string_view> split_values(std::string_view text) {
  std::vector<std::string_view> values;
  int depth = 0;
  char quote = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (quote != 0) {
      if (letter == quote) quote = 0;
    } else if (letter == '"' || (letter == '\'' && (i == start || depth > 0))) {
      quote = letter;
    } else if (letter == '[' || letter == '{' || letter == ']' || letter == '}') {
      depth += letter == '[' || letter == '{' ? 1 : -1;
    } else if (letter == ',' && depth == 0) {
      values.push_back(trimmed(text.substr(start, i - start)));
      start = i + 1;
    }
  }
  values.push_back(trimmed(text.substr(start)));
  return values;
}

// Names and paths may hold two dots as well.
bool looks_like_range(std::string_view word) {
  const std::size_t dots = word.find("..");
  return dots != std::string_view::npos && (word == ".." || parse_number(word.substr(0, dots)) ||
                                            parse_number(word.substr(dots + 2)));
}

Range parse_range(std::string_view word) {
  constexpr double kLargest = 1e15;
  const std::size_t dots = word.find("..");
  const std::size_t colon = word.find(':', dots);
  const auto low = parse_number(word.substr(0, dots));
  const auto high = parse_number(word.substr(0, colon).substr(dots + 2));
  if (!low || !high || word.find("...") != std::string_view::npos) {
    throw InputError("expected a range such as 10..20 or 10..20:2, but found " + in_quotes(word));
  }
  if (*high < *low) throw InputError(fmt::format("the range {} is reversed", in_quotes(word)));
  if (*low < -kLargest || *high > kLargest) {
    throw InputError("a range must lie within 10^15 of 0; list larger values one by one");
  }
  Range range{*low, *high, std::nullopt};
  if (colon == std::string_view::npos) return range;
  range.step = parse_number(word.substr(colon + 1));
  if (range.step.value_or(0) <= 0) {
    throw InputError(fmt::format("the step of {} must be a number above 0", in_quotes(word)));
  }
  return range;
}

void list_range(const Range& range, std::vector<std::string>& values) {
  constexpr double kCrumb = 1e-9;
  if (!range.step && (range.low != std::floor(range.low) || range.high != std::floor(range.high))) {
    throw InputError(fmt::format("this range needs a step, as in {}..{}:{}", range.low, range.high,
                                 round_to_digits((range.high - range.low) / 10, 2)));
  }
  const double step = range.step.value_or(1);
  const double steps = std::floor((range.high - range.low) / step + kCrumb);
  if (steps + static_cast<double>(values.size()) >= kMaxVariants) {
    throw InputError(fmt::format("more than the limit of {} values", with_commas(kMaxVariants)));
  }
  for (int i = 0; i <= static_cast<int>(steps); ++i) {
    const double value = range.low + i * step;
    values.push_back(number_text(std::abs(value) < step * kCrumb && i > 0 ? 0 : value));
  }
}

// "*0.4..*0.8" is a range of factors.
std::string without_factors(std::string_view word) {
  std::string bare(word);
  if (bare.starts_with('*')) std::erase(bare, '*');
  return bare;
}

// So is "6m..9m" a range of metres.
std::string without_suffix(std::string word, Axis& axis) {
  for (const std::string suffix : {"m/s", "m"}) {
    std::string bare = word;
    for (std::size_t at = 0; (at = bare.find(suffix)) != std::string::npos;) {
      bare.erase(at, suffix.size());
    }
    if (bare == word || !looks_like_range(bare) ||
        bare.find_first_not_of("0123456789.:+- ") != std::string::npos) {
      continue;
    }
    axis.suffix = suffix;
    return bare;
  }
  return word;
}

// ±20% is five values in a sweep, and ±20%:5% is nine.
bool read_spread(std::string_view text, Axis& axis) {
  for (const std::string_view start : {"±", "+-", "+/-"}) {
    if (!text.starts_with(start)) continue;
    const std::vector<std::string_view> parts = split_trimmed(text.substr(start.size()), ':');
    const auto is_percent = [](std::string_view part) {
      return part.ends_with('%') && parse_share(part) > 0;
    };
    if (parts.size() > 2 || !std::ranges::all_of(parts, is_percent)) {
      throw InputError("expected a percentage, as in ±20% or ±20%:5%");
    }
    const double reach = parse_share(parts[0]).value_or(0);
    axis.has_range = axis.is_relative = true;
    axis.range = {1 - reach, 1 + reach, parts.size() == 2 ? parse_share(parts[1]) : std::nullopt};
    axis.listing_step = reach / 2;
    if (axis.range->step) list_range(*std::exchange(axis.range, std::nullopt), axis.values);
    return true;
  }
  return false;
}

void read_values(std::string_view text, Axis& axis) {
  if (read_spread(trimmed(text), axis)) return;
  const std::vector<std::string_view> words = split_values(text);
  for (std::string_view word : words) {
    const std::string bare = without_suffix(without_factors(word), axis);
    if (looks_like_range(bare)) {
      axis.has_range = true;
      if (word.starts_with('*')) axis.sign = "*";
      word = bare;
    }
    if (word.empty()) throw InputError(words.size() == 1 ? "it has no values" : "a value is empty");
    if (!looks_like_range(word)) {
      axis.values.emplace_back(word);
    } else if (const Range range = parse_range(word); words.size() == 1 && !range.step) {
      axis.range = range;
    } else {
      list_range(range, axis.values);
    }
  }
  std::set<std::string> seen;
  for (const std::string& value : axis.values) {
    const auto number = parse_unsigned(value) ? std::to_string(*parse_unsigned(value))
                        : parse_number(value) ? number_text(*parse_number(value))
                                              : value;
    if (!seen.insert(number).second) {
      throw InputError(fmt::format("the value {} is given twice", in_quotes(value)));
    }
  }
}

std::string sign_of(std::string_view change) {
  return change.starts_with('*') ? "*" : change.find_first_of("+-") == 0 ? "+" : "";
}

// The changes of the built-in perks count as stated.
void visit_field(Scenario& scenario, const std::string& wanted,
                 const std::function<void(const Slot&)>& visit) {
  for (const auto& [name, changes] : all_perks(scenario.battle)) {
    scenario.battle.perks[name].set = changes;
  }
  walk(slot_of(scenario), "", [&](const Slot& slot, const std::string& path) {
    if (same_name(path, wanted)) visit(slot);
  });
}

// A change is text, which may hold a number.
std::optional<NumberField> find_number(Scenario scenario, const Axis& axis) {
  using Found = std::optional<NumberField>;
  Found found;
  visit_field(scenario, axis.path, [&](const Slot& slot) {
    found =
        std::visit(Overloaded{
                       [](const ValueSlot<float>& s) {
                         return Found({false, widen(*s.value)});
                       },
                       [](const ValueSlot<double>& s) {
                         return Found({false, *s.value});
                       },
                       [](const ValueSlot<Duration>& s) {
                         return Found({false, s.value->seconds()});
                       },
                       [&](const ValueSlot<std::string>& s) {
                         const std::string text = s.value->substr(axis.sign == "*" ? 1 : 0);
                         return Found({false, sign_of(*s.value) == axis.sign ? parse_number(text)
                                                                             : std::nullopt});
                       },
                       [](const ValueSlot<int>& s) {
                         return Found({true, *s.value});
                       },
                       [](const ValueSlot<std::uint64_t>& s) {
                         return Found({true, static_cast<double>(*s.value)});
                       },
                       [](const auto& /*other*/) { return Found(); },
                   },
                   slot.kind);
  });
  if (found && found->today && !axis.suffix.empty()) {
    found->today = parse_number(number_text(*found->today * scenario.metres));
  }
  return found;
}

void scale_to_today(Axis& axis, const std::optional<NumberField>& field) {
  if (!field || field->today.value_or(0) == 0) {
    throw InputError(fmt::format(
        "--vary {}: a share of it needs a number there, other than 0; give a range such as 1..5",
        axis.path));
  }
  const auto scaled = [&](double factor) {
    const double value = round_to_digits(factor * *field->today, 12);
    return field->is_whole ? std::round(value) : value;
  };
  for (std::string& value : axis.values) {
    value = number_text(scaled(parse_number(value).value_or(1)));
  }
  axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
  if (axis.range) {
    const auto [low, high] = std::minmax({scaled(axis.range->low), scaled(axis.range->high)});
    axis.range = {low, high, std::nullopt};
    axis.listing_step = field->is_whole ? std::ceil((high - low) / 4) : (high - low) / 4;
    if (high == low) axis.listing_step.reset();
  }
  axis.is_relative = false;
}

}  // namespace

std::string Axis::written(std::string_view value) const {
  const bool takes_sign = parse_number(value) && sign_of(value).empty();
  return (takes_sign || (sign == "*" && value.starts_with('-')) ? sign : "") + std::string(value) +
         (parse_number(value) ? suffix : "");
}

std::array<std::string, 2> Axis::ends() const {
  if (range) return {number_text(range->low), number_text(range->high)};
  return {values.front(), values.back()};
}

std::vector<std::string> Axis::listed() const {
  std::vector<std::string> all = values;
  try {
    if (range) list_range({range->low, range->high, listing_step}, all);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--vary {}: {}", path, error.what()));
  }
  return all;
}

Axis parse_axis(std::string_view raw) {
  const std::string text = decode_text(raw);
  const std::size_t equals = text.find('=');
  Axis axis{std::string(trimmed(std::string_view(text).substr(0, equals))), {}, {}};
  try {
    if (equals == std::string::npos || axis.path.empty() || axis.path.starts_with('@')) {
      throw InputError("expected PATH=VALUES, such as roles.archer.damage=8..16");
    }
    if (same_name(axis.path, "seed")) {
      throw InputError("a study runs its own seeds; choose them with --seed or --seeds");
    }
    read_values(std::string_view(text).substr(equals + 1), axis);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--vary {}: {}", in_quotes(text), error.what()));
  }
  return axis;
}

std::vector<Axis> parse_axes(const std::vector<std::string>& texts) {
  if (texts.empty()) throw InputError("say what to vary, as in --vary roles.archer.damage=8..16");
  std::vector<Axis> axes;
  std::set<std::string, NameOrder> paths;
  for (const std::string& text : texts) {
    if (!paths.insert(axes.emplace_back(parse_axis(text)).path).second) {
      throw InputError(fmt::format("--vary: {} is given twice", in_quotes(axes.back().path)));
    }
  }
  return axes;
}

std::vector<Axis> fitted_to(const Scenario& scenario, std::vector<Axis> axes) {
  Scenario copy = scenario;
  for (Axis& axis : axes) {
    if (!axis.has_range) continue;
    visit_field(copy, axis.path, [&](const Slot& slot) {
      if (const auto* text = std::get_if<ValueSlot<std::string>>(&slot.kind)) {
        if (axis.sign.empty()) axis.sign = sign_of(*text->value);
      } else if (axis.sign == "*") {
        axis.sign.clear();
        axis.is_relative = true;
      }
    });
    if (axis.is_relative) scale_to_today(axis, find_number(scenario, axis));
  }
  return axes;
}

NumberField inspect_axis(const BaseScenario& base, const Axis& axis) {
  if (axis.range ? axis.range->low == axis.range->high : axis.values.size() < 2) {
    throw InputError(
        fmt::format("--vary {}: the range is empty; it needs at least two values", axis.path));
  }
  const auto [low, high] = axis.ends();
  const auto kind = find_number(base.with({axis.assignment(low)}, "--vary"), axis);
  base.with({axis.assignment(high)}, "--vary");

  NumberField field{kind && kind->is_whole, std::nullopt};
  if (const auto stated = find_number(base.scenario(), axis)) {
    field.today = stated->today;
  } else if (field.is_whole && !lower_case(axis.path).ends_with("seed")) {
    field.today = 0;  // A role that a head count leaves out.
  }
  return field;
}

}  // namespace skerry
