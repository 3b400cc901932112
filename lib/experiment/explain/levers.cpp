#include "experiment/explain/levers.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/results/difference.hpp"
#include "experiment/studies/axis.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "stats/distributions.hpp"

namespace skerry {
namespace {

// The other numbers of a role say how it behaves, or go with a kind of attack that it may not have.
bool is_for_fighting(const Role& role, std::string_view key) {
  constexpr auto kAlways = std::to_array<std::string_view>(
      {"hp", "armor", "dodge", "regen", "mana", "mana_regen", "speed", "vision", "range",
       "min_range", "cooldown", "cast_time", "crit_chance", "lifesteal", "bonus", "armor_against",
       "resist"});
  if (key == "damage" || key == "heal") return role.supports() == (key == "heal");
  if (key == "blast_radius") return role.shoots_areas() || role.hits_all_round();
  if (key == "crit_damage") return role.crit_chance > 0;
  if (key == "enrage") return role.enrage.below > 0;
  return std::ranges::count(kAlways, key) > 0;
}

// A change such as "*0.6" is a number too.
std::optional<Lever> lever_at(const Slot& slot, const std::string& path) {
  const auto* text = std::get_if<ValueSlot<std::string>>(&slot.kind);
  const bool is_whole = std::holds_alternative<ValueSlot<int>>(slot.kind);
  const bool is_plain = is_whole || std::holds_alternative<ValueSlot<float>>(slot.kind) ||
                        std::holds_alternative<ValueSlot<double>>(slot.kind) ||
                        std::holds_alternative<ValueSlot<Duration>>(slot.kind);
  if (!is_plain && (text == nullptr || path.find(".set.") == std::string::npos)) {
    return std::nullopt;
  }
  const std::string written = is_plain ? inline_yaml(slot) : *text->value;
  const std::string sign = written.substr(0, written.find_first_of("*+") == 0 ? 1 : 0);
  const double value = parse_number(written.substr(sign.size())).value_or(0);
  const double tenth = is_whole ? std::round(value / 10) : value / 10;
  if (tenth == 0 || path.find('[') != std::string::npos) return std::nullopt;
  return Lever{path, written, sign + number_text(round_to_digits(value - tenth, 6)),
               sign + number_text(round_to_digits(value + tenth, 6))};
}

bool is_valid(const BaseScenario& base, const Lever& lever) try {
  for (const std::string& value : {lever.less, lever.more}) {
    base.with({lever.path + '=' + value}, "the study");
  }
  return true;
} catch (const InputError&) {
  return false;  // It is at one of its limits.
}

class LeverFinder {
 public:
  explicit LeverFinder(const BaseScenario& base) : base_(base), battle_(base.scenario().battle) {}

  std::vector<Lever> find() {
    const Rulebook rules(battle_);
    std::set<RoleId> fielded;
    for (const std::set<RoleId>& team : rules.fielded_roles().values) {
      fielded.insert(team.begin(), team.end());
    }
    for (const RoleId id : fielded) {
      const std::string& name = rules.roles[id].name;
      Role& role = battle_.roles.at(name);
      for (const Field& field : describe(role)) {
        if (is_for_fighting(role, field.key)) {
          add(field.slot, fmt::format("roles.{}.{}", name, field.key));
        }
      }
      for (const std::string& ability : role.abilities) add_ability(ability);
    }
    if (battle_.player) add_ability(battle_.player->ability);
    add_stated();
    return std::move(levers_);
  }

 private:
  void add(const Slot& root, const std::string& root_path) {
    walk(root, root_path, [&](const Slot& slot, const std::string& path) {
      const std::optional<Lever> lever = lever_at(slot, path);
      if (lever && !defaults_.contains(path + '=' + lever->value) && is_valid(base_, *lever)) {
        levers_.push_back(*lever);
      }
    });
  }

  template <class Settings>
  void note_defaults(Settings settings, const std::string& root_path) {
    walk(slot_of(settings), root_path, [&](const Slot& slot, const std::string& path) {
      if (const std::optional<Lever> lever = lever_at(slot, path)) {
        defaults_.insert(path + '=' + lever->value);
      }
    });
  }

  // Only what differs from the defaults.
  template <class Settings>
  void add_changed(Settings& settings, const std::string& path) {
    note_defaults(Settings(), path);
    add(slot_of(settings), path);
  }

