#include "support/scenarios.hpp"

#include "core/errors.hpp"
#include "scenario/load.hpp"

namespace skerry {

Scenario scenario_from(const std::string& yaml, const std::vector<std::string>& overrides) {
  return load_scenario({"test.yaml", overrides, yaml});
}

std::string refusal_of(const std::string& yaml, const std::vector<std::string>& overrides) {
  try {
    scenario_from(yaml, overrides);
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

TestBattle::TestBattle(const std::string& yaml, const std::vector<std::string>& overrides)
    : prepared_(scenario_from(yaml, overrides)), battle_(prepared_, true) {
  battle_.start(prepared_.scenario().seed);
  log_events();
}

TestBattle& TestBattle::run_ticks(Tick count) {
  for (; count > 0 && !battle_.is_over(); --count) {
    battle_.step();
    log_events();
  }
  return *this;
}

TestBattle& TestBattle::run_seconds(double duration) {
  return run_ticks(ticks_covering(seconds(duration), world().settings().tick_rate));
}

TestBattle& TestBattle::run_to_end() { return run_ticks(world().rules->last_tick); }

const Group& TestBattle::group(std::string_view name) const {
  const auto& groups = world().groups;
  return groups.at(
      static_cast<std::size_t>(std::ranges::find(groups, name, &Group::name) - groups.begin()));
}

std::vector<UnitId> TestBattle::members(std::string_view group_name) const {
  std::vector<UnitId> ids;
  for (UnitId id = group(group_name).first_member; id != kNone; id = totals(id).next_in_group) {
    ids.push_back(id);
  }
  return ids;
}

double TestBattle::metric(std::string_view name) const {
  return measure(world()).at(metric_index(name));
}

std::vector<TestBattle::Logged> TestBattle::events(EventType type) const {
  std::vector<Logged> found;
  std::ranges::copy_if(events_, std::back_inserter(found),
                       [&](const Logged& event) { return event.type == type; });
  return found;
}

void TestBattle::log_events() {
  for (const Event& event : world().events) events_.push_back({event, world().tick});
}

}  // namespace skerry
