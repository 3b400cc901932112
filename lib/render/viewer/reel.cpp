#include "render/viewer/reel.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"
#include "render/frame/abilities.hpp"
#include "render/frame/hud.hpp"
#include "render/frame/playback.hpp"
#include "render/frame/units.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

constexpr int kSamplesPerSecond = 20;

// A page with so many is about 10 MB, which a phone can still open.
constexpr std::size_t kMostChanges = 1'500'000;
constexpr std::size_t kMostViewedUnits = 2000;

long id_or_minus_one(UnitId id) { return id == kNone ? -1 : long{id}; }
long in_percent(float share) { return std::lround(100 * share); }
Json in_tenths(double value) { return json_number(std::round(10 * value) / 10); }

// Values by name, each of which is written only when it changes.
class Series {
 public:
  /// Returns whether it had changed.
  bool put(const char* name, int sample, Json value) {
    Json& list = lists_[name];
    if (list.empty() ? value.is_null() : list.back() == value) return false;
    list.push_back(sample - std::exchange(changed_in_[name], sample));
    list.push_back(std::move(value));
    return true;
  }

  Json finish() {
    for (Json& list : lists_) {
      if (list.is_null()) list = Json::array();
    }
    return std::move(lists_);
  }

 private:
  Json lists_ = Json::object();
  std::map<std::string_view, int> changed_in_;
};

Json group_json(const Group& group) {
  return {{"color", to_hex(team_color(group.team))},
          {"home", in_steps(group.home.position)},
          {"camp", group.behavior == Behavior::camp ? in_steps(group.spawn_radius) : 0},
          {"wakes", in_steps(group.activation_radius)},
          {"leash", group.can_sleep() ? in_steps(group.leash) : 0},
          {"route", json_list(group.route, [](Point2 stop) { return in_steps(stop); })}};
}

Json zone_json(const Mesh& mesh, const Zone& zone) {
  const auto edge_json = [](const Segment& edge) {
    return Json::array({in_steps(edge.from), in_steps(edge.to)});
  };
  return {{"name", zone.name},
          {"center", in_steps(zone.center.position)},
          {"radius", in_steps(zone.radius)},
          {"outline", json_list(zone_outline(mesh, zone), edge_json)}};
}

class Reel {
 public:
  Reel(SceneSource& scenes, std::size_t most_changes, Box& fought_over)
      : scenes_(scenes),
        stage_(scenes.stage()),
        most_changes_(most_changes),
        fought_over_(fought_over),
        playback_(scenes, Camera(CameraKind::island, 1, 1, stage_, scenes.scene(), {}),
                  with_paths()) {}

  Json record(double from, double to) {
    const Tick stride = std::max(stage_.tick_rate / kSamplesPerSecond, 1);
    const auto goes_on_until = [&](double time) {
      throw_if_interrupted();
      return !scenes_.result() && stage_.seconds_after(scenes_.tick()) < time;
    };
    while (goes_on_until(from)) playback_.step();
    const double start = stage_.seconds_after(scenes_.tick());
    take_sample();
    while (goes_on_until(to)) {
      ++sample_;
      for (Tick tick = 0; tick < stride && goes_on_until(to); ++tick) {
        playback_.step();
        note_events();
      }
      take_sample();
    }
    return finish(start, stage_.seconds_after(stride));
  }

 private:
  static Overlays with_paths() {
    Overlays overlays;
    overlays.add(Overlay::paths);
    return overlays;
  }

  void put(Series& series, const char* name, Json value) {
    changes_ += series.put(name, sample_, std::move(value)) ? 1 : 0;
  }

  void note(std::string_view kind, const std::string& name, UnitId unit = kNone) {
    events_.push_back({sample_, kind, id_or_minus_one(unit), id_or_minus_one(unit), name});
  }

  void note_events() {
    const Scene& scene = scenes_.scene();
    changes_ += scene.events.size();
    for (const auto& [kind, unit, target, position, amount, ability] : scene.events) {
      const bool is_blast = kind == VisualEvent::Kind::blast;
      events_.push_back({sample_, name_of(kind), unit, target,
                         ability == kAttack ? "" : stage_.abilities[ability].name,
                         is_blast ? json_float(static_cast<float>(amount))
                                  : json_number(std::round(100 * amount) / 100),
                         to_hex(color_of(stage_, ability, scene.actors[unit])),
                         in_steps(position.x), in_steps(position.y)});
    }
  }