  void add_ability(const std::string& name) {
    if (!seen_.insert("abilities." + name).second) return;
    Ability& ability = battle_.abilities.at(name);
    add_changed(ability, "abilities." + name);
    if (ability.then) add_ability(*ability.then);
    for (const std::string& status : ability.apply) {
      if (!seen_.insert("statuses." + status).second) continue;
      add_changed(battle_.statuses.at(status), "statuses." + status);
      for (const std::string& granted : battle_.statuses.at(status).abilities) add_ability(granted);
    }
  }

  void add_stated() {
    add_changed(battle_.terrain, "terrain");
    add_changed(battle_.combat, "combat");
    add(slot_of(battle_.perks), "perks");
    if (battle_.camps.count > 0) add_changed(battle_.camps, "camps");
    if (battle_.objective == Objective::survive) add(slot_of(battle_.time_limit), "time_limit");
    if (battle_.objective == Objective::capture) add(slot_of(battle_.capture_time), "capture_time");
    for (auto& [name, group] : battle_.groups) add_changed(group, "groups." + name);
    for (auto& [name, trigger] : battle_.triggers) {
      note_defaults(GroupSettings(), "triggers." + name + ".spawn");
      add(slot_of(trigger), "triggers." + name);
    }
  }

  const BaseScenario& base_;
  BattleSettings battle_;
  std::set<std::string> seen_;
  std::set<std::string> defaults_;  ///< Each is PATH=VALUE.
  std::vector<Lever> levers_;
};

}  // namespace

std::vector<Lever> list_levers(const BaseScenario& base) { return LeverFinder(base).find(); }

Work work_for(const BaseScenario& base, const std::vector<Lever>& levers, Seeds seeds) {
  const auto scenario = [&base, levers](std::size_t i) {
    const Lever& lever = levers[i / 2];
    return base.with({lever.path + '=' + (i % 2 == 0 ? lever.less : lever.more)}, "the study");
  };
  return {2 * levers.size(), scenario, std::move(seeds)};
}

std::vector<Lever> shortlist_levers(const BaseScenario& base, std::vector<Lever> levers,
                                    const Seeds& seeds, Runner& runner) {
  constexpr std::array<std::pair<std::uint64_t, std::size_t>, 2> kRounds{
      {{1, 24}, {3, 10}}};  // A share of the seeds; how many go on.
  const FigureId margin = find_figure("margin");
  std::map<std::string, Moments> gains;
  std::uint64_t used = 0;
  for (const auto& [thirds, most] : kRounds) {
    const std::uint64_t end = seeds.size() * thirds / 3;
    RunRows less;
    runner.run_unshared(
        {work_for(base, levers, seeds.slice(std::exchange(used, end), end))},
        [&](std::size_t i, const Tally& tally) {
          if (i % 2 == 0) less = tally.rows();
          if (i % 2 == 0) return;
          for_each_pair(less, tally.rows(), [&](const RunRow& before, const RunRow& after) {
            gains[levers[i / 2].path].add(after.value(margin) - before.value(margin) +
                                          after.value(kWinRate) - before.value(kWinRate));
          });
        });
    const auto strength = [&](const Lever& lever) { return std::abs(gains[lever.path].sum()); };
    std::erase_if(levers, [&](const Lever& lever) { return strength(lever) == 0; });
    std::ranges::stable_sort(levers, std::greater(), strength);
    levers.resize(std::min(levers.size(), most));
  }
  return levers;
}

void measure_lever(Lever& lever, const RunRows& less, const RunRows& more, FigureId figure,
                   std::size_t levers) {
  ShiftFinder shift(figure);
  Moments at_less;
  Moments at_more;
  for_each_pair(less, more, [&](const RunRow& before, const RunRow& after) {
    shift.add(before, after);
    at_less.add(before.value(figure));
    at_more.add(after.value(figure));
  });
  if (at_less.count() < 2) return;
  const Estimate whole = shift.interval(1 - kFalseAlarmRate / static_cast<double>(levers));
  lever.effect = {whole.mean / 2, whole.low.value() / 2, whole.high.value() / 2};
  lever.at_less = at_less.mean();
  lever.at_more = at_more.mean();
}

}  // namespace skerry
