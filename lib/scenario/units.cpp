#include "scenario/units.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "scenario/dump.hpp"
#include "sim/config/settings.hpp"

namespace skerry {
namespace {

std::string without_metres(const Slot& slot, const std::string& text, double metres) {
  const Limits* limits = number_limits(slot);
  const std::string_view suffix = limits == nullptr ? "" : metric_suffix(*limits);
  if (suffix.empty() || !text.ends_with(suffix)) return text;
  const std::optional<double> number = parse_number(text.substr(0, text.size() - suffix.size()));
  return number ? (text.starts_with('+') ? "+" : "") + number_text(*number / metres) : text;
}

}  // namespace

const Limits* number_limits(const Slot& slot) {
  return std::visit(Overloaded{
                        [](const ValueSlot<float>& s) { return &s.limits; },
                        [](const ValueSlot<double>& s) { return &s.limits; },
                        [](const ValueSlot<int>& s) { return &s.limits; },
                        [](const ValueSlot<Duration>& s) { return &s.limits; },
                        [](const auto& /*other*/) -> const Limits* { return nullptr; },
                    },
                    slot.kind);
}

std::string_view metric_suffix(const Limits& limits) {
  return limits.unit == "distance" ? "m" : limits.unit == "distance a second" ? "m/s" : "";
}

std::string plain_number(const Slot& slot, const std::string& text, double metres) {
  const std::optional<double> factor =
      text.starts_with('*') ? parse_number(text.substr(1)) : std::nullopt;
  if (!factor || number_limits(slot) == nullptr) return without_metres(slot, text, metres);
  const double scaled = parse_number(inline_yaml(slot)).value_or(0) * *factor;
  return number_text(std::holds_alternative<ValueSlot<int>>(slot.kind) ? std::round(scaled)
                                                                       : scaled);
}

std::string plain_change(std::string_view path, const std::string& text, double metres) {
  if (!text.ends_with('m') && !text.ends_with("m/s")) return text;
  RoleStats role;
  AbilityStats ability;
  for (const Fields& fields : {describe(role), describe(ability)}) {
    if (const Field* field = find_field(fields, path.substr(path.rfind('.') + 1))) {
      const auto* optional = std::get_if<OptionalSlot>(&field->slot.kind);
      return without_metres(optional != nullptr ? optional->engage() : field->slot, text, metres);
    }
  }
  return text;
}

}  // namespace skerry
