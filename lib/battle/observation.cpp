#include "battle/pilot_messages.hpp"
#include "battle/unit_json.hpp"
#include "core/numbers.hpp"
#include "core/version.hpp"
#include "level/file/island_file.hpp"
#include "os/json.hpp"
#include "sim/ability_queries.hpp"
#include "sim/knowledge.hpp"
#include "sim/metrics.hpp"
#include "sim/queries.hpp"
#include "sim/systems/hazards.hpp"

namespace skerry {
namespace {

Json vector_json(Vec2 vector) { return json_point(Point2{} + vector); }

Json seen_unit(const World& world, UnitId id) {
  Json json = unit_state_json(world, id, kBots);
  json["range"] = json_number(widen(world.units[id].stats.range));
  add_condition(json, world, id);
  return json;
}

void add_units(Json& json, const World& world, const Sight& sight) {
  Json allies = Json::array();
  Json enemies = Json::array();
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const Unit& unit = world.units[id];
    if (!unit.alive() || id == world.squad.player) continue;
    if (unit.team == Team::squad) {
      allies.push_back(seen_unit(world, id));
    } else if (sight.sees(unit)) {
      enemies.push_back(seen_unit(world, id));
    }
  }
  Json player = seen_unit(world, world.squad.player);
  player["ability_in"] = seconds_until(world, pressed_slot(world).ready_at);
  json["player"] = std::move(player);
  json["allies"] = std::move(allies);
  json["enemies"] = std::move(enemies);
}

Json seen_projectiles(const World& world, const Sight& sight) {
  Json list = Json::array();
  for (const Projectile& shot : world.projectiles) {
    if (!sight.covers(shot.position)) continue;
    const float speed = shot.step * static_cast<float>(world.settings().tick_rate);
    list.push_back({{"team", name_of(shot.team)},
                    {"position", json_point(shot.position)},
                    {"velocity", vector_json(shot.heading * speed)},
                    {"blast_radius", json_number(widen(shot.payload.radius))}});
  }
  return list;
}

Json seen_areas(const World& world, const Sight& sight) {
  Json list = Json::array();
  for (const GroundArea& area : world.areas) {
    if (!sight.covers(area.center, area.payload.radius)) continue;
    list.push_back({{"ability", world.rules->abilities[area.payload.ability].name},
                    {"team", name_of(world.units[area.payload.owner].team)},
                    {"position", json_point(area.center)},
                    {"radius", json_number(widen(area.payload.radius))},
                    {"ends_in", seconds_until(world, area.until)},
                    {"hurts_player", threatens(world, area, world.units[world.squad.player])}});
  }
  return list;
}

// The autopilots know where each group is, and a bot could not find the last one otherwise. An
// ambush shows only if the battle cannot be won without it, as a place to search.
Json known_groups(const World& world) {
  Json list = Json::array();
  for (const Group& group : world.groups) {
    const bool is_target = group.is_target && world.settings().objective == Objective::clear;
    if (!group.is_fielded() || (group.is_hidden() && !is_target)) continue;
    Point2 place = group.home.position;
    if (group.status == Group::Status::awake) {
      UnitId first = kNone;
      for_each_living(world, group, [&](UnitId id) { first = std::min(first, id); });
      place = world.units[first].position;
    }
    list.push_back({{"name", group.name},
                    {"team", name_of(group.team)},
                    {"position", json_point(place)},
                    {"awake", group.status == Group::Status::awake},
                    {"is_target", is_target}});
  }
  return list;
}

Json known_zones(const World& world) {
  Json list = Json::array();
  for (const Zone& zone : world.zones) {
    list.push_back({{"name", zone.name},
                    {"position", json_point(zone.center.position)},
                    {"radius", json_number(widen(zone.radius))},
                    {"owner", zone.owner ? Json(name_of(*zone.owner)) : Json()}});
  }
  return list;
}

void add_introduction(Json& json, const World& world) {
  const BattleSettings& settings = world.settings();
  json["format"] = kFormatVersion;
  json["rules"] = kRulesVersion;
  json["seed"] = std::to_string(world.seed);
  json["tick_rate"] = settings.tick_rate;
  json["time_limit"] = json_number(settings.time_limit.seconds());
  json["objective"] = name_of(settings.objective);
  json["ability"] = settings.player.value().ability;
  json["commands"] = keys_of(settings.commands);
}

}  // namespace

std::string observation_line(const World& world, bool first) {
  Json json{{"tick", world.tick},
            {"time", json_number(seconds_after(world.tick, world.settings().tick_rate))}};
  if (first) add_introduction(json, world);
  if (world.ending) {
    json["outcome"] = name_of(world.ending->outcome);
    json["reason"] = name_of(world.ending->reason);
    json["hash"] = hash_text(hash_state(world));
  }
  const Sight sight(world);
  json["command"] = world.rules->commands[world.squad.command].name;
  add_units(json, world, sight);
  json["projectiles"] = seen_projectiles(world, sight);
  json["areas"] = seen_areas(world, sight);
  json["groups"] = known_groups(world);
  json["zones"] = known_zones(world);
  std::string line = json_line(json);
  if (!first) return line;

  // Spliced in as text, since an island may have a million cells.
  std::string island = write_island(*world.island);
  std::erase(island, '\n');
  line.resize(line.size() - std::string_view("}\n").size());
  return line + R"(,"island":)" + island + "}\n";
}

}  // namespace skerry
