#include "replay/replay_json.hpp"

#include <charconv>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "replay/bytes.hpp"

namespace skerry {
namespace {

// A value in a document, which knows its own key and complains if it is not what is asked for.
class Entry {
 public:
  Entry(const nlohmann::json& value, std::string_view key) : value_(&value), key_(key) {}

  Entry operator[](std::string_view key) const {
    const auto found = value_->find(key);
    if (found == value_->end()) Entry(*value_, key).require(false);
    return {*found, key};
  }

  std::vector<Entry> items() const {
    require(value_->is_array());
    std::vector<Entry> entries;
    for (const nlohmann::json& item : *value_) entries.emplace_back(item, key_);
    return entries;
  }

  const std::string& text() const {
    require(value_->is_string());
    return value_->get_ref<const std::string&>();
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> result;
    for (const Entry& item : items()) result.push_back(item.text());
    return result;
  }

  bool flag() const {
    require(value_->is_boolean());
    return value_->get<bool>();
  }

  template <class T>
  T number(double min, double max) const {
    require(value_->is_number() && between(min, max).allow(value_->get<double>()));
    return static_cast<T>(value_->get<double>());
  }

  std::uint64_t digits(int base) const {
    std::uint64_t value = 0;
    const char* end = text().data() + text().size();
    require(std::from_chars(text().data(), end, value, base).ptr == end);
    return value;
  }

  template <NamedEnum T>
  T choice() const {
    const Names names = names_of(T{});
    const auto found = std::ranges::find(names, text());
    require(found != names.end());
    return static_cast<T>(found - names.begin());
  }

  float distance() const { return number<float>(0, kMaxCoordinate); }

  Point2 place(const Mesh& mesh) const {
    const std::vector<Entry> pair = items();
    require(pair.size() == 2);
    return {pair[0].number<float>(0, mesh.size), pair[1].number<float>(0, mesh.size)};
  }

  void require(bool is_sound) const {
    if (!is_sound) throw Damage("its `" + std::string(key_) + "` is missing or wrong");
  }

 private:
  const nlohmann::json* value_;
  std::string_view key_;
};

constexpr double kMostTicks = 2e9;

// Floats go out as the doubles that they equal, which come back exactly.
Json exact_point(Point2 point) { return Json::array({point.x, point.y}); }

Json stage_group(const Group& group) {
  Json route = Json::array();
  for (const Point2 stop : group.route) route.push_back(exact_point(stop));
  return {{"name", group.name},
          {"team", name_of(group.team)},
          {"behavior", name_of(group.behavior)},
          {"home", exact_point(group.home.position)},
          {"spawn_radius", group.spawn_radius},
          {"activation_radius", group.activation_radius},
          {"leash", group.leash},
          {"route", std::move(route)}};
}

Group read_group(const Entry& entry, const Island& island) {
  Group group;
  group.name = entry["name"].text();
  group.team = entry["team"].choice<Team>();
  group.behavior = entry["behavior"].choice<Behavior>();
  group.home = island.locate(entry["home"].place(*island.mesh));
  group.spawn_radius = entry["spawn_radius"].distance();
  group.activation_radius = entry["activation_radius"].distance();
  group.leash = entry["leash"].distance();
  for (const Entry& stop : entry["route"].items()) group.route.push_back(stop.place(*island.mesh));
  return group;
}

Json stage_zone(const Zone& zone) {
  return {{"name", zone.name},
          {"position", exact_point(zone.center.position)},
          {"cell", zone.center.cell},
          {"radius", zone.radius},
          {"ticks_to_capture", zone.ticks_to_capture}};
}

Zone read_zone(const Entry& entry, const Mesh& mesh) {
  Zone zone;
  zone.name = entry["name"].text();
  zone.center = {entry["position"].place(mesh),
                 entry["cell"].number<CellId>(0, mesh.cell_count() - 1)};
  zone.radius = entry["radius"].distance();
  zone.ticks_to_capture = entry["ticks_to_capture"].number<Tick>(0, kMostTicks);
  return zone;
}

Json sheet_layout(const StateSheet& sheet) {
  Json columns = Json::array();
  for (const StateColumn& column : sheet.columns) {
    columns.push_back({{"name", column.name}, {"kind", name_of(column.kind)}});
    if (column.kind == ValueKind::choice) columns.back()["choices"] = column.choices;
  }
  return {{"name", sheet.name}, {"columns", std::move(columns)}};
}

StateSheet read_sheet(const Entry& entry) {
  StateSheet sheet{entry["name"].text(), 0, {}};
  for (const Entry& item : entry["columns"].items()) {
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

template <class Items, class Write>
Json json_list_of(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(write(item));
  return list;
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
                    {"commands", stage.commands},
                    {"groups", json_list_of(stage.groups, stage_group)},
                    {"zones", json_list_of(stage.zones, stage_zone)},
                    {"scenario", setup.scenario},
                    {"amendments", json_list_of(setup.amendments, amendment_json)},
                    {"sheets", json_list_of(layout.sheets, sheet_layout)}});
}

void read_head(std::string_view text, Replay& replay) {
  const auto document = nlohmann::json::parse(text, nullptr, false);
  const Entry head(document, "HEAD");
  replay.rules = head["rules"].number<int>(1, 1e9);

  Stage& stage = replay.stage;
  stage.scenario = head["name"].text();
  stage.seed = head["seed"].digits(10);
  stage.tick_rate = head["tick_rate"].number<int>(1, 1e6);
  stage.objective = head["objective"].choice<Objective>();
  stage.time_limit = head["time_limit"].number<double>(0, kMostTicks);
  stage.roles = head["roles"].texts();
  stage.commands = head["commands"].texts();
  for (const Entry& group : head["groups"].items()) {
    stage.groups.push_back(read_group(group, *stage.island));
  }
  for (const Entry& zone : head["zones"].items()) {
    stage.zones.push_back(read_zone(zone, *stage.island->mesh));
  }

  ReplaySetup& setup = replay.setup;
  setup.scenario = head["scenario"].text();
  for (const Entry& amendment : head["amendments"].items()) {
    setup.amendments.push_back({amendment["after_tick"].number<Tick>(0, kMostTicks),
                                amendment["scenario"].text(), amendment["gives_command"].flag()});
  }
  for (const Entry& sheet : head["sheets"].items()) {
    replay.layout.sheets.push_back(read_sheet(sheet));
  }
}

Json result_json(const FinalResult& result) {
  return {{"outcome", name_of(result.ending.outcome)},
          {"reason", name_of(result.ending.reason)},
          {"ticks", result.ticks},
          {"hash", hash_text(result.hash)}};
}

FinalResult read_result(std::string_view text) {
  const auto document = nlohmann::json::parse(text, nullptr, false);
  const Entry done(document, "DONE");
  return {{done["outcome"].choice<Outcome>(), done["reason"].choice<Reason>()},
          done["ticks"].number<Tick>(0, kMostTicks),
          done["hash"].digits(16)};
}

}  // namespace skerry
