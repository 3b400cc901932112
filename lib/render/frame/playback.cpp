#include "render/frame/playback.hpp"

#include "os/interrupt.hpp"
#include "render/frame/abilities.hpp"
#include "render/frame/effects.hpp"
#include "render/frame/hud.hpp"

namespace skerry {
namespace {

// Times are rounded to this part of a tick, so that 1 + 2/30 and 32/30 are the same moment.
constexpr std::int64_t kMomentsPerTick = 1024;

constexpr float kTurningRate = 14;  // How quickly a heading closes on the one wanted, per second.
constexpr double kFlashSeconds = 0.15;

// A unit faces whom it is fighting, or else where it is going.
std::optional<Rad> wanted_heading(const Scene& scene, const Actor& actor) {
  if (actor.target != kNone && actor.state != State::retreat) {
    const Vec2 offset = scene.actors[actor.target].position - actor.position;
    if (offset != Vec2{} && length(offset) <= 1.2F * actor.range) return angle_of(offset);
  }
  if (length(actor.velocity) > 0.1F * actor.speed) return angle_of(actor.velocity);
  return std::nullopt;
}

Missile missile_of(const Stage& stage, const Scene& scene, const Shot& shot, float through_tick) {
  constexpr float kArcHeight = 0.2F;  // Of the length of its flight.
  const float flown = std::max(shot.flown - shot.step * (1 - through_tick), 0.0F);
  const float share = shot.flight > 0 ? saturate(flown / shot.flight) : 0;
  return {.position = shot.position - shot.heading * (shot.flown - flown),
          .heading = shot.heading,
          .flown = flown,
          .height = shot.arcs ? 4 * kArcHeight * flown * (1 - share) : 0,
          .color = color_of(stage, shot.ability, scene.actors[shot.shooter]),
          .is_blast = shot.is_blast};
}

}  // namespace

Playback::Playback(SceneSource& scenes, const Camera& camera, Overlays overlays)
    : scenes_(&scenes), camera_(camera), overlay_tracker_(scenes.stage(), overlays) {
  track_newcomers(scenes.scene());
  overlay_tracker_.follow(scenes.scene());
}

void Playback::show(Overlays overlays) {
  overlay_tracker_ = OverlayTracker(scenes_->stage(), overlays);
  overlay_tracker_.follow(scenes_->scene());
}

void Playback::track_newcomers(const Scene& scene) {
  for (const Actor& actor : std::span(scene.actors).subspan(tracks_.size())) {
    // A camp sits facing its middle.
    const Rad heading =
        actor.group == kNone
            ? Rad{}
            : angle_of(scenes_->stage().groups[actor.group].home.position - actor.position);
    tracks_.push_back({actor.position, actor.position, heading, heading, std::nullopt});
  }
}

void Playback::step() {
  scenes_->advance();
  const Stage& stage = scenes_->stage();
  const Scene& scene = scenes_->scene();
  track_newcomers(scene);
  const float turn = std::min(1.0F, kTurningRate / static_cast<float>(stage.tick_rate));
  for (UnitId id = 0; id < tracks_.size(); ++id) {
    const Actor& actor = scene.actors[id];
    Track& track = tracks_[id];
    track.position_before = std::exchange(track.position, actor.position);
    track.heading_before = track.heading;
    if (!actor.awake) continue;
    track.heading = mix(track.heading, wanted_heading(scene, actor).value_or(track.heading), turn);
  }
  for (const VisualEvent& event : scene.events) {
    if (event.kind == VisualEvent::Kind::damage) tracks_[event.target].last_hit = scene.tick;
  }
  update_effects(effects_, stage, scene);
  overlay_tracker_.follow(scene);
  camera_.follow(scene);
}

UnitSprite Playback::figure_of(const Scene& scene, UnitId id, double time,
                               float through_tick) const {
  const Stage& stage = scenes_->stage();
  const Actor& actor = scene.actors[id];
  const Track& track = tracks_[id];
  UnitSprite figure{.id = id,
                    .position = mix(track.position_before, track.position, through_tick),
                    .heading = mix(track.heading_before, track.heading, through_tick),
                    .radius = actor.radius,
                    .health = actor.health(),
                    .cast = actor.cast,
                    .color = actor.color,
                    .team = actor.team,
                    .is_player = id == scene.player,
                    .ranged = actor.ranged,
                    .asleep = !actor.awake,
                    .hidden = !actor.awake && actor.group != kNone &&
                              stage.groups[actor.group].behavior == Behavior::ambush,
                    .enraged = actor.enraged,
                    .shielded = actor.shield > 0 || (id == scene.player && scene.shielded),
                    .shield = actor.shield_share(),
                    .mana = actor.mana,
                    .letter = stage.role_looks[actor.role].letter};
  if (actor.state == State::cast && actor.casting != kAttack) {
    figure.casting = stage.abilities[actor.casting].name;
  }
  if (track.last_hit) {
    const double since = time - stage.seconds_after(*track.last_hit);
    figure.flash = saturate(static_cast<float>(1 - since / kFlashSeconds));
  }
  return figure;
}

Snapshot Playback::snapshot_at(double time) {
  const Stage& stage = scenes_->stage();
  const std::int64_t moment = std::llround(time * stage.tick_rate * kMomentsPerTick);
  while (!scenes_->scene().ending && scenes_->tick() * kMomentsPerTick < moment) {
    throw_if_interrupted();
    step();
  }
  const Scene& scene = scenes_->scene();
  const std::int64_t past_tick = moment - scene.tick * kMomentsPerTick;
  const float through_tick = saturate(1 + static_cast<float>(past_tick) / kMomentsPerTick);
  const auto in_seconds = [&](std::int64_t moments) {
    return static_cast<double>(moments) / kMomentsPerTick / stage.tick_rate;
  };

  Snapshot snapshot;
  snapshot.time = in_seconds(moment);
  snapshot.view = camera_.view(through_tick);
  snapshot.map_scale = camera_.map_scale(snapshot.view);
  for (UnitId id = 0; id < scene.actors.size(); ++id) {
    if (!scene.actors[id].alive()) continue;
    snapshot.figures.push_back(figure_of(scene, id, snapshot.time, through_tick));
  }
  if (scene.ending && past_tick >= 0) {
    snapshot.ending = scene.ending;
    snapshot.since_ending = in_seconds(past_tick);
  } else {
    for (const Shot& shot : scene.shots) {
      snapshot.missiles.push_back(missile_of(stage, scene, shot, through_tick));
    }
  }
  const Box seen = snapshot.view.world_box();
  std::ranges::copy_if(effects_, std::back_inserter(snapshot.effects),
                       [&](const Effect& effect) { return seen.overlaps(bounds_of(effect)); });
  // A heal or a word lasts long enough for its subject to have walked out of it.
  for (Effect& effect : snapshot.effects) {
    if (effect.kind != Effect::Kind::heal && effect.text.empty()) continue;
    const Track& patient = tracks_[effect.subject];
    effect.at = mix(patient.position_before, patient.position, through_tick);
  }
  read_abilities(snapshot, stage, scene);
  snapshot.groups = scene.groups;
  snapshot.zones = scene.zones;
  overlay_tracker_.add_to(snapshot, scene);
  read_status(snapshot, stage, scene);
  return snapshot;
}

}  // namespace skerry
