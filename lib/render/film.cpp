#include "render/film.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "os/parallel.hpp"
#include "os/png.hpp"
#include "os/progress.hpp"
#include "render/frame_painter.hpp"
#include "render/playback.hpp"
#include "sim/metrics.hpp"

namespace skerry {
namespace {

// Snapshots are taken in order and frames are delivered in order; between, any thread paints.
void draw_frames(const Arena& arena, const Film& film, const FrameOutputs& outputs, int threads,
                 Progress& progress) {
  const FilmSettings& settings = film.settings;
  Battle battle(arena, /*keep_events=*/true);
  battle.start(film.seed);
  Playback playback(battle, Camera(settings.camera, settings.width, settings.height, battle.world(),
                                   film.battle.largest_subject));
  FramePainter painter(battle.world(), settings.hud
                                           ? std::optional(Caption{film.scenario, film.seed})
                                           : std::nullopt);
  const bool encode = std::ranges::any_of(outputs, &FrameOutput::wants_png);

  int next = 0;
  run_in_order(threads, [&]() -> Job {
    if (next == film.timeline.frames) return {};
    return [&, snapshot = playback.snapshot_at(film.timeline.time_of(next++))]() -> Delivery {
      // Shared, because the pipeline may copy a delivery.
      const auto frame = std::make_shared<Frame>();
      frame->image = painter.paint(snapshot);
      if (encode) frame->png = encode_png(frame->image, PngEffort::fast);
      return [&, frame] {
        for (const auto& output : outputs) output->add(*frame);
        progress.advance();
      };
    };
  });
}

}  // namespace

Rehearsal rehearse(const Arena& arena, std::uint64_t seed) {
  Battle battle(arena);
  battle.start(seed);
  Vec2 largest;
  const auto measure_subject = [&](const World& world) {
    const Box subject = subject_of(world);
    if (subject.empty() || world.squad.player != kNone) return;
    const Vec2 size = subject.max - subject.min;
    largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
  };
  const World& world = battle.world();
  measure_subject(world);
  battle.finish(measure_subject);
  return {world.ending.value(), world.tick, seconds_after(world.tick, world.settings().tick_rate),
          hash_state(world), largest};
}

Film shoot_film(const Arena& arena, const FilmSettings& settings, const FrameOutputs& outputs,
                int threads, bool quiet) {
  const Scenario& scenario = arena.scenario();
  const Rehearsal battle = rehearse(arena, scenario.seed);
  Film film{scenario.name, scenario.seed, settings, battle,
            plan_timeline(settings, battle.duration)};
  for (const auto& output : outputs) output->begin(film.timeline.frames);

  Progress progress(static_cast<std::uint64_t>(film.timeline.frames), "frame", quiet);
  draw_frames(arena, film, outputs, threads, progress);
  for (const auto& output : outputs) output->finish();
  for (const auto& output : outputs) output->commit();
  progress.finish();
  return film;
}

std::string film_json(const Film& film) {
  const Rehearsal& battle = film.battle;
  return json_document({{"format", kFormatVersion},
                        {"rules", kRulesVersion},
                        {"scenario", film.scenario},
                        {"seed", std::to_string(film.seed)},
                        {"outcome", name_of(battle.ending.outcome)},
                        {"reason", name_of(battle.ending.reason)},
                        {"ticks", battle.ticks},
                        {"hash", hash_text(battle.hash)},
                        {"frames", film.timeline.frames},
                        {"from", json_number(film.timeline.from)},
                        {"fps", json_number(film.settings.fps)},
                        {"speed", json_number(film.settings.speed)},
                        {"width", film.settings.width},
                        {"height", film.settings.height}});
}

std::string film_table(const Film& film) {
  const Timeline& timeline = film.timeline;
  const std::string times = timeline.frames == 1
                                ? fmt::format("at {:.2f} s", timeline.from)
                                : fmt::format("from {:.2f} s to {:.2f} s", timeline.from,
                                              timeline.time_of(timeline.frames - 1));
  return fmt::format(
      "{}, seed {}: {} ({}) after {:.2f} s, hash {}\n{} of {}x{}, {}\n", film.scenario, film.seed,
      name_of(film.battle.ending.outcome), name_of(film.battle.ending.reason), film.battle.duration,
      hash_text(film.battle.hash), count_of(static_cast<std::uint64_t>(timeline.frames), "frame"),
      film.settings.width, film.settings.height, times);
}

}  // namespace skerry
