// The facts are gathered once, as JSON, and the table is read off that.
#include <fmt/format.h>

#include "battle/unit_json.hpp"
#include "core/numbers.hpp"
#include "core/version.hpp"
#include "island/ground.hpp"
#include "os/json.hpp"
#include "report/ability_inspection.hpp"
#include "report/battle_debug.hpp"
#include "sim/ability_queries.hpp"

namespace skerry {
namespace {

Json fact(float value) { return json_number(widen(value)); }
Json fact(Vec2 vector) { return json_point(Point2{} + vector); }
Json fact(const std::optional<Point2>& place) { return place ? json_point(*place) : Json(); }

Json other_unit(const World& world, const Unit& unit, UnitId other) {
  if (other == kNone) return nullptr;
  return {{"id", other},
          {"role", world.role_name(other)},
          {"distance", fact(distance(unit.position, world.units[other].position))}};
}

// Seconds from the end of this tick.
Json timers_of(const World& world, UnitId id) {
  const auto until = [&](Microticks moment) { return seconds_until(world, moment); };
  const Unit& unit = world.units[id];
  Json timers{{"cooldown", until(unit.ready_at)}, {"reaction", until(start_of(unit.thinks_in))}};
  if (unit.state == State::cast) timers["cast"] = until(unit.release_at);
  if (id == world.squad.player) timers["ability"] = until(pressed_slot(world).ready_at);
  Microticks shielded_until = 0;
  for (const Shield& shield : world.shields.of(id)) {
    if (shield.amount > 0) shielded_until = std::max(shielded_until, shield.until);
  }
  if (shielded_until > 0 && shielded_until != kNever) timers["shield"] = until(shielded_until);
  timers["alert"] = until(start_of(world.alert_of(unit).until + 1));
  return timers;
}

Json ground_facts(const World& world, const Unit& unit) {
  const Island& island = *world.island;
  // Where every cell is alike, the battle does not keep track of which one a unit is in.
  const Spot spot = world.cells_are_alike ? island.locate(unit.position) : unit.spot();
  const Cell& cell = island.cells[spot.cell];
  return {{"cell", spot.cell},
          {"biome", name_of(cell.biome)},
          {"terrain", name_of(cell.terrain)},
          {"elevation", fact(cell.elevation)},
          {"in_river", in_river(island, spot)},
          {"speed", fact(unit.speed)},
          {"vision", fact(unit.stats.vision)},
          {"range", fact(unit.stats.range)}};
}

Vec2 sum_of(const Forces& forces) {
  Vec2 sum;
  for (const Vec2 force : forces.values) sum += force;
  return sum;
}

Json unit_facts(const Battle& battle, UnitId id) {
  const World& world = battle.world();
  const Unit& unit = world.units[id];
  const bool is_player = id == world.squad.player;
  std::optional<Point2> goal;
  if (unit.intent.destination.purpose != Purpose::none) goal = unit.intent.destination.place;
  if (is_player && battle.pilot().course()) goal = battle.pilot().course()->goal;
  const bool has_slot = unit.duty == Duty::squad || unit.duty == Duty::camp;
  Json facts = unit_state_json(world, id, kInspected);
  facts.update({{"target", other_unit(world, unit, unit.target)},
                {"attacker", other_unit(world, unit, unit.attacker)},
                {"gave_up_on", other_unit(world, unit, unit.gave_up_on)},
                {"nearest_opponent", other_unit(world, unit, unit.nearest)},
                {"enraged", has_status(world, id, kEnraged)},
                {"goal", fact(goal)},
                {"slot", has_slot ? json_point(unit.post) : Json()}});
  if (is_player || unit.duty == Duty::squad) {
    facts["command"] = world.rules->commands[world.squad.command].name;
  }
  if (const std::optional<Plan> plan = battle.pilot().plan(); plan && is_player && unit.alive()) {
    facts["plan"] = name_of(*plan);
  }
  add_condition(facts, world, id);
  facts["abilities"] = abilities_json(world, id);
  facts["timers"] = timers_of(world, id);
  facts["ground"] = ground_facts(world, unit);
  return facts;
}

void add_forces(Json& facts, const Forces& forces) {
  for (std::size_t i = 0; i < kForceNames.size(); ++i) {
    facts["forces"][std::string(kForceNames[i])] = fact(forces.values[i]);
  }
  facts["force_sum"] = fact(sum_of(forces));
}

std::string fact_words(const Json& value) {
  if (value.is_null()) return "none";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_integer()) return value.dump();
  if (value.is_number()) return short_number(value.get<double>());
  std::string words;
  for (const auto& [key, item] : value.items()) {
    words += (words.empty() ? "" : ", ") + (value.is_object() ? key + ' ' : "") + fact_words(item);
  }
  return words;
}

std::vector<std::pair<std::string, std::string>> fact_rows(const Json& facts) {
  std::vector<std::pair<std::string, std::string>> rows;
  for (const auto& [key, value] : facts.items()) {
    if (key != "timers" && key != "ground" && key != "forces" && key != "statuses" &&
        key != "abilities") {
      rows.emplace_back(key, fact_words(value));
      continue;
    }
    for (const auto& [part, item] : value.items()) {
      rows.emplace_back(join_path(key, part), fact_words(item) + (key == "timers" ? " s" : ""));
    }
  }
  return rows;
}

// Each item has the same keys, and `name` first.
std::string list_table(const Json& items, const std::string& noun, Style style) {
  if (items.empty()) return {};
  Table::Row heading;
  for (const auto& [key, value] : items.front().items()) {
    heading.push_back(heading.empty() ? noun : key);
  }
  Table table(std::string(heading.size(), 'l'), heading);
  for (const Json& item : items) {
    Table::Row row;
    for (const Json& value : item) row.push_back(fact_words(value));
    table.add(row);
  }
  return '\n' + table.render(style);
}

std::string force_table(const Forces& forces, Style style) {
  Table table("lrrr", {"force", "x", "y", "size"});
  const auto add = [&](std::string_view name, Vec2 force) {
    const auto cell = [](float value) { return value == 0 ? "0" : fmt::format("{:.3f}", value); };
    table.add({std::string(name), cell(force.x), cell(force.y), cell(length(force))});
  };
  for (std::size_t i = 0; i < kForceNames.size(); ++i) add(kForceNames[i], forces.values[i]);
  add("sum", sum_of(forces));
  return table.render(style);
}

}  // namespace

