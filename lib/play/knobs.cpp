#include "play/knobs.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "scenario/units.hpp"
#include "sim/config/rulebook.hpp"

namespace skerry {
namespace {

// Where a slider ends if its value, being 0, gives no hint.
double usual_most(const Knob& knob, const Limits& limits) {
  if (limits.unit == "hit points") return 100;
  return knob.unit.starts_with('m') ? 20 : 10;
}

class KnobLister {
 public:
  explicit KnobLister(Scenario scenario) : scenario_(std::move(scenario)) {}

  std::vector<Knob> list() {
    BattleSettings& battle = scenario_.battle;
    const Rulebook rules(battle);
    std::set<std::string> fielded;
    for (const std::set<RoleId>& team : rules.fielded_roles().values) {
      for (const RoleId id : team) fielded.insert(rules.roles[id].name);
    }
    std::vector<std::string> roles = keys_of(battle.roles);
    std::ranges::stable_partition(roles,
                                  [&](const std::string& name) { return fielded.contains(name); });
    for (const std::string& name : roles) add_entry("roles." + name, battle.roles.at(name));
    for (auto& [name, ability] : battle.abilities) add_entry("abilities." + name, ability);
    for (auto& [name, status] : battle.statuses) add_entry("statuses." + name, status);
    for (const Field& field : describe(battle)) {
      if (field.key != "power" && field.key != "combat" && field.key != "formation") continue;
      add(field.slot, {"", std::string(field.key), field.meaning});
    }
    if (battle.player) {
      const Fields player = describe(*battle.player);
      const Field& ability = *find_field(player, "ability");
      add(ability.slot, {"", "player.ability", ability.meaning});
    }
    return std::move(knobs_);
  }

 private:
  template <class Entry>
  void add_entry(const std::string& path, Entry& entry) {
    const auto first = std::ssize(knobs_);
    add(slot_of(entry), {path, "", ""});
    std::stable_partition(knobs_.begin() + first, knobs_.end(), [](const Knob& knob) {
      return knob.kind == Knob::Kind::number && !knob.is_none();
    });
  }

  void add(const Slot& slot, Knob knob) {
    if (const auto* optional = std::get_if<OptionalSlot>(&slot.kind)) {
      knob.can_be_none = true;
      if (!optional->has_value()) knob.text = "none";
      return add(optional->engage(), knob);
    }
    if (const auto* record = std::get_if<RecordSlot>(&slot.kind)) {
      for (const Field& field : record->fields()) {
        add(field.slot, {.entry = knob.entry,
                         .field = join_path(knob.field, field.key),
                         .meaning = field.meaning,
                         .text = knob.text});
      }
      return;
    }
    if (!knob.is_none()) knob.text = inline_yaml(slot);
    classify(slot, knob);
    knobs_.push_back(knob);
    if (const auto* map = std::get_if<MapSlot>(&slot.kind)) {
      for (const std::string& key : map->keys()) {
        Knob item{knob.entry, join_path(knob.field, key), knob.meaning};
        if (map->keys_are_paths) {
          add_change(value_of(map->entry(key)), item);
        } else {
          add(map->entry(key), item);
        }
      }
    }
  }

  void add_change(const Json& value, Knob knob) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    knob.text = inline_yaml(value);
    knob.sign = text.starts_with('*') ? "*" : text.find_first_of("+-") == 0 ? "+" : "";
    if (const auto number = parse_number(text.substr(knob.sign == "*" ? 1 : 0))) {
      knob.kind = Knob::Kind::number;
      knob.value = *number;
      knob.high = std::max(3 * std::abs(*number), knob.sign == "*" ? 2 : 0.01);
      knob.low = knob.sign == "+" ? -knob.high : 0;
    }
    knobs_.push_back(std::move(knob));
  }

  std::vector<std::string> names_in(Refers table) const {
    if (table == Refers::role) return keys_of(scenario_.battle.roles);
    if (table == Refers::ability) return keys_of(scenario_.battle.abilities);
    return table == Refers::status ? keys_of(scenario_.battle.statuses)
                                   : std::vector<std::string>();
  }

  void classify(const Slot& slot, Knob& knob) const {
    using enum Knob::Kind;
    if (const Limits* limits = number_limits(slot)) {
      knob.kind = number;
      knob.is_whole = std::holds_alternative<ValueSlot<int>>(slot.kind);
      const std::string_view metric = metric_suffix(*limits);
      const double scale = metric.empty() ? 1 : scenario_.metres;
      knob.unit = limits->unit == "seconds" ? "s" : metric;
      knob.value = value_of(slot).get<double>() * scale;
      const double most = limits->max <= 1  ? 1
                          : knob.value == 0 ? usual_most(knob, *limits)
                                            : 3 * std::abs(knob.value);
      knob.high = std::min(knob.is_whole ? std::max(most, 10.0) : most, limits->max * scale);
      knob.low =
          std::max(-knob.high, limits->min * scale) + (limits->min_excluded ? knob.high / 200 : 0);
    } else if (const auto* options = std::get_if<ChoiceSlot>(&slot.kind)) {
      knob.choices.assign(options->names.begin(), options->names.end());
    } else if (const auto* name = std::get_if<ValueSlot<std::string>>(&slot.kind)) {
      knob.choices = names_in(name->limits.refers);
    } else if (std::holds_alternative<ValueSlot<bool>>(slot.kind)) {
      knob.kind = flag;
    } else if (std::holds_alternative<ValueSlot<Color>>(slot.kind)) {
      knob.kind = color;
    }
    if (!knob.choices.empty()) knob.kind = choice;
  }

  Scenario scenario_;
  std::vector<Knob> knobs_;
};

}  // namespace

std::string Knob::text_for(double number) const {
  const std::string digits = number_text(is_whole ? std::round(number) : number);
  if (sign.empty()) return digits + std::string(unit == "s" ? "" : unit);
  return '"' + (number < 0 && sign == "+" ? "" : sign) + digits + '"';
}

bool Knob::matches(std::string_view words) const {
  const std::string whole = lower_case(path());
  return std::ranges::all_of(split_at_any(words, " "), [&](std::string_view word) {
    return whole.find(lower_case(word)) != std::string::npos;
  });
}

std::vector<Knob> list_knobs(const Scenario& scenario, const Scenario& original) {
  std::map<std::string, Knob> first;
  for (const Knob& knob : KnobLister(original).list()) first.emplace(knob.path(), knob);
  std::vector<Knob> knobs = KnobLister(scenario).list();
  for (Knob& knob : knobs) {
    const auto found = first.find(knob.path());
    if (found == first.end() || found->second.sign != knob.sign) continue;
    knob.low = found->second.low;
    knob.high = found->second.high;
  }
  return knobs;
}

}  // namespace skerry
