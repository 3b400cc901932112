#include "scenario/validate.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "sim/config/field_change.hpp"
#include "sim/config/innate.hpp"

namespace skerry {
namespace {

class Validator {
 public:
  Validator(Scenario& scenario, Reader& reader)
      : scenario_(scenario), battle_(scenario.battle), reader_(reader), perks_(all_perks(battle_)) {
    for (const auto& [name, group] : battle_.groups) groups_[name] = &group;
    for (const auto& [name, trigger] : battle_.triggers) {
      if (!trigger.spawn) continue;
      demand(!groups_.contains(name), "triggers." + name,
             "its spawn takes this name, which a group already has");
      groups_[name] = &*trigger.spawn;
    }
  }

  void check_fields() {
    list_labels();
    walk(slot_of(scenario_), "",
         [&](const Slot& slot, const std::string& path) { check_slot(slot, path); });
    note_saved_roles();
    check_new_roles();
    check_bonuses();
    check_paint();
    check_camps();
    check_player();
    check_changes();
    check_groups_and_zones();
    check_triggers();
    check_unit_count();
    check_expectations();
  }

  // A battle that is won or lost before it starts says nothing.
  void check_there_is_a_battle() {
    const auto fields_anyone = [&](Team team) {
      return std::ranges::any_of(battle_.groups, [&](const auto& entry) {
        return entry.second.team == team && entry.second.units.total() > 0;
      });
    };
    const bool sends_waves = std::ranges::any_of(battle_.triggers, [&](const auto& entry) {
      const TriggerSettings& trigger = entry.second;
      return trigger.spawn && trigger.spawn->team == Team::enemy &&
             trigger.spawn->units.total() > 0 && (trigger.when.time || !battle_.targets.empty());
    });
    demand(battle_.player || fields_anyone(Team::squad), "player",
           "with no player, a group with `team: squad` must fight for the squad");
    demand(battle_.objective != Objective::capture || !battle_.zones.empty(), "objective",
           "`capture` needs at least one entry in `zones`");
    demand(battle_.objective != Objective::clear || most_units_in_camps() > 0 ||
               fields_anyone(Team::enemy) || sends_waves,
           "objective",
           "`clear` with no enemy is no win; add an enemy group, choose `objective: survive`, or "
           "set camps.count, which is 0 by default with groups, triggers or a flat island");
  }

 private:
  void demand(bool holds, const std::string& path, std::string_view message) {
    reader_.demand(holds, path, message);
  }

  void list_labels() {
    for (const StatusEntry& innate : innate_statuses()) status_labels_[innate.name];
    for (const auto& [name, status] : battle_.statuses) {
      status_labels_[name];
      for (const std::string& tag : status.tags) status_labels_[tag];
    }
    labels_ = status_labels_;
    for (const auto& [name, role] : battle_.roles) {
      roles_and_tags_[name];
      for (const std::string& tag : role.tags) roles_and_tags_[tag] = labels_[tag];
    }
  }

  template <class T>
  void demand_name(const NameMap<T>& table, std::string_view kind, const std::string& name,
                   const std::string& path) {
    if (table.contains(name) || reader_.mistakes().full()) return;
    demand(
        false, path,
        fmt::format("there is no {} {}; {}", kind, in_quotes(name), suggest(name, keys_of(table))));
  }

  void check_name(Refers table, const std::string& name, const std::string& path) {
    switch (table) {
      case Refers::role:
        used_roles_.insert(name);
        return demand_name(battle_.roles, "role", name, path);
      case Refers::perk: return demand_name(perks_, "perk", name, path);
      case Refers::command: return demand_name(battle_.commands, "command", name, path);
      case Refers::zone: return demand_name(battle_.zones, "zone", name, path);
      case Refers::ability: return demand_name(battle_.abilities, "ability", name, path);
      case Refers::status: return demand_name(battle_.statuses, "status", name, path);
      case Refers::status_label:
        return demand_name(status_labels_, "status, or tag of a status,", name, path);
      case Refers::label: return demand_name(labels_, "status or tag", name, path);
      case Refers::role_or_tag: return demand_name(roles_and_tags_, "role or tag", name, path);
      case Refers::group_or_terrain:
        if (!groups_.contains(name)) {
          auto choices = groups_;
          for (const std::string_view terrain : kTerrainNames) choices.emplace(terrain, nullptr);
          demand_name(choices, "group or terrain", name, path);
        }
        return;
      case Refers::nothing: return;
    }
  }

  static bool can_inherit(const std::string& path) {
    return path.starts_with("roles.") || path.starts_with("abilities.") ||
           path.starts_with("statuses.");
  }

