#include "sim/config/field_change.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"

namespace skerry {
namespace {

// A role or an ability, with a slot for each field that a change can reach. Slots are slow to make,
// so every change is applied on this one copy.
template <class Stats>
struct Workbench {
  Stats stats;
  std::vector<std::string> paths;
  std::vector<Slot> slots;

  Workbench() { collect(describe(stats), ""); }
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  void collect(const Fields& fields, const std::string& prefix) {
    for (const Field& field : fields) {
      const auto* optional = std::get_if<OptionalSlot>(&field.slot.kind);
      const Slot value = optional != nullptr ? optional->engage() : field.slot;
      if (const auto* record = std::get_if<RecordSlot>(&value.kind)) {
        collect(record->fields(), join_path(prefix, field.key));
      } else if (!std::holds_alternative<ValueSlot<Color>>(value.kind) &&
                 !std::holds_alternative<TupleSlot>(value.kind)) {
        paths.push_back(join_path(prefix, field.key));
        slots.push_back(field.slot);
      }
    }
  }
};

template <class Stats>
Workbench<Stats>& workbench() {
  thread_local Workbench<Stats> bench;
  return bench;
}

void apply_to_slot(const FieldChange& change, const Slot& slot) {
  std::visit(
      Overloaded{
          [&](const ValueSlot<double>& s) { *s.value = change.applied_to(*s.value, s.limits); },
          [&](const ValueSlot<float>& s) {
            *s.value = static_cast<float>(change.applied_to(widen(*s.value), s.limits));
          },
          [&](const ValueSlot<int>& s) {
            *s.value = static_cast<int>(std::lround(change.applied_to(*s.value, s.limits)));
          },
          [&](const ValueSlot<Duration>& s) {
            *s.value = seconds(change.applied_to(s.value->seconds(), s.limits));
          },
          [&](const ValueSlot<bool>& s) { *s.value = change.value != 0; },
          [&](const ChoiceSlot& s) {
            *s.index = static_cast<std::uint8_t>(change.value.value_or(0));
          },
          [&](const OptionalSlot& s) {  // What is off stays off when it is scaled.
            if (s.has_value() || change.value) apply_to_slot(change, s.engage());
          },
          [](const auto& /*never_collected*/) {},
      },
      slot.kind);
}

double number_in(const Slot& slot) {
  return std::visit(
      Overloaded{
          [](const ValueSlot<double>& s) { return *s.value; },
          [](const ValueSlot<float>& s) { return widen(*s.value); },
          [](const ValueSlot<int>& s) { return static_cast<double>(*s.value); },
          [](const ValueSlot<Duration>& s) { return s.value->seconds(); },
          [](const ValueSlot<bool>& s) { return static_cast<double>(*s.value); },
          [](const ChoiceSlot& s) { return static_cast<double>(*s.index); },
          [](const OptionalSlot& s) { return s.has_value() ? number_in(s.engage()) : -1; },
          [](const auto& /*never_collected*/) { return 0.0; },
      },
      slot.kind);
}

FieldChange parse_value(std::size_t field, const Slot& slot, std::string_view text) {
  if (const auto* optional = std::get_if<OptionalSlot>(&slot.kind)) {
    return parse_value(field, optional->engage(), text);
  }
  const bool is_number = !std::holds_alternative<ValueSlot<bool>>(slot.kind) &&
                         !std::holds_alternative<ChoiceSlot>(slot.kind);
  if (is_number && text.find_first_of("*+-") == 0) {
    const bool scales = text.front() == '*';
    const std::optional<double> operand = parse_number(text.substr(scales ? 1 : 0));
    if (operand && !scales) return {field, std::nullopt, *operand};
    if (operand && *operand >= 0) return {field, std::nullopt, 0, *operand};
  } else if (assign(slot, text)) {
    return {field, is_number ? parse_number(text) : number_in(slot)};
  }
  throw InputError(fmt::format("expected {}{}, but found '{}'", expectation(slot),
                               is_number ? R"(, or "*x", "+x" or "-x")" : "", text));
}

template <class Stats>
FieldChange parse_stat(std::string_view owner, std::string_view path, std::string_view value) {
  const Workbench<Stats>& bench = workbench<Stats>();
  const auto found = std::ranges::find(bench.paths, lower_case(path));
  if (found == bench.paths.end()) {
    throw InputError(fmt::format("'{}' is no field of {} that can change; {}", path, owner,
                                 suggest(path, bench.paths)));
  }
  const auto field = static_cast<std::size_t>(found - bench.paths.begin());
  return parse_value(field, bench.slots[field], value);
}

std::optional<std::string_view> path_within(std::string_view path, std::string_view key) {
  const std::size_t dot = path.find('.');
  if (dot == std::string_view::npos || !same_name(path.substr(0, dot), key)) return std::nullopt;
  return path.substr(dot + 1);
}

}  // namespace

double FieldChange::applied_to(double own, const Limits& limits) const {
  constexpr double kLeastPositive = 1e-6;
  if (value && add == 0 && scale == 1) return *value;
  const double sum = value.value_or(own) + add;
  // Enough stacks of a large factor make it infinite.
  return std::clamp(sum == 0 ? 0 : sum * scale,
                    limits.min + (limits.min_excluded ? kLeastPositive : 0), limits.max);
}

const Limits& limits_of(RolePart part) {
  return part == RolePart::bonus ? kBonus : part == RolePart::resist ? kResistance : kHitPoints;
}

ParsedRoleChange parse_role_change(std::string_view path, std::string_view value) {
  if (same_name(path, "damage_type")) return {RolePart::damage_type, {}, std::string(value)};
  for (const auto& [key, part] : {std::pair{"bonus", RolePart::bonus},
                                  {"armor_against", RolePart::armor_against},
                                  {"resist", RolePart::resist}}) {
    if (const auto name = path_within(path, key)) {
      double number = 0;
      return {part, parse_value(0, slot_of(number, limits_of(part)), value), std::string(*name)};
    }
  }
  return {RolePart::stats, parse_stat<RoleStats>("a role", path, value), {}};
}

FieldChange parse_ability_change(std::string_view path, std::string_view value) {
  return parse_stat<AbilityStats>("an ability", path, value);
}

// A role that is called `abilities` keeps its own fields.
std::optional<std::string_view> path_in_abilities(std::string_view path,
                                                  const NameMap<Role>& roles) {
  return roles.contains("abilities") ? std::nullopt : path_within(path, "abilities");
}

std::vector<double> numbers_of(const RoleStats& role) {
  Workbench<RoleStats>& bench = workbench<RoleStats>();
  bench.stats = role;
  std::vector<double> numbers(bench.slots.size());
  std::ranges::transform(bench.slots, numbers.begin(), number_in);
  return numbers;
}

double number_of(const RoleStats& role, std::size_t field) {
  Workbench<RoleStats>& bench = workbench<RoleStats>();
  bench.stats = role;
  return number_in(bench.slots[field]);
}

bool is_set(const AbilityStats& ability, std::size_t field) {
  Workbench<AbilityStats>& bench = workbench<AbilityStats>();
  bench.stats = ability;
  const auto* optional = std::get_if<OptionalSlot>(&bench.slots[field].kind);
  return optional == nullptr || optional->has_value();
}

void apply(const FieldChange& change, RoleStats& role) {
  Workbench<RoleStats>& bench = workbench<RoleStats>();
  bench.stats = role;
  // Without a value of its own it follows the range, so there is still something to scale.
  if (bench.paths[change.field] == "optimal_range") bench.stats.optimal_range = role.standoff();
  apply_to_slot(change, bench.slots[change.field]);
  role = bench.stats;
}

void apply(const FieldChange& change, AbilityStats& ability) {
  Workbench<AbilityStats>& bench = workbench<AbilityStats>();
  bench.stats = ability;
  apply_to_slot(change, bench.slots[change.field]);
  ability = bench.stats;
}

}  // namespace skerry
