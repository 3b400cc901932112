#include "replay/replay_json.hpp"

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json_reader.hpp"
#include "replay/bytes.hpp"

namespace skerry {
namespace {

const JsonValue::Complain kDamaged = [](const std::string& path, const std::string& message) {
  throw Damage(path + ": " + message);
};

float read_distance(const JsonValue& value) {
  return static_cast<float>(value.number(0, kMaxCoordinate));
}

Point2 read_place(const JsonValue& value, const Mesh& mesh) {
  const Point2 place = value.point();
  value.expect(mesh.bounds().clamp(place) == place, "a place on the map");
  return place;
}

// Floats go out as the doubles that they equal, which come back exactly.
Json exact_point(Point2 point) { return Json::array({point.x, point.y}); }

Json stage_group(const Group& group) {
  return {{"name", group.name},
          {"team", name_of(group.team)},
          {"behavior", name_of(group.behavior)},
          {"home", exact_point(group.home.position)},
          {"spawn_radius", group.spawn_radius},
          {"activation_radius", group.activation_radius},
          {"leash", group.leash},
          {"route", json_list(group.route, exact_point)}};
}

Group read_group(const JsonValue& entry, const Island& island) {
  Group group;
  group.name = entry["name"].text();
  group.team = entry["team"].choice<Team>();
  group.behavior = entry["behavior"].choice<Behavior>();
  group.home = island.locate(read_place(entry["home"], *island.mesh));
  group.spawn_radius = read_distance(entry["spawn_radius"]);
  group.activation_radius = read_distance(entry["activation_radius"]);
  group.leash = read_distance(entry["leash"]);
  for (const JsonValue& stop : entry["route"].items()) {
    group.route.push_back(read_place(stop, *island.mesh));
  }
  return group;
}

Json stage_zone(const Zone& zone) {
  return {{"name", zone.name},
          {"position", exact_point(zone.center.position)},
          {"cell", zone.center.cell},
          {"radius", zone.radius},
          {"ticks_to_capture", zone.ticks_to_capture}};
}

Zone read_zone(const JsonValue& entry, const Mesh& mesh) {
  Zone zone;
  zone.name = entry["name"].text();
  zone.center = {
      read_place(entry["position"], mesh),
      static_cast<CellId>(entry["cell"].whole(0, static_cast<int>(mesh.cell_count()) - 1))};
  zone.radius = read_distance(entry["radius"]);
  zone.ticks_to_capture = entry["ticks_to_capture"].whole();
  return zone;
}

Json role_look_json(const RoleLook& look) {
  return {{"letter", look.letter}, {"is_boss", look.is_boss}};
}

Json effect_look_json(const EffectLook& look) {
  Json json{{"name", look.name}};
  if (look.color) json["color"] = to_hex(*look.color);
  return json;
}

EffectLook read_effect_look(const JsonValue& entry) {
  return {entry["name"].text(),
          entry.has("color") ? parse_color(entry["color"].text()) : std::nullopt};
}

// The first release stored none of these.
void read_looks(const JsonValue& head, Stage& stage) {
  if (head.has("role_looks")) {
    for (const JsonValue& look : head["role_looks"].items()) {
      stage.role_looks.push_back({look["letter"].text(), look["is_boss"].flag()});
    }
    for (const JsonValue& look : head["abilities"].items()) {
      stage.abilities.push_back(read_effect_look(look));
    }
    for (const JsonValue& look : head["statuses"].items()) {
      stage.statuses.push_back(read_effect_look(look));
    }
  }
  stage.role_looks.resize(stage.roles.size());
  if (stage.abilities.empty()) stage.abilities.emplace_back();
}

Json sheet_layout(const StateSheet& sheet) {
  Json columns = Json::array();
  for (const StateColumn& column : sheet.columns) {
    columns.push_back({{"name", column.name}, {"kind", name_of(column.kind)}});
    if (column.kind == ValueKind::choice) columns.back()["choices"] = column.choices;
  }
  return {{"name", sheet.name}, {"columns", std::move(columns)}};
}

StateSheet read_sheet(const JsonValue& entry) {
  StateSheet sheet{entry["name"].text(), 0, {}};
  for (const JsonValue& item : entry["columns"].items()) {
    StateColumn column{item["name"].text(), item["kind"].choice<ValueKind>(), {}, {}};
    if (column.kind == ValueKind::choice) column.choices = item["choices"].texts();
    sheet.columns.push_back(std::move(column));
  }
  return sheet;
}

Json amendment_json(const Amendment& amendment) {
  return {{"after_tick", amendment.after_tick},
          {"scenario", amendment.scenario},
          {"gives_command", amendment.gives_command}};
}

}  // namespace

std::string head_json(const Stage& stage, const ReplaySetup& setup, const StateTable& layout) {
  return json_line({{"version", kVersion},
                    {"rules", kRulesVersion},
                    {"name", stage.scenario},
                    {"seed", std::to_string(stage.seed)},
                    {"tick_rate", stage.tick_rate},
                    {"objective", name_of(stage.objective)},
                    {"time_limit", stage.time_limit},
                    {"roles", stage.roles},
                    {"role_looks", json_list(stage.role_looks, role_look_json)},
                    {"abilities", json_list(stage.abilities, effect_look_json)},
                    {"statuses", json_list(stage.statuses, effect_look_json)},
                    {"commands", stage.commands},
                    {"triggers", stage.triggers},
                    {"groups", json_list(stage.groups, stage_group)},
                    {"zones", json_list(stage.zones, stage_zone)},
                    {"scenario", setup.scenario},
                    {"changes", setup.changes},
                    {"amendments", json_list(setup.amendments, amendment_json)},
                    {"sheets", json_list(layout.sheets, sheet_layout)}});
}

void read_head(std::string_view text, Replay& replay) {
  const auto document = parse_json(text, replay.name + ", HEAD");
  const JsonValue head(document, &kDamaged);
  replay.rules = head["rules"].whole(1);

  Stage& stage = replay.stage;
  stage.scenario = head["name"].text();
  stage.seed = head["seed"].seed();
  stage.tick_rate = head["tick_rate"].whole(1, 1'000'000);
  stage.objective = head["objective"].choice<Objective>();
  stage.time_limit = head["time_limit"].number(0, INT32_MAX);
  stage.roles = head["roles"].texts();
  read_looks(head, stage);
  stage.commands = head["commands"].texts();
  if (head.has("triggers")) stage.triggers = head["triggers"].texts();
  for (const JsonValue& group : head["groups"].items()) {
    stage.groups.push_back(read_group(group, *stage.island));
  }
  for (const JsonValue& zone : head["zones"].items()) {
    stage.zones.push_back(read_zone(zone, *stage.island->mesh));
  }

  ReplaySetup& setup = replay.setup;
  setup.scenario = head["scenario"].text();
  if (head.has("changes")) setup.changes = head["changes"].texts();
  for (const JsonValue& amendment : head["amendments"].items()) {
    setup.amendments.push_back({amendment["after_tick"].whole(), amendment["scenario"].text(),
                                amendment["gives_command"].flag()});
  }
  for (const JsonValue& sheet : head["sheets"].items()) {
    replay.layout.sheets.push_back(read_sheet(sheet));
  }
}

Json result_json(const FinalResult& result) {
  return {{"outcome", name_of(result.ending.outcome)},
          {"reason", name_of(result.ending.reason)},
          {"ticks", result.ticks},
          {"hash", hash_text(result.hash)}};
}

FinalResult read_result(std::string_view text, const std::string& name) {
  const auto document = parse_json(text, name + ", DONE");
  const JsonValue done(document, &kDamaged);
  return {{done["outcome"].choice<Outcome>(), done["reason"].choice<Reason>()},
          done["ticks"].whole(),
          done["hash"].hash()};
}

}  // namespace skerry