  // What an entry has only inherited is checked at the one that states it.
  bool is_stated(const std::string& path) const {
    return !can_inherit(path) || reader_.was_given(path);
  }

  void check_slot(const Slot& slot, const std::string& path) {
    if (const auto* text = std::get_if<ValueSlot<std::string>>(&slot.kind)) {
      if (is_stated(path)) check_name(text->limits.refers, *text->value, path);
      demand(!text->value->empty() || !path.ends_with(".damage_type"), path,
             "a name cannot be empty");
    } else if (const auto* map = std::get_if<MapSlot>(&slot.kind)) {
      for (const std::string& key : map->keys()) {
        if (is_stated(join_path(path, key))) check_name(map->keys_refer, key, join_path(path, key));
      }
    } else if (const auto* tuple = std::get_if<TupleSlot>(&slot.kind);
               tuple != nullptr && tuple->on_map) {
      const double size = scenario_.island.size;
      demand(std::ranges::all_of(tuple->values, [&](double v) { return v >= 0 && v <= size; }) ||
                 reader_.mistakes().any_within("island.size"),
             path, fmt::format("this is off the map; x and y go from 0 to island.size, {}", size));
    } else if (const auto* record = std::get_if<RecordSlot>(&slot.kind);
               record != nullptr && !can_inherit(path)) {
      for (const Field& field : record->fields()) {
        if (!field.has(Field::kRequired) || reader_.was_given(join_path(path, field.key))) continue;
        demand(false, path, fmt::format("`{}` is missing", field.key));
      }
    }
  }

  void note_saved_roles() {
    if (!scenario_.saved_island) return;
    for (const Camp& camp : scenario_.saved_island->camps) {
      for (const auto& entry : camp.units.by_role) used_roles_.insert(entry.first);
    }
  }

  // Otherwise a slip in a role's name would quietly make a new role, and change nothing.
  void check_new_roles() {
    for (const auto& [name, role] : battle_.roles) {
      const std::string path = join_path("roles", name);
      if (builtin_roles().contains(name) || role.extends || used_roles_.contains(name) ||
          reader_.was_given(path + ".attack") || reader_.mistakes().full()) {
        continue;
      }
      std::vector<std::string> others = keys_of(battle_.roles);
      std::erase(others, name);
      // A spreadsheet is a whole roster, of which a scenario uses some.
      const auto lists_it = [&role_name = name](const SheetUse& sheet) {
        return sheet.table == "roles" && std::ranges::count(sheet.names, role_name) > 0;
      };
      if (std::ranges::any_of(scenario_.sheets, lists_it) &&
          near_miss(name, keys_of(builtin_roles())).empty()) {
        continue;
      }
      demand(false, path,
             fmt::format("there is no such role to change; {}. A new role that nothing uses must "
                         "state `extends` or `attack`",
                         suggest(name, others)));
    }
  }

  // A roster may well name a tag that nobody in this battle has, but not a slip of one.
  void check_bonus(const std::string& tag, const std::string& path) {
    if (labels_.contains(tag) || reader_.mistakes().full()) return;
    if (near_miss(tag, keys_of(labels_)).empty()) {
      scenario_.notes.push_back(
          fmt::format("{} does nothing: no role or status has this tag", path));
    } else {
      demand_name(labels_, "status or tag", tag, path);
    }
  }

  void check_bonuses() {
    for (const auto& [name, role] : battle_.roles) {
      for (const auto& [tag, amount] : role.bonus) {
        const std::string path = fmt::format("roles.{}.bonus.{}", name, tag);
        if (is_stated(path)) check_bonus(tag, path);
      }
    }
  }

  void check_paint() {
    for (std::size_t i = 0; i < scenario_.island.paint.size(); ++i) {
      const Paint& paint = scenario_.island.paint[i];
      const std::string path = fmt::format("island.paint[{}]", i);
      demand(paint.circle.has_value() != paint.rect.has_value(), path,
             "needs either `circle` or `rect`");
      demand(paint.water || paint.elevation || paint.biome, path,
             "needs `water`, `elevation` or `biome`");
      demand(!paint.circle || paint.circle->numbers[2] > 0, path + ".circle",
             "the radius must be above 0");
      demand(paint.biome != Biome::ocean && paint.biome != Biome::lake, path + ".biome",
             "water is painted with `water: true`; it is ocean if it joins the edge of the map");
    }
  }

  void check_camps() {
    const CampSettings& camps = battle_.camps;
    const auto demand_order = [&](bool holds, const std::string& low, const std::string& high) {
      demand(holds, reader_.was_given(low) ? low : high, fmt::format("{} is above {}", low, high));
    };
    demand_order(camps.min_size <= camps.max_size, "camps.min_size", "camps.max_size");
    demand_order(camps.min_elevation <= camps.max_elevation, "camps.min_elevation",
                 "camps.max_elevation");
    demand(camps.count == 0 || camps.mix.total() > 0, "camps.mix",
           "needs a role with odds above 0");
  }

