#include "replay/divergence.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

constexpr std::size_t kMostListed = 12;

Reading reading_of(const StateColumn& column, std::size_t row, int tick_rate) {
  const std::uint64_t bits = column.values[row];
  const auto whole = static_cast<double>(static_cast<std::int64_t>(bits));
  switch (column.kind) {
    case ValueKind::flag: return std::string(bits != 0 ? "true" : "false");
    case ValueKind::id: return bits == kNone ? Reading() : whole;
    case ValueKind::timer: return whole / kMicro / tick_rate;
    case ValueKind::choice: return bits < column.choices.size() ? column.choices[bits] : Reading();
    case ValueKind::float32: return widen(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    case ValueKind::float64: return std::bit_cast<double>(bits);
    case ValueKind::integer: break;
  }
  return whole;
}

// An ability or a status goes by its name, since another scenario may give it another index.
const std::vector<EffectLook>* table_behind(const Stage& stage, const StateColumn& column) {
  if (column.kind != ValueKind::id) return nullptr;
  if (column.name == "ability" || column.name == "casting") return &stage.abilities;
  return column.name == "status" ? &stage.statuses : nullptr;
}

Reading reading_in(const Stage& stage, const StateColumn& column, std::size_t row) {
  const std::vector<EffectLook>* table = table_behind(stage, column);
  if (table != nullptr && column.values[row] < table->size()) {
    return (*table)[column.values[row]].name;
  }
  return reading_of(column, row, stage.tick_rate);
}

std::string name_of_row(SceneSource& scenes, std::string_view part, std::size_t row) {
  const Stage& stage = scenes.stage();
  const Scene& scene = scenes.scene();
  if (part == "group") return stage.groups.at(row).name;
  if (part == "zone") return stage.zones.at(row).name;
  if (part == "unit") return stage.roles[scene.actors.at(row).role];
  if (part == "projectile") return stage.roles[scene.actors[scene.shots.at(row).shooter].role];
  // The rest are abilities and statuses, most of them on a unit.
  const StateSheet* sheet = scenes.state().find(part);
  const StateColumn* what =
      sheet == nullptr ? nullptr : sheet->find(part == "status" ? "status" : "ability");
  if (what == nullptr || row >= sheet->rows) return {};
  const StateColumn* unit = sheet->find("unit");
  return reading_text(reading_in(stage, *what, row)) +
         (unit != nullptr ? fmt::format(" of unit {}", unit->values[row]) : "");
}

Reading outcome_of(const SceneSource& scenes) {
  const std::optional<FinalResult> result = scenes.result();
  if (!result) return {};
  return fmt::format("{} ({})", name_of(result->ending.outcome), name_of(result->ending.reason));
}

Reading command_in(const Stage& stage, const StateSheet& battle) {
  const StateColumn* column = battle.find("command");
  if (column == nullptr || battle.rows != 1 || column->values[0] >= stage.commands.size()) {
    return {};
  }
  return stage.commands[column->values[0]];
}

bool same_input(SceneSource& a, SceneSource& b) {
  const auto summary = [](SceneSource& scenes) {
    const Scene& scene = scenes.scene();
    return std::tuple(scene.input.move, scene.input.ability, scene.input.focus,
                      scenes.stage().commands[scene.command]);
  };
  return summary(a) == summary(b);
}

class Comparison {
 public:
  Comparison(SceneSource& a, SceneSource& b) : sides_{&a, &b} {}

  void compare(const StateSheet& a, const StateSheet& b) {
    if (a.name == "battle") {
      const std::array commands{command_in(sides_[0]->stage(), a),
                                command_in(sides_[1]->stage(), b)};
      if (commands[0] != commands[1]) add(*sides_[0], a.name, 0, "command", commands);
    }
    std::vector<std::array<const StateColumn*, 2>> unequal;
    for (std::size_t index = 0; index < b.columns.size(); ++index) {
      const StateColumn& right = b.columns[index];
      const bool lines_up = index < a.columns.size() && a.columns[index].name == right.name;
      const StateColumn* left = lines_up ? &a.columns[index] : a.find(right.name);
      if (left == nullptr || left->kind != right.kind || left->values == right.values) continue;
      // These index lists of the scenario's own, so they are compared by name or not at all.
      if (right.name == "role" || right.name == "group" || right.name == "command") continue;
      unequal.push_back({left, &right});
    }
    if (unequal.empty()) return;
    const std::size_t shared = std::min(a.rows, b.rows);
    if (a.name == "unit") compare_roles(shared);
    // Newcomers first, as the others only react to them.
    const bool first_has_more = a.rows > b.rows;
    for (std::size_t row = shared; row < std::max(a.rows, b.rows); ++row) {
      add(*sides_[first_has_more ? 0 : 1], a.name, row, "exists",
          {first_has_more ? "true" : "false", first_has_more ? "false" : "true"});
    }
    for (std::size_t row = 0; row < shared; ++row) {
      for (const auto& [left, right] : unequal) {
        if (left->values[row] == right->values[row]) continue;
        const std::array readings{reading_in(sides_[0]->stage(), *left, row),
                                  reading_in(sides_[1]->stage(), *right, row)};
        const bool is_namesake =
            table_behind(sides_[0]->stage(), *left) != nullptr && readings[0] == readings[1];
        if (!is_namesake) add(*sides_[0], a.name, row, left->name, readings);
      }
    }
  }

  void compare_endings() {
    const std::array outcomes{outcome_of(*sides_[0]), outcome_of(*sides_[1])};
    if (outcomes[0] != outcomes[1]) add(*sides_[0], "battle", 0, "outcome", outcomes);
  }

  std::optional<Divergence> result() {
    if (divergence_.count == 0) return std::nullopt;
    divergence_.tick = sides_[0]->tick();
    divergence_.tick_rate = sides_[0]->stage().tick_rate;
    divergence_.inputs_differ = divergence_.tick > 0 && !same_input(*sides_[0], *sides_[1]);
    return divergence_;
  }

 private:
  // With other rosters an id stands for another unit, which explains all the rest.
  void compare_roles(std::size_t units) {
    for (std::size_t id = 0; id < units; ++id) {
      const std::string ours = name_of_row(*sides_[0], "unit", id);
      const std::string theirs = name_of_row(*sides_[1], "unit", id);
      if (ours != theirs) add(*sides_[0], "unit", id, "role", {ours, theirs});
    }
  }

  void add(SceneSource& holder, std::string_view part, std::size_t row, const std::string& field,
           const std::array<Reading, 2>& values) {
    if (++divergence_.count > kMostListed) return;
    divergence_.first.push_back(
        {std::string(part), row, name_of_row(holder, part, row), field, values});
  }

  std::array<SceneSource*, 2> sides_;
  Divergence divergence_;
};

}  // namespace