  // What has no event of its own shows as a difference between two samples.
  void note_changes(const Scene& before, const Scene& scene) {
    for (std::size_t id = 0; id < scene.triggers.size(); ++id) {
      if (scene.triggers[id].has_fired && !before.triggers[id].has_fired) {
        note("trigger", stage_.triggers[id]);
      }
    }
    for (std::size_t id = 0; id < scene.groups.size(); ++id) {
      using enum Group::Status;
      const Group::Status was = before.groups[id];
      if (was == to_come && scene.groups[id] != was && scene.triggers.empty()) {
        note("trigger", stage_.groups[id].name);  // An old replay.
      }
      if (was == asleep && scene.groups[id] == awake) note("wake", stage_.groups[id].name);
      if (was != defeated && scene.groups[id] == defeated) note("cleared", stage_.groups[id].name);
    }
    for (std::size_t id = 0; id < scene.zones.size(); ++id) {
      if (scene.zones[id].owner != before.zones[id].owner) note("capture", stage_.zones[id].name);
    }
    for (std::size_t row = 0; row < scene.statuses.size(); ++row) {
      const auto& [unit, status, stacks] = scene.statuses[row];
      const bool had_it = row < before.statuses.size() && before.statuses[row].stacks > 0 &&
                          before.statuses[row].status == status;
      if (stacks > 0 && !had_it) note("status", stage_.statuses[status].name, unit);
    }
    if (scene.command != before.command) note("command", stage_.commands[scene.command]);
  }

  void sample_unit(Series& series, const Actor& actor, const UnitSprite* figure,
                   const UnitOverlay* overlay) {
    put(series, "place", figure != nullptr ? in_steps(actor.position) : Json());
    put(series, "life",
        {{"hp", in_tenths(actor.hp)},
         {"full", in_tenths(actor.full_hp)},
         {"shield", in_tenths(actor.shield)},
         {"mana", actor.mana ? Json(in_percent(*actor.mana)) : Json()}});
    put(series, "mind",
        {{"state", name_of(actor.state)},
         {"target", id_or_minus_one(actor.target)},
         {"casting", figure != nullptr ? figure->casting : ""},
         {"cast", in_percent(actor.cast)}});
    put(series, "reach",
        overlay != nullptr ? Json{in_steps(actor.range), in_steps(actor.vision)} : Json());
    if (figure == nullptr) return;
    put(series, "heading", std::lround(figure->heading.value * 32 / kPi));
    put(series, "look",
        {{"color", to_hex(actor.color)},
         {"ink", to_hex(ink_on(actor.color))},
         {"radius", in_steps(actor.radius)},
         {"ranged", actor.ranged},
         {"opacity", figure->hidden   ? 0.3
                     : figure->asleep ? 0.65
                                      : 1}});
    if (overlay == nullptr || sample_ % 2 != 0) return;  // Units think only about so often.
    put(series, "slot", actor.slot ? in_steps(*actor.slot) : Json());
    put(series, "path", json_list(overlay->path, [](Point2 stop) { return in_steps(stop); }));
    put(series, "forces", json_list(actor.forces.values, [](Vec2 force) {
          return Json{std::lround(10 * force.x), std::lround(10 * force.y)};
        }));
  }

  void sample_units(const Scene& scene, const Snapshot& snapshot) {
    units_.resize(scene.actors.size());
    std::vector<Json> statuses(units_.size(), Json::array());
    for (const auto& [unit, status, stacks] : scene.statuses) {
      const EffectLook& look = stage_.statuses[status];
      if (stacks > 0) {
        statuses[unit].push_back({look.name, stacks, to_hex(look.color.value_or(kPlainStatus))});
      }
    }
    auto figure = snapshot.figures.begin();
    auto overlay = snapshot.unit_overlays.begin();
    for (UnitId id = 0; id < units_.size(); ++id) {
      const auto take = [&](auto& next, const auto& list) {
        return next != list.end() && next->id == id ? &*next++ : nullptr;
      };
      const Actor& actor = scene.actors[id];
      sample_unit(units_[id], actor, take(figure, snapshot.figures),
                  take(overlay, snapshot.unit_overlays));
      put(units_[id], "statuses", std::move(statuses[id]));
      if (actor.awake && (actor.team == Team::squad || actor.target != kNone)) {
        fought_over_.add(actor.position);
      }
    }
  }