  void check_player() {
    for (const auto& [role, shares] : battle_.squad_health) {
      demand_name(battle_.roles, "role", role, join_path("squad_health", role));
    }
    demand(!battle_.player || std::ranges::any_of(battle_.player->expert.plans, is_stance),
           "player.expert.plans",
           "needs a way to move: usual, press, kite, hold, keep_away or fall_back");
    for (std::size_t i = 0; battle_.player && i < battle_.player->script.size(); ++i) {
      const ScriptStep& step = battle_.player->script[i];
      const std::string path = fmt::format("player.script[{}]", i);
      demand(parse_keys(step.keys).has_value(), path + ".keys",
             "expected some of w, a, s and d, or none, but found " + in_quotes(step.keys));
      demand(step.keys.empty() || !step.move_to, path, "takes `keys` or `move_to`, not both");
    }
  }

  void check_change(std::string_view field, const std::string& value, const std::string& path) {
    if (reader_.mistakes().full()) return;
    try {
      const ParsedRoleChange change = parse_role_change(field, value);
      if (change.part == RolePart::bonus) check_bonus(change.name, path);
    } catch (const InputError& error) {
      demand(false, path, error.what());
    }
  }

  // `key` is FIELD or ROLE.FIELD.
  void check_role_change(const std::string& key, const std::string& value,
                         const std::string& path) {
    const auto [role, field] = split_at_name(key, battle_.roles);
    const std::string first = key.substr(0, key.find('.'));
    Role any_role;
    demand(!role.empty() || !same_name(first, "statuses"), path,
           "a status cannot be changed; change the `strength` of the ability that applies it");
    if (role.empty() && first != key && find_field(describe(any_role), first) == nullptr) {
      demand_name(battle_.roles, "role", first, path);
    }
    check_change(field, value, path);
  }

  void check_ability_change(std::string_view key, const std::string& value,
                            const std::string& path) {
    const auto [name, field] = split_at_name(key, battle_.abilities);
    if (name.empty()) {
      demand_name(battle_.abilities, "ability", std::string(key.substr(0, key.find('.'))), path);
      return demand(false, path, "expected abilities.NAME.FIELD");
    }
    try {
      const FieldChange change = parse_ability_change(field, value);
      demand(change.value || is_set(battle_.abilities.find(name)->second, change.field), path,
             fmt::format(
                 "the ability has no `{}` of its own to change; give it one, or write a value here",
                 field));
    } catch (const InputError& error) {
      demand(false, path, error.what());
    }
  }

  void check_changes() {
    for (const auto& [name, changes] : battle_.commands) {
      for (const auto& [field, value] : changes.by_path) {
        check_change(field, value, fmt::format("commands.{}.{}", name, field));
      }
    }
    for (const auto& [name, perk] : battle_.perks) {
      if (perk.set.by_path.empty()) {
        demand_name(builtin_perks(), "`set`, and no built-in perk", name, "perks." + name);
      }
      for (const auto& [key, value] : perk.set.by_path) {
        const std::string path = fmt::format("perks.{}.set.{}", name, key);
        if (const auto inner = path_in_abilities(key, battle_.roles)) {
          check_ability_change(*inner, value, path);
        } else {
          check_role_change(key, value, path);
        }
      }
    }
    for (const auto& [name, status] : battle_.statuses) {
      for (const auto& [key, value] : status.set.by_path) {
        const std::string path = fmt::format("statuses.{}.set.{}", name, key);
        if (!is_stated(path)) continue;
        demand(!path_in_abilities(key, battle_.roles), path,
               "only a perk changes an ability; a status can grant another one, with `abilities`");
        check_role_change(key, value, path);
      }
    }
  }

  void check_group(const std::string& name, const GroupSettings& group, const std::string& path) {
    demand(!group.at || !group.in, path,
           "takes `at` or `in`, not both; `none` removes an inherited one");
    if (!group.at && !group.in && group.route.empty() && !reader_.mistakes().full()) {
      std::vector<std::string> others = keys_of(battle_.groups);
      std::erase(others, name);
      const std::string guess = near_miss(name, others);
      demand(false, path,
             "needs a place: `at: [x, y]` or `in: TERRAIN`" +
                 (guess.empty() ? "" : "; did you mean '" + guess + "'?"));
    }
    demand(group.route.empty() || group.behavior == Behavior::patrol, path + ".route",
           "only `behavior: patrol` walks a route");
  }