std::string reading_text(const Reading& reading) {
  return std::visit(Overloaded{[](std::monostate) { return std::string("none"); },
                               [](double number) { return fmt::format("{}", number); },
                               [](const std::string& name) { return name; }},
                    reading);
}

std::string FieldDifference::subject() const {
  return part == "battle" ? "the battle" : fmt::format("{} {} ({})", part, row, name);
}

std::string Divergence::headline() const {
  const FieldDifference& difference = first.front();
  return fmt::format("{}, {} {} against {}", difference.subject(), difference.field,
                     reading_text(difference.values[0]), reading_text(difference.values[1]));
}

Json divergence_json(const std::optional<Divergence>& divergence) {
  if (!divergence) return nullptr;
  const auto as_json = Overloaded{[](std::monostate) { return Json(); },
                                  [](double number) { return json_number(number); },
                                  [](const std::string& name) { return Json(name); }};
  Json differences = Json::array();
  for (const FieldDifference& difference : divergence->first) {
    const bool is_whole = difference.part == "battle";
    differences.push_back({{"part", difference.part},
                           {"id", is_whole ? Json() : Json(difference.row)},
                           {"name", is_whole ? Json() : Json(difference.name)},
                           {"field", difference.field},
                           {"before", std::visit(as_json, difference.values[0])},
                           {"after", std::visit(as_json, difference.values[1])}});
  }
  return {{"tick", divergence->tick},
          {"time", json_number(divergence->time())},
          {"inputs_differ", divergence->inputs_differ},
          {"count", divergence->count},
          {"differences", std::move(differences)}};
}

std::optional<Divergence> compare_tick(SceneSource& a, SceneSource& b) {
  const StateTable& left = a.state();
  const StateTable& right = b.state();
  Comparison comparison(a, b);
  // The whole battle's figures go last: they only sum up what a unit's say.
  for (const char* part : {"unit", "projectile", "status", "shield", "area", "ability", "reaction",
                           "group", "zone", "battle"}) {
    const std::array sheets{left.find(part), right.find(part)};
    if (sheets[0] != nullptr && sheets[1] != nullptr) comparison.compare(*sheets[0], *sheets[1]);
  }
  comparison.compare_endings();
  return comparison.result();
}

std::optional<Divergence> find_divergence(SceneSource& a, SceneSource& b) {
  while (true) {
    throw_if_interrupted();
    if (std::optional<Divergence> divergence = compare_tick(a, b)) return divergence;
    if (a.result()) return std::nullopt;
    a.advance();
    b.advance();
  }
}

}  // namespace skerry