  void sample_battle(const Scene& scene, const Snapshot& snapshot) {
    const auto ticks = static_cast<float>(std::max(stage_.tick_rate / kSamplesPerSecond, 1));
    put(battle_, "orders", snapshot.objective + '\n' + orders_text(snapshot));
    put(battle_, "groups",
        json_list(scene.groups, [](Group::Status status) { return name_of(status); }));
    put(battle_, "shots", json_list(scene.shots, [&](const Shot& shot) {
          return Json{in_steps(shot.position),
                      in_steps(Point2{} + shot.heading * std::min(shot.step * ticks, shot.flown)),
                      to_hex(color_of(stage_, shot.ability, scene.actors[shot.shooter])),
                      shot.is_blast};
        }));
    put(battle_, "areas", json_list(snapshot.areas, [](const AreaSprite& area) {
          return Json{in_steps(area.center), in_steps(area.radius), to_hex(area.color),
                      area.kind == AreaSprite::Kind::aura,
                      area.kind == AreaSprite::Kind::cast ? in_percent(area.progress) : 100};
        }));
    Json zones = Json::array();
    for (const auto& [owner, claimant, progress] : scene.zones) {
      zones.push_back(Json::array(
          {owner ? Json(name_of(*owner)) : Json(),
           100.0 * progress / std::max(stage_.zones[zones.size()].ticks_to_capture, 1)}));
    }
    put(battle_, "zones", std::move(zones));
  }

  void take_sample() {
    const Scene& scene = scenes_.scene();
    const double time = stage_.seconds_after(scene.tick);
    if (scene.actors.size() > kMostViewedUnits) {
      throw InputError(fmt::format(
          "a page holds at most {} units, and this battle has {}; use fewer, or write an .mp4",
          with_commas(kMostViewedUnits), with_commas(scene.actors.size())));
    }
    if (changes_ > most_changes_) {
      throw InputError(
          fmt::format("the battle is too large for a page, which is full at {0:.1f} s; cut it with "
                      "--to {0:.1f}, and see the rest with --from {0:.1f}",
                      time - 0.1));
    }
    const Snapshot snapshot = playback_.snapshot_at(time);
    sample_units(scene, snapshot);
    sample_battle(scene, snapshot);
    if (sample_ > 0) note_changes(last_scene_, scene);
    last_scene_ = scene;
  }

  Json finish(double start, double step) {
    const Scene& scene = scenes_.scene();
    Json units = Json::array();
    for (const Actor& actor : scene.actors) {
      units.push_back({{"role", stage_.roles[actor.role]},
                       {"letter", stage_.role_looks[actor.role].letter},
                       {"team", name_of(actor.team)},
                       {"group", actor.group == kNone ? "" : stage_.groups[actor.group].name},
                       {"series", units_[units.size()].finish()}});
    }
    return {{"from", start},
            {"step", step},
            {"last", sample_},
            {"end", stage_.seconds_after(scene.tick)},
            {"ending",
             scene.ending ? fmt::to_string(fmt::join(banner_words(*scene.ending), "\n")) : ""},
            {"player", id_or_minus_one(scene.player)},
            {"groups", json_list(stage_.groups, group_json)},
            {"zones",
             json_list(stage_.zones,
                       [&](const Zone& zone) { return zone_json(*stage_.island->mesh, zone); })},
            {"units", std::move(units)},
            {"series", battle_.finish()},
            {"events", std::move(events_)}};
  }

  SceneSource& scenes_;
  const Stage& stage_;
  std::size_t most_changes_;
  Box& fought_over_;
  Playback playback_;
  int sample_ = 0;
  std::size_t changes_ = 0;
  Scene last_scene_;
  std::vector<Series> units_;
  Series battle_;
  Json events_ = Json::array();
};

}  // namespace

long in_steps(float length) { return std::lround(length / kPlaceStep); }

Json in_steps(Point2 place) { return Json::array({in_steps(place.x), in_steps(place.y)}); }

Json record_reel(SceneSource& scenes, double from, double to, std::size_t battles,
                 Box& fought_over) {
  return Reel(scenes, kMostChanges / battles, fought_over).record(from, to);
}

}  // namespace skerry
