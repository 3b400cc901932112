// One battle's result for programs: JSON, and the same units as CSV.
#include "battle/ability_record.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "os/csv.hpp"
#include "os/json.hpp"
#include "report/battle_report.hpp"
#include "sim/ability_queries.hpp"

namespace skerry {
namespace {

Json unit_json(const World& world, UnitId id) {
  const Unit& unit = world.units[id];
  const UnitTotals& totals = world.totals[id];
  Json json{{"id", id},
            {"role", world.role_name(id)},
            {"team", name_of(unit.team)},
            {"group", unit.group == kNone ? Json(nullptr) : Json(world.groups[unit.group].name)},
            {"alive", unit.alive()},
            {"hp", json_number(unit.hp)},
            {"position", json_point(unit.position)},
            {"state", name_of(unit.state)},
            {"attacks", totals.by_attack.uses},
            {"kills", totals.kills},
            {"damage_dealt", json_number(totals.damage_dealt)},
            {"overkill", json_number(totals.overkill)},
            {"damage_taken", json_number(totals.damage_taken)},
            {"healing", json_number(totals.healing)},
            {"healing_received", json_number(totals.healing_received)},
            {"distance", json_number(unit.distance)}};
  if (!unit.alive()) {
    json["died_at"] = json_number(seconds_after(totals.died_in, world.settings().tick_rate));
    json["killed_by"] = totals.killed_by == kNone ? Json() : Json(totals.killed_by);
  }
  json["overhealing"] = json_number(totals.overhealing);
  return json;
}

// What does not fit a row of a table. A unit that has none of it gets none of the keys.
Json with_abilities(Json json, const World& world, UnitId id) {
  const AbilityRecord record = ability_record_of(world, id);
  for (const auto& [name, totals] : record.abilities) {
    json["abilities"][name] = {{"uses", totals.uses},
                               {"damage", json_number(totals.damage)},
                               {"healing", json_number(totals.healing)},
                               {"absorption", json_number(totals.absorption)}};
  }
  for (const auto& [name, seconds] : record.status_seconds) {
    json["statuses"][name] = {{"seconds", json_number(seconds)},
                              {"share", json_number(record.share_of(seconds))}};
  }
  const Unit& unit = world.units[id];
  if (world.shields.has_any(id)) json["shield"] = json_number(shield_of(world, id));
  if (world.role_of(unit).mana > 0) {
    json["mana"] = json_number(mana_of(world, unit, world.end_of_tick()));
  }
  return json;
}

}  // namespace

std::string battle_json(const Battle& battle, const std::vector<std::string>& changes) {
  const std::optional<std::string> pilot = pilot_name(battle.world().settings());
  const World& world = battle.world();
  const Ending ending = world.ending.value_or(Ending{});
  Json json{{"format", kFormatVersion},
            {"rules", kRulesVersion},
            {"scenario", battle.prepared().scenario().name},
            {"changes", changes},
            {"pilot", pilot ? Json(*pilot) : Json()},
            {"seed", std::to_string(world.seed)},
            {"island_seed", std::to_string(battle.prepared().island_seed(world.seed))},
            {"outcome", name_of(ending.outcome)},
            {"reason", name_of(ending.reason)},
            {"ticks", world.tick},
            {"hash", hash_text(hash_state(world))}};
  for (const Metric& metric : kMetrics) {
    json["metrics"][std::string(metric.name)] = json_number(metric.measure(world));
  }
  json["misplaced"] = list_misplaced(world);
  json["unfired"] = list_unfired(world);
  json["zones"] = Json::array();
  for (const Zone& zone : world.zones) {
    json["zones"].push_back({{"name", zone.name},
                             {"position", json_point(zone.center.position)},
                             {"owner", zone.owner ? Json(name_of(*zone.owner)) : Json(nullptr)}});
  }
  JsonWriter writer(json);
  writer.begin_list("units");
  for (UnitId id = 0; id < world.units.size(); ++id) {
    writer.add_item(with_abilities(unit_json(world, id), world, id));
  }
  return writer.finish();
}

std::string validity_json(const Battle& battle) {
  return json_document({{"format", kFormatVersion},
                        {"scenario", battle.prepared().scenario().name},
                        {"valid", true}});
}

std::string unit_rows(const World& world, std::string_view start) {
  const std::vector<std::string_view> keys = split_trimmed(kUnitHeader, ',');
  std::string rows;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    Json unit = unit_json(world, id);
    unit["x"] = Json(unit["position"][0]);
    unit["y"] = Json(unit["position"][1]);
    rows += start;
    for (const std::string_view key : keys) {
      const Json& value = unit[key];
      if (!value.is_null()) {
        rows += value.is_string() ? csv_text(value.get<std::string>()) : value.dump();
      }
      rows += ',';
    }
    rows.back() = '\n';
  }
  return rows;
}

}  // namespace skerry
