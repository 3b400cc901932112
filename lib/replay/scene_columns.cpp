// The names and the steps here are the replay format's: see docs/replay-format.md.
#include "replay/scene_columns.hpp"

#include "replay/bytes.hpp"

namespace skerry {
namespace {

struct Key {
  std::string_view name;
  std::string_view suffix = {};
};

// Each `list_fields` calls `visit(key, value)` for plain values, which `visit` may change.
template <class Visit, class Pair>
void list_pair(Visit& visit, std::string_view name, Pair& pair) {
  visit({name, ".x"}, pair.x);
  visit({name, ".y"}, pair.y);
}

template <class Visit>
void list_steps(Visit& visit, Key key, float& value, float step) {
  auto steps = static_cast<std::int32_t>(std::clamp(value / step, -2e9F, 2e9F));
  visit(key, steps);
  value = static_cast<float>(steps) * step;
}

template <class Visit, class Pair>
void list_pair(Visit& visit, std::string_view name, Pair& pair, float step) {
  list_steps(visit, {name, ".x"}, pair.x, step);
  list_steps(visit, {name, ".y"}, pair.y, step);
}

template <class Visit, class T, class ListValue>
void list_optional(Visit& visit, std::string_view name, std::optional<T>& maybe, ListValue list) {
  bool is_set = maybe.has_value();
  T value = maybe.value_or(T{});
  visit({name, ".is_set"}, is_set);
  list(value);
  maybe = is_set ? std::optional(value) : std::nullopt;
}

template <class Visit>
void list_place(Visit& visit, std::string_view name, std::optional<Point2>& maybe) {
  list_optional(visit, name, maybe,
                [&](Point2& place) { list_pair(visit, name, place, kPlaceStep); });
}

template <class Visit>
void list_fields(Visit& visit, Scene& scene) {
  visit({"tick"}, scene.tick);
  list_optional(visit, "ending", scene.ending, [&](Ending& ending) {
    visit({"outcome"}, ending.outcome);
    visit({"reason"}, ending.reason);
  });
  visit({"player"}, scene.player);
  visit({"command"}, scene.command);
  list_optional(visit, "plan", scene.plan, [&](Plan& plan) { visit({"plan"}, plan); });
  visit({"shielded"}, scene.shielded);
  visit({"targets_left"}, scene.targets_left);
  list_pair(visit, "input.move", scene.input.move);
  visit({"input.ability"}, scene.input.ability);
  visit({"input.command"}, scene.input.command);
  visit({"input.focus"}, scene.input.focus);
}

template <class Visit>
void list_fields(Visit& visit, Actor& actor) {
  visit({"role"}, actor.role);
  visit({"group"}, actor.group);
  visit({"team"}, actor.team);
  visit({"state"}, actor.state);
  visit({"target"}, actor.target);
  list_pair(visit, "position", actor.position);
  list_pair(visit, "velocity", actor.velocity);
  visit({"hp"}, actor.hp);
  visit({"full_hp"}, actor.full_hp);
  int color = actor.color.red << 16 | actor.color.green << 8 | actor.color.blue;
  visit({"color"}, color);
  actor.color = rgb(static_cast<std::uint32_t>(color));
  visit({"radius"}, actor.radius);
  list_steps(visit, {"speed"}, actor.speed, kPlaceStep);
  list_steps(visit, {"vision"}, actor.vision, kPlaceStep);
  list_steps(visit, {"range"}, actor.range, kPlaceStep);
  list_steps(visit, {"cast"}, actor.cast, kPlaceStep);
  visit({"casting"}, actor.casting);
  visit({"cast_target"}, actor.cast_target);
  visit({"cast_radius"}, actor.cast_radius);
  visit({"shield"}, actor.shield);
  list_optional(visit, "mana", actor.mana,
                [&](float& mana) { list_steps(visit, {"mana"}, mana, kShareStep); });
  visit({"is_summon"}, actor.is_summon);
  visit({"ranged"}, actor.ranged);
  visit({"awake"}, actor.awake);
  visit({"enraged"}, actor.enraged);
  list_place(visit, "slot", actor.slot);
  list_place(visit, "goal", actor.goal);
  list_place(visit, "waypoint", actor.waypoint);
  for (std::size_t force = 0; force < kForceNames.size(); ++force) {
    list_pair(visit, kForceNames[force], actor.forces.values[force], kShareStep);
  }
}

template <class Visit>
void list_fields(Visit& visit, Shot& shot) {
  visit({"shooter"}, shot.shooter);
  visit({"ability"}, shot.ability);
  list_pair(visit, "position", shot.position);
  list_pair(visit, "heading", shot.heading);
  visit({"step"}, shot.step);
  list_steps(visit, {"flown"}, shot.flown, kPlaceStep);
  visit({"flight"}, shot.flight);
  visit({"is_blast"}, shot.is_blast);
  visit({"arcs"}, shot.arcs);
}

template <class Visit>
void list_fields(Visit& visit, VisualEvent& event) {
  visit({"kind"}, event.kind);
  visit({"unit"}, event.unit);
  visit({"target"}, event.target);
  list_pair(visit, "position", event.position, kPlaceStep);
  visit({"amount"}, event.amount);
  visit({"ability"}, event.ability);
}

template <class Visit>
void list_fields(Visit& visit, StatusMark& mark) {
  visit({"unit"}, mark.unit);
  visit({"status"}, mark.status);
  visit({"stacks"}, mark.stacks);
}

template <class Visit>
void list_fields(Visit& visit, AbilityArea& area) {
  visit({"shooter"}, area.owner);
  visit({"ability"}, area.ability);
  list_pair(visit, "center", area.center);
  visit({"blast_radius"}, area.radius);
}

template <class Visit>
void list_fields(Visit& visit, Group::Status& status) {
  visit({"status"}, status);
}

template <class Visit>
void list_fields(Visit& visit, ZoneStatus& zone) {
  list_optional(visit, "owner", zone.owner, [&](Team& team) { visit({"owner"}, team); });
  visit({"claimant"}, zone.claimant);
  visit({"progress"}, zone.progress);
}

template <class Visit>
void list_fields(Visit& visit, TriggerStatus& trigger) {
  visit({"has_fired"}, trigger.has_fired);
}

// Stands for a list whose one row is the scene itself.
struct OnlyRow {
  using value_type = Scene;
  Scene* scene;

