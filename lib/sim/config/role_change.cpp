#include "sim/config/role_change.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"

namespace skerry {
namespace {

// A role, with a slot for each field that a change can reach. Slots are slow to make, so every
// change is applied on this one copy.
struct Workbench {
  Role role;
  std::vector<std::string> paths;
  std::vector<Slot> slots;

  Workbench() { collect(describe(role), ""); }
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  void collect(const Fields& fields, const std::string& prefix) {
    for (const Field& field : fields) {
      const auto* optional = std::get_if<OptionalSlot>(&field.slot.kind);
      const Slot value = optional != nullptr ? optional->engage() : field.slot;
      if (const auto* totals = std::get_if<RecordSlot>(&value.kind)) {
        collect(totals->fields(), join_path(prefix, field.key));
      } else if (!std::holds_alternative<ValueSlot<std::string>>(value.kind) &&
                 !std::holds_alternative<ValueSlot<Color>>(value.kind) &&
                 !std::holds_alternative<TupleSlot>(value.kind)) {
        paths.push_back(join_path(prefix, field.key));
        slots.push_back(field.slot);
      }
    }
  }
};

Workbench& workbench() {
  thread_local Workbench bench;
  return bench;
}

bool holds_number(const Slot& slot) {
  return !std::holds_alternative<ValueSlot<bool>>(slot.kind) &&
         !std::holds_alternative<ChoiceSlot>(slot.kind);
}

double changed(double value, const RoleChange& change, const Limits& limits) {
  constexpr double kLeastPositive = 1e-6;
  if (change.operation == RoleChange::Operation::set) return change.operand;
  const bool scales = change.operation == RoleChange::Operation::scale;
  return std::clamp(scales ? value * change.operand : value + change.operand,
                    limits.min + (limits.min_excluded ? kLeastPositive : 0), limits.max);
}

void apply_to_slot(const RoleChange& change, const Slot& slot) {
  std::visit(
      Overloaded{
          [&](const ValueSlot<double>& s) { *s.value = changed(*s.value, change, s.limits); },
          [&](const ValueSlot<float>& s) {
            *s.value = static_cast<float>(changed(widen(*s.value), change, s.limits));
          },
          [&](const ValueSlot<int>& s) {
            *s.value = static_cast<int>(std::lround(changed(*s.value, change, s.limits)));
          },
          [&](const ValueSlot<Duration>& s) {
            *s.value = seconds(changed(s.value->seconds(), change, s.limits));
          },
          [&](const ValueSlot<bool>& s) { *s.value = change.operand != 0; },
          [&](const ChoiceSlot& s) { *s.index = static_cast<std::uint8_t>(change.operand); },
          [&](const OptionalSlot& s) {  // What is off stays off when it is scaled.
            if (s.has_value() || change.operation == RoleChange::Operation::set) {
              apply_to_slot(change, s.engage());
            }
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

}  // namespace

std::vector<double> numbers_of(const Role& role) {
  Workbench& bench = workbench();
  bench.role = role;
  std::vector<double> numbers(bench.slots.size());
  std::ranges::transform(bench.slots, numbers.begin(), number_in);
  return numbers;
}

RoleChange parse_role_change(std::string_view path, std::string_view value) {
  using enum RoleChange::Operation;
  const Workbench& bench = workbench();
  const auto found = std::ranges::find(bench.paths, lower_case(path));
  if (found == bench.paths.end()) {
    throw InputError(fmt::format("'{}' is no field of a role that can change; {}", path,
                                 suggest(path, bench.paths)));
  }
  const auto field = static_cast<std::size_t>(found - bench.paths.begin());
  const Slot& slot = bench.slots[field];

  if (holds_number(slot) && value.find_first_of("*+-") == 0) {
    const bool scales = value.front() == '*';
    const std::optional<double> operand = parse_number(value.substr(scales ? 1 : 0));
    if (operand && (!scales || *operand >= 0)) return {field, scales ? scale : add, *operand};
  } else if (assign(slot, value)) {
    if (const auto* flag = std::get_if<ValueSlot<bool>>(&slot.kind)) {
      return {field, set, *flag->value ? 1.0 : 0.0};
    }
    if (const auto* choice = std::get_if<ChoiceSlot>(&slot.kind)) {
      return {field, set, static_cast<double>(*choice->index)};
    }
    return {field, set, parse_number(value).value_or(0)};
  }
  throw InputError(fmt::format("expected {}{}, but found '{}'", expectation(slot),
                               holds_number(slot) ? R"(, or "*x", "+x" or "-x")" : "", value));
}

std::pair<std::string_view, std::string_view> split_perk_path(std::string_view path,
                                                              const NameMap<Role>& roles) {
  for (std::size_t dot = path.rfind('.'); dot != std::string_view::npos && dot > 0;
       dot = path.rfind('.', dot - 1)) {
    if (roles.contains(path.substr(0, dot))) return {path.substr(0, dot), path.substr(dot + 1)};
  }
  return {{}, path};
}

void apply(const RoleChange& change, Role& role) {
  Workbench& bench = workbench();
  bench.role = role;
  // Without a value of its own it follows the range, so there is still something to scale.
  if (bench.paths[change.field] == "optimal_range") bench.role.optimal_range = role.standoff();
  apply_to_slot(change, bench.slots[change.field]);
  role = bench.role;
}

}  // namespace skerry
