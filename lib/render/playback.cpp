#include "render/playback.hpp"

#include "os/interrupt.hpp"
#include "render/effects.hpp"
#include "render/hud.hpp"

namespace skerry {
namespace {

// Times are rounded to this part of a tick, so that 1 + 2/30 and 32/30 are the same moment.
constexpr std::int64_t kMomentsPerTick = 1024;

constexpr float kTurningRate = 14;  // How quickly a heading closes on the one wanted, per second.
constexpr double kFlashSeconds = 0.15;

// A unit faces whom it is fighting, or else where it is going.
std::optional<Rad> wanted_heading(const World& world, const Unit& unit) {
  if (unit.target != kNone && unit.state != State::retreat) {
    const Vec2 offset = world.units[unit.target].position - unit.position;
    if (offset != Vec2{} && length(offset) <= 1.2F * unit.footing.range) return angle_of(offset);
  }
  if (length(unit.velocity) > 0.1F * unit.speed) return angle_of(unit.velocity);
  return std::nullopt;
}

Missile missile_of(const World& world, const Projectile& projectile, float through_tick) {
  constexpr float kArcHeight = 0.2F;  // Of the length of its flight.
  const float flown_by_now = projectile.flight - projectile.flight_left;
  const float flown = std::max(flown_by_now - projectile.step * (1 - through_tick), 0.0F);
  const float share = projectile.flight > 0 ? flown / projectile.flight : 0;
  return {.position = projectile.position - projectile.heading * (flown_by_now - flown),
          .heading = projectile.heading,
          .flown = flown,
          .height = projectile.arcs ? 4 * kArcHeight * flown * (1 - share) : 0,
          .color = world.role_of(world.units[projectile.shooter]).color,
          .is_blast = projectile.is_blast};
}

}  // namespace

Playback::Playback(Battle& battle, const Camera& camera) : battle_(&battle), camera_(camera) {
  track_newcomers();
}

void Playback::track_newcomers() {
  const World& world = battle_->world();
  for (std::size_t id = tracks_.size(); id < world.units.size(); ++id) {
    const Unit& unit = world.units[id];
    // A camp sits facing its middle.
    const Rad heading = unit.group == kNone
                            ? angle_of(world.squad.facing)
                            : angle_of(world.groups[unit.group].home.position - unit.position);
    tracks_.push_back({unit.position, heading, heading, std::nullopt});
  }
}

void Playback::step() {
  const World& world = battle_->world();
  for (UnitId id = 0; id < tracks_.size(); ++id) {
    tracks_[id].position_before = world.units[id].position;
    tracks_[id].heading_before = tracks_[id].heading;
  }
  battle_->step();
  track_newcomers();

  const float turn = std::min(1.0F, kTurningRate * world.rules->tick_seconds);
  for (const Team team : kTeams) {
    for (const UnitId id : world.awake[team]) {
      Rad& heading = tracks_[id].heading;
      heading = mix(heading, wanted_heading(world, world.units[id]).value_or(heading), turn);
    }
  }
  for (const Event& event : world.events) {
    if (event.type == EventType::hit) tracks_[event.target].last_hit = world.tick;
  }
  update_effects(effects_, world);
  camera_.follow(world);
}

Figure Playback::figure_of(UnitId id, double time, float through_tick) const {
  const World& world = battle_->world();
  const Unit& unit = world.units[id];
  const Role& role = world.role_of(unit);
  const Track& track = tracks_[id];
  Figure figure{.position = mix(track.position_before, unit.position, through_tick),
                .heading = mix(track.heading_before, track.heading, through_tick),
                .radius = unit.radius,
                .health = unit.health,
                .color = role.color,
                .team = unit.team,
                .is_player = id == world.squad.player,
                .ranged = role.is_ranged(),
                .asleep = !unit.awake,
                .hidden = unit.group != kNone && world.groups[unit.group].is_hidden(),
                .enraged = unit.enraged,
                .shielded = id == world.squad.player && world.squad.shield > 0};
  if (track.last_hit) {
    const double since = time - seconds_after(*track.last_hit, world.settings().tick_rate);
    figure.flash = saturate(static_cast<float>(1 - since / kFlashSeconds));
  }
  if (const Microticks whole = world.microticks(role.cast_time);
      unit.state == State::cast && whole > 0) {
    figure.cast =
        saturate(1 - static_cast<float>(unit.release_at - world.now()) / static_cast<float>(whole));
  }
  return figure;
}

Snapshot Playback::snapshot_at(double time) {
  const World& world = battle_->world();
  const int tick_rate = world.settings().tick_rate;
  const std::int64_t moment = std::llround(time * tick_rate * kMomentsPerTick);
  while (!battle_->is_over() && world.tick * kMomentsPerTick < moment) {
    throw_if_interrupted();
    step();
  }
  const std::int64_t past_tick = moment - world.tick * kMomentsPerTick;
  const float through_tick = saturate(1 + static_cast<float>(past_tick) / kMomentsPerTick);
  const auto in_seconds = [&](std::int64_t moments) {
    return static_cast<double>(moments) / kMomentsPerTick / tick_rate;
  };

  Snapshot snapshot;
  snapshot.time = in_seconds(moment);
  snapshot.view = camera_.view(through_tick);
  for (UnitId id = 0; id < world.units.size(); ++id) {
    if (world.units[id].alive())
      snapshot.figures.push_back(figure_of(id, snapshot.time, through_tick));
  }
  if (world.ending && past_tick >= 0) {
    snapshot.ending = world.ending;
    snapshot.since_ending = in_seconds(past_tick);
  } else {
    for (const Projectile& projectile : world.projectiles) {
      snapshot.missiles.push_back(missile_of(world, projectile, through_tick));
    }
  }
  snapshot.effects = effects_;
  for (const Group& group : world.groups) snapshot.groups.push_back(group.status);
  snapshot.zones = world.zones;
  read_status(snapshot, world);
  return snapshot;
}

}  // namespace skerry