std::string inspection_json(const Battle& battle, UnitId id) {
  const World& world = battle.world();
  Json unit = unit_facts(battle, id);
  add_forces(unit, world.forces.at(id));
  return json_document(
      {{"format", kFormatVersion},
       {"rules", kRulesVersion},
       {"scenario", battle.prepared().scenario().name},
       {"seed", std::to_string(world.seed)},
       {"tick", world.tick},
       {"time", json_number(seconds_after(world.tick, world.settings().tick_rate))},
       {"unit", std::move(unit)}});
}

std::vector<std::pair<std::string, std::string>> inspection_rows(const Battle& battle, UnitId id) {
  Json facts = unit_facts(battle, id);
  for (const char* list : {"statuses", "abilities"}) {
    Json by_name = Json::object();
    for (Json item : facts[list]) {
      const std::string name = item["name"];
      item.erase("name");
      by_name[name] = item;
    }
    facts[list] = by_name;
  }
  add_forces(facts, battle.world().forces.at(id));
  return fact_rows(facts);
}

std::string inspection_text(const Battle& battle, UnitId id, Style style) {
  const World& world = battle.world();
  Json facts = unit_facts(battle, id);
  const std::string tables = list_table(facts["statuses"], "status", style) +
                             list_table(facts["abilities"], "ability", style);
  for (const char* key : {"id", "statuses", "abilities"}) facts.erase(key);
  Table table("ll", {"unit", std::to_string(id)});
  for (const auto& [name, value] : fact_rows(facts)) table.add({name, value});
  return fmt::format("{}, seed {}: after tick {}, at {:.3f} s\n\n{}\n{}",
                     as_text(battle.prepared().scenario().name, style), world.seed, world.tick,
                     seconds_after(world.tick, world.settings().tick_rate),
                     table.render(style) + tables, force_table(world.forces.at(id), style));
}

}  // namespace skerry
