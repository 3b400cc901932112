#include "render/film.hpp"

#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "os/png.hpp"
#include "os/progress.hpp"
#include "render/frame_painter.hpp"
#include "render/panes.hpp"
#include "render/playback.hpp"

namespace skerry {
namespace {

Vec2 larger_of(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

Panes lay_out_panes(const Film& film) {
  std::vector<PaneHeading> headings;
  headings.reserve(film.panes.size());
  for (const Film::Pane& pane : film.panes) headings.push_back({pane.label, pane.divergence});
  return {film.settings.width, film.settings.height, std::move(headings), film.settings.hud};
}

// All that is at work while frames are drawn.
class Crew {
 public:
  Crew(std::span<const Take> takes, const Film& film) : panes_(lay_out_panes(film)) {
    const FilmSettings& settings = film.settings;
    Vec2 largest_subject;  // The same for all, so that the panes have one scale.
    for (const Film::Pane& pane : film.panes) {
      largest_subject = larger_of(largest_subject, pane.battle.largest_subject);
    }
    for (const Take& take : takes) {
      SceneSource& scenes = *scenes_.emplace_back(take.start());
      const Stage& stage = scenes.stage();
      const Camera camera(settings.camera, panes_.pane_width(), panes_.pane_height(), stage,
                          scenes.scene(), largest_subject);
      playbacks_.emplace_back(scenes, camera, settings.overlays);
      painters_.emplace_back(stage, map_of(*stage.island, film), settings.overlays, settings.hud);
    }
  }

  std::vector<Snapshot> snapshots_at(double time) {
    std::vector<Snapshot> snapshots;
    snapshots.reserve(playbacks_.size());
    for (Playback& playback : playbacks_) snapshots.push_back(playback.snapshot_at(time));
    return snapshots;
  }

  Image paint(std::span<const Snapshot> snapshots) const {
    std::vector<Image> pictures;
    for (std::size_t pane = 0; pane < snapshots.size(); ++pane) {
      pictures.push_back(painters_[pane].paint(snapshots[pane]));
    }
    return panes_.assemble(std::move(pictures), snapshots);
  }

 private:
  // Variants mostly share an island, and then its map is painted once.
  MapTiles& map_of(const Island& island, const Film& film) {
    // The farther the camera goes in a frame, the more it pays to remember where it has been.
    const double screens =
        std::clamp(1 + 10 * film.timeline.step, 1.5, 8.0) * static_cast<double>(film.panes.size());
    return maps_.try_emplace({island.seed, hash_island(island)}, island, screens).first->second;
  }

  Panes panes_;
  std::vector<std::unique_ptr<SceneSource>> scenes_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, MapTiles> maps_;
  std::vector<Playback> playbacks_;
  std::vector<FramePainter> painters_;
};

// Snapshots are taken in order and frames are delivered in order; between, any thread paints.
void draw_frames(Crew& crew, const Timeline& timeline, const FrameOutputs& outputs, int threads,
                 Progress& progress) {
  const bool encode = std::ranges::any_of(outputs, &FrameOutput::wants_png);
  int next = 0;
  run_in_order(threads, [&]() -> Job {
    if (next == timeline.frames) return {};
    return [&, snapshots = crew.snapshots_at(timeline.time_of(next++))]() -> Delivery {
      // Shared, because the pipeline may copy a delivery.
      const auto frame = std::make_shared<Frame>();
      frame->image = crew.paint(snapshots);
      if (encode) frame->png = encode_png(frame->image, PngEffort::fast);
      return [&, frame] {
        for (const auto& output : outputs) output->add(*frame);
        progress.advance();
      };
    };
  });
}

}  // namespace

Rehearsal rehearse(SceneSource& scenes) {
  const bool has_player = scenes.scene().player != kNone;
  Vec2 largest;
  for (; !has_player && !scenes.result(); scenes.advance()) {
    throw_if_interrupted();
    const Box subject = subject_of(scenes.scene());
    if (!subject.empty()) largest = larger_of(largest, subject.max - subject.min);
  }
  const Stage& stage = scenes.stage();
  const FinalResult result = scenes.finish();
  return {stage.scenario, stage.seed, result, stage.seconds_after(result.ticks), largest};
}

Film shoot_film(std::span<const Take> takes, const FilmSettings& settings,
                const FrameOutputs& outputs, int threads, bool quiet) {
  Film film;
  film.settings = settings;
  double duration = 0;
  for (const Take& take : takes) {
    Film::Pane pane{take.label, rehearse(*take.start()), std::nullopt};
    if (!film.panes.empty()) {
      pane.divergence = find_divergence(*takes.front().start(), *take.start());
    }
    duration = std::max(duration, pane.battle.duration);
    film.panes.push_back(std::move(pane));
  }
  film.timeline = plan_timeline(settings, duration);
  for (const auto& output : outputs) output->begin(film.timeline.frames);

  Progress progress(static_cast<std::uint64_t>(film.timeline.frames), "frame", quiet);
  Crew crew(takes, film);
  draw_frames(crew, film.timeline, outputs, threads, progress);
  for (const auto& output : outputs) output->finish();
  for (const auto& output : outputs) output->commit();
  progress.finish();
  return film;
}

}  // namespace skerry
