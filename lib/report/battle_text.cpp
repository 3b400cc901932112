#include <fmt/format.h>

#include "battle/ability_record.hpp"
#include "core/numbers.hpp"
#include "report/battle_report.hpp"
#include "report/provenance.hpp"

namespace skerry {
namespace {

std::string unit_label(const World& world, UnitId id) {
  return fmt::format("{} {}", world.role_name(id), id);
}

std::string tell(const World& world, const Event& event) {
  switch (event.type) {
    case EventType::wake: return fmt::format("{} wakes", event.name);
    case EventType::cleared: return fmt::format("{} is defeated", event.name);
    case EventType::trigger: return fmt::format("{} is triggered", event.name);
    case EventType::end: return fmt::format("the end: {}", event.name);
    case EventType::capture:
      return fmt::format("the {} captures {}", name_of(world.units[event.unit].team), event.name);
    case EventType::ability: {
      // One that is used only once is a turn in the battle, such as a boss's next phase.
      const bool is_turn = world.rules->abilities[event.ability].stats.uses == 1;
      return is_turn ? fmt::format("{} uses {}", unit_label(world, event.unit), event.name) : "";
    }
    case EventType::death:
      if (event.target == kNone) return {};
      return fmt::format("{} falls to {}", unit_label(world, event.unit),
                         unit_label(world, event.target));
    default: return {};
  }
}

// In a crowd, a row for each role says more than a row for each unit.
Table unit_table(const World& world) {
  constexpr std::size_t kMostSingleRows = 24;
  struct Row {
    UnitId first = 0;
    int count = 0;
    int alive = 0;
    double hp = 0;
    UnitTotals total;
  };
  std::vector<Row> rows;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const Unit& unit = world.units[id];
    const UnitTotals& totals = world.totals[id];
    const bool alone = world.units.size() <= kMostSingleRows;
    auto row = alone ? rows.end() : std::ranges::find_if(rows, [&](const Row& other) {
      return world.totals[other.first].role == totals.role &&
             world.units[other.first].team == unit.team;
    });
    if (row == rows.end()) row = rows.insert(row, Row{id, 0, 0, 0, {}});
    ++row->count;
    row->alive += unit.alive() ? 1 : 0;
    row->hp += unit.hp;
    row->total.by_attack.uses += totals.by_attack.uses;
    row->total.kills += totals.kills;
    row->total.damage_dealt += totals.damage_dealt;
    row->total.damage_taken += totals.damage_taken;
    row->total.healing += totals.healing;
  }

  Table table("rllrrrrrrl",
              {"id", "role", "team", "hp", "attacks", "kills", "dealt", "taken", "healed", "fate"});
  for (const auto& [first, count, alive, hp, total] : rows) {
    const double died_at = seconds_after(world.totals[first].died_in, world.settings().tick_rate);
    std::string fate = alive > 0 ? "alive" : fmt::format("fell at {:.1f} s", died_at);
    if (alive == 0 && world.totals[first].killed_by == kNone) {
      fate = fmt::format("expired at {:.1f} s", died_at);
    }
    if (count > 1) fate = fmt::format("{} of {} alive", alive, count);
    table.add({count == 1 ? std::to_string(first) : "", world.role_name(first),
               std::string(name_of(world.units[first].team)), short_number(hp),
               short_number(total.by_attack.uses), short_number(total.kills),
               short_number(total.damage_dealt), short_number(total.damage_taken),
               short_number(total.healing), fate});
  }
  return table;
}

std::string ability_table(const World& world, Style style) {
  std::map<std::pair<Team, RoleId>, AbilityRecord> records;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    records[{world.units[id].team, world.totals[id].role}].add(ability_record_of(world, id));
  }
  Table table("lllrrrr", {"role", "team", "ability", "uses", "dealt", "healed", "absorbed"});
  for (const auto& [key, record] : records) {
    for (const auto& [name, totals] : record.abilities) {
      table.add({world.rules->roles[key.second].name, std::string(name_of(key.first)), name,
                 short_number(totals.uses), short_number(totals.damage),
                 short_number(totals.healing), short_number(totals.absorption)});
    }
  }
  return table.rows().size() > 1 ? '\n' + table.render(style) : "";
}

std::string explain_ending(const World& world, Ending ending, Style style) {
  std::string text;
  if (ending.reason == Reason::stalemate) {
    text = fmt::format(
        "\nFor {} s (stall_limit), no hit point or zone changed, and nobody came nearer to a goal. "
        "An enemy may be out of reach.\n",
        world.settings().stall_limit.seconds());
  }
  if (camps_missing(world) > 0) {
    text += fmt::format("\nThe island had room for {} of the {} in camps.count.\n",
                        world.island->camps.size(),
                        count_of(world.island->camps.size() + camps_missing(world), "camp"));
  }
  const std::vector<std::string> unfired = list_unfired(world);
  if (ending.outcome != Outcome::loss && !unfired.empty()) {
    text += "\nTriggers that never fired: " + as_text(list_in_words(unfired, "and"), style) + ".\n";
  }
  return text;
}

}  // namespace

void Story::add(const World& world) {
  for (const Event& event : world.events) {
    std::string text = tell(world, event);
    if (text.empty()) continue;
    const bool is_detail =
        event.type == EventType::wake ||
        (event.type == EventType::death && world.units[event.unit].group != kNone);
    entries_.push_back(
        {seconds_after(world.tick, world.settings().tick_rate), is_detail, std::move(text)});
  }
}

std::string Story::render(Style style) const {
  constexpr std::size_t kMostRows = 20;
  std::vector<Entry> shown = entries_;
  if (shown.size() > kMostRows) {
    std::erase_if(shown, [](const Entry& entry) { return entry.is_detail; });
  }
  Table table("rl", {"time", "event"});
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (i < kMostRows / 2 || i + kMostRows / 2 >= shown.size()) {
      table.add({fmt::format("{:.1f} s", shown[i].time), shown[i].text});
    } else if (i == kMostRows / 2) {
      table.add({"", fmt::format("({} more; see --events)", shown.size() - kMostRows)});
    }
  }
  if (shown.size() < entries_.size()) table.add({"", "(without wakings and the deaths in groups)"});
  return table.render(style);
}

std::string battle_text(const Battle& battle, const std::vector<std::string>& changes,
                        const Story& story, Style style) {
  const World& world = battle.world();
  const Ending ending = world.ending.value_or(Ending{});
  const MetricValues metrics = measure(world);
  std::string text = fmt::format(
      "{}, seed {}: {} ({}) after {:.2f} s\nmargin {}, {}, hash {}\n\n{}\n{}",
      as_text(battle.prepared().scenario().name, style), world.seed, name_of(ending.outcome),
      name_of(ending.reason), metrics[metric_index("time")],
      short_number(metrics[metric_index("margin")]),
      count_of(static_cast<std::uint64_t>(world.tick), "tick"), hash_text(hash_state(world)),
      unit_table(world).render(style) + ability_table(world, style), story.render(style));
  text += explain_ending(world, ending, style);
  for (const std::string& path : list_misplaced(world)) {
    text += fmt::format("\nThe island lacks the terrain of {}, which took the cell most like it.\n",
                        as_text(path, style));
  }
  Provenance provenance{{}, changes, {}};
  if (const auto pilot = pilot_name(world.settings())) provenance.pilots.push_back(*pilot);
  return text + '\n' + as_text(provenance.sentence(), style) + '\n';
}

}  // namespace skerry