  void check_groups_and_zones() {
    for (const auto& [name, group] : battle_.groups) {
      check_group(name, group, "groups." + name);
    }
    for (const auto& [name, zone] : battle_.zones) {
      demand(zone.at.has_value() != zone.in.has_value(), "zones." + name,
             "needs either `at` or `in`");
    }
    demand(battle_.targets.empty() || battle_.objective == Objective::clear, "targets",
           "only `objective: clear` has targets; `targets: []` removes inherited ones");
    for (std::size_t i = 0; i < battle_.targets.size(); ++i) {
      const auto group = groups_.find(battle_.targets[i]);
      demand(group == groups_.end() || group->second->team == Team::enemy,
             fmt::format("targets[{}]", i), "this group is on the squad's own team");
    }
  }

  void check_triggers() {
    for (const auto& [name, trigger] : battle_.triggers) {
      const std::string path = "triggers." + name;
      const Condition& when = trigger.when;
      const std::array conditions{when.time.has_value(), when.camps_cleared.has_value(),
                                  when.defeated.has_value(), when.captured.has_value()};
      demand(std::ranges::count(conditions, true) == 1 || !reader_.was_given(path + ".when"),
             path + ".when",
             "needs exactly one of `time`, `camps_cleared`, `defeated` and `captured`; `none` "
             "removes an inherited one");
      demand(trigger.spawn || trigger.recruit || trigger.perk, path,
             "needs `spawn`, `recruit` or `perk`");
      demand(!trigger.recruit || battle_.player, path + ".recruit",
             "with `player: none` there is no squad to join");
      demand(!trigger.spawn || !when.defeated || !same_name(*when.defeated, name),
             path + ".when.defeated", "a trigger cannot wait for the defeat of its own spawn");
      if (trigger.spawn) check_group(name, *trigger.spawn, path + ".spawn");
    }
  }

  long most_units_in_camps() const {
    if (!scenario_.saved_island) {
      return long{battle_.camps.count.value_or(0)} * battle_.camps.max_size;
    }
    long total = 0;
    for (const Camp& camp : scenario_.saved_island->camps) total += camp.units.total();
    return total;
  }

  void check_unit_count() {
    const long in_camps = most_units_in_camps();
    const long in_squad = battle_.player ? 1 + battle_.squad.total() : 0;
    long total = in_camps + in_squad;
    std::pair<long, std::string> largest = std::max(std::pair(in_camps, std::string("camps")),
                                                    std::pair(in_squad, std::string("squad")));
    for (const auto& [name, group] : groups_) {
      total += group->units.total();
      const std::string table = battle_.groups.contains(name) ? "groups." : "triggers.";
      largest = std::max(largest, std::pair(group->units.total(), table + name));
    }
    demand(total <= kMaxUnits, largest.second,
           fmt::format("the scenario may have {} units, and the limit is {}",
                       with_commas(static_cast<std::uint64_t>(total)), with_commas(kMaxUnits)));
  }

  void check_expectations() {
    if (!scenario_.expect) return;
    const auto check = [&](std::string_view name, const std::optional<Bounds>& bounds,
                           bool is_rate) {
      if (!bounds) return;
      const std::string path = join_path("expect", name);
      demand(bounds->min || bounds->max, path, "needs `min`, `max` or a number");
      demand(!bounds->min || !bounds->max || *bounds->min <= *bounds->max, path,
             "`min` is above `max`");
      const auto is_share = [](std::optional<double> bound) {
        return !bound || kShare.allow(*bound);
      };
      demand(!is_rate || (is_share(bounds->min) && is_share(bounds->max)), path,
             "a rate is a share from 0 to 1: write 0.6 for 60%");
    };
    for (std::size_t i = 0; i < kRateNames.size(); ++i) {
      check(kRateNames[i], scenario_.expect->rates[i], true);
    }
    for (std::size_t i = 0; i < kMetricCount; ++i) {
      check(kMetrics[i].name, scenario_.expect->metrics[i], false);
    }
  }

  Scenario& scenario_;
  const BattleSettings& battle_;
  Reader& reader_;
  NameMap<Changes> perks_;
  NameMap<const GroupSettings*> groups_;
  std::set<std::string, NameOrder> used_roles_;
  NameMap<bool> status_labels_, labels_, roles_and_tags_;  ///< Only their keys count.
};

}  // namespace

void validate(Scenario& scenario, Reader& reader, bool needs_battle) {
  Validator validator(scenario, reader);
  validator.check_fields();
  if (needs_battle && reader.mistakes().empty()) validator.check_there_is_a_battle();
}

}  // namespace skerry