  std::size_t size() const { return 1; }
  void resize(std::size_t rows) const { require_sound(rows == 1, "a tick is not one battle"); }
  Scene& operator[](std::size_t /*row*/) const { return *scene; }
};

template <class Visit>
void list_sheets(Scene& scene, Visit visit) {
  OnlyRow whole{&scene};
  visit("battle", whole);
  visit("unit", scene.actors);
  visit("projectile", scene.shots);
  visit("status", scene.statuses);
  visit("area", scene.areas);
  visit("aura", scene.auras);
  visit("cue", scene.events);
  visit("group", scene.groups);
  visit("zone", scene.zones);
  visit("trigger", scene.triggers);
}

// The bounds keep all the arithmetic of drawing finite.
template <class T>
T value_from(std::uint64_t bits, std::span<const std::uint8_t> meanings) {
  if constexpr (std::is_floating_point_v<T>) {
    using Bits = std::conditional_t<std::is_same_v<T, float>, std::uint32_t, std::uint64_t>;
    const T value = std::bit_cast<T>(static_cast<Bits>(bits));
    require_sound(std::abs(value) <= 1e12F, "a number is out of range");
    return value;
  } else if constexpr (NamedEnum<T>) {
    require_sound(bits < meanings.size(), "a choice has no name");
    return static_cast<T>(meanings[bits]);
  } else {
    return static_cast<T>(bits);
  }
}

void check_scene(const Stage& stage, const Scene& scene) {
  const auto is_unit = [&](UnitId id) { return id < scene.actors.size(); };
  const auto is_ability = [&](AbilityId id) { return id < stage.abilities.size(); };
  const auto is_radius = [](float radius) { return radius >= 0 && radius <= kMaxDistance; };
  const Box map = stage.island->mesh->bounds().grown(kPlaceStep);
  const auto on_map = [&](std::optional<Point2> place) {
    return !place || map.clamp(*place) == *place;
  };
  require_sound(
      scene.groups.size() == stage.groups.size() && scene.zones.size() == stage.zones.size() &&
          scene.triggers.size() == stage.triggers.size() && scene.command < stage.commands.size() &&
          scene.targets_left >= 0 && (scene.player == kNone || is_unit(scene.player)),
      "a tick does not fit the battle");
  for (const Actor& actor : scene.actors) {
    require_sound(actor.role < stage.roles.size() &&
                      (actor.group == kNone || actor.group < stage.groups.size()) &&
                      (actor.target == kNone || is_unit(actor.target)),
                  "a unit's role, group or target does not exist");
    require_sound(on_map(actor.position) && on_map(actor.slot) && on_map(actor.goal) &&
                      on_map(actor.waypoint) && is_radius(actor.radius),
                  "a unit is off the map");
    require_sound(is_ability(actor.casting) && is_radius(actor.cast_radius) &&
                      (actor.cast_target == kNone || is_unit(actor.cast_target)),
                  "a unit's cast does not exist");
  }
  for (const Shot& shot : scene.shots) {
    require_sound(is_unit(shot.shooter) && is_ability(shot.ability) &&
                      length_squared(shot.heading) < 2 && shot.step >= 0,
                  "a projectile has no shooter or no heading");
  }
  for (const VisualEvent& event : scene.events) {
    require_sound(is_unit(event.unit) && is_unit(event.target) && is_ability(event.ability) &&
                      event.amount >= 0,
                  "an event has no unit");
  }
  for (const StatusMark& mark : scene.statuses) {
    require_sound(is_unit(mark.unit) && mark.status < stage.statuses.size(),
                  "a status does not exist");
  }
  for (const std::vector<AbilityArea>* areas : {&scene.areas, &scene.auras}) {
    for (const AbilityArea& area : *areas) {
      require_sound(is_unit(area.owner) && is_ability(area.ability) && is_radius(area.radius),
                    "an area has no owner");
    }
  }
}

}  // namespace

SceneColumns::SceneColumns(StateTable& table) {
  Scene scene;
  list_sheets(scene, [&]<class Rows>(std::string_view name, Rows& /*rows*/) {
    Part& part = parts_.emplace_back(Part{&table.sheet(name), {}});
    auto link = [&]<class T>(Key key, T& /*value*/) {
      const Names today = choices_of<T>();
      StateColumn& column =
          part.sheet->column(std::string(key.name).append(key.suffix), kind_of<T>(), today);
      require_sound(column.kind == kind_of<T>(), "a column holds the wrong kind of value");
      part.links.push_back({&column, {}});
      for (const std::string& choice : column.choices) {
        const auto found = std::ranges::find(today, choice);
        part.links.back().meanings.push_back(
            found == today.end() ? 0 : static_cast<std::uint8_t>(found - today.begin()));
      }
    };
    typename Rows::value_type sample{};
    list_fields(link, sample);
  });
}

void SceneColumns::write(Scene& scene) const {
  auto part = parts_.begin();
  list_sheets(scene, [&](std::string_view /*name*/, auto& rows) {
    part->sheet->resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      auto store = [row, link = part->links.begin()](Key /*key*/, auto value) mutable {
        link++->column->values[row] = bits_of(value);
      };
      list_fields(store, rows[row]);
    }
    ++part;
  });
}

void SceneColumns::read(const Stage& stage, Scene& scene) const {
  auto part = parts_.begin();
  list_sheets(scene, [&](std::string_view /*name*/, auto& rows) {
    rows.resize(part->sheet->rows);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      auto load = [row, link = part->links.begin()]<class T>(Key /*key*/, T& value) mutable {
        value = value_from<T>(link->column->values[row], link->meanings);
        ++link;
      };
      list_fields(load, rows[row]);
    }
    ++part;
  });
  check_scene(stage, scene);
}

}  // namespace skerry
