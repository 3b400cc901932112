#include "render/output/renderer.hpp"

#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "os/png.hpp"
#include "os/progress.hpp"
#include "render/frame/frame_painter.hpp"
#include "render/frame/panes.hpp"
#include "render/frame/playback.hpp"

namespace skerry {
namespace {

Vec2 larger_of(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

Panes lay_out_panes(const RenderResult& render) {
  std::vector<PaneHeading> headings;
  headings.reserve(render.panes.size());
  for (const RenderResult::Pane& pane : render.panes) {
    headings.push_back({pane.label, pane.divergence});
  }
  return {render.settings.width, render.settings.height, std::move(headings), render.settings.hud};
}

// All that is at work while frames are drawn.
class FrameRenderer {
 public:
  FrameRenderer(std::span<const BattleSource> sources, const RenderResult& render)
      : panes_(lay_out_panes(render)) {
    const RenderSettings& settings = render.settings;
    Vec2 largest_subject;  // The same for all, so that the panes have one scale.
    for (const RenderResult::Pane& pane : render.panes) {
      largest_subject = larger_of(largest_subject, pane.battle.largest_subject);
    }
    for (const BattleSource& source : sources) {
      SceneSource& scenes = *scenes_.emplace_back(source.start());
      const Stage& stage = scenes.stage();
      const Camera camera(settings.camera, panes_.pane_width(), panes_.pane_height(), stage,
                          scenes.scene(), largest_subject);
      playbacks_.emplace_back(scenes, camera, settings.overlays);
      painters_.emplace_back(stage, map_of(*stage.island, render), settings.overlays, settings.hud);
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
  MapTiles& map_of(const Island& island, const RenderResult& render) {
    // The farther the camera goes in a frame, the more it pays to remember where it has been.
    const double screens = std::clamp(1 + 10 * render.timeline.step, 1.5, 8.0) *
                           static_cast<double>(render.panes.size());
    return maps_.try_emplace({island.seed, hash_island(island)}, island, screens).first->second;
  }

  Panes panes_;
  std::vector<std::unique_ptr<SceneSource>> scenes_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, MapTiles> maps_;
  std::vector<Playback> playbacks_;
  std::vector<FramePainter> painters_;
};

// Snapshots are taken in order and frames are delivered in order; between, any thread paints.
void draw_frames(FrameRenderer& renderer, const Timeline& timeline, const FrameOutputs& outputs,
                 int threads, Progress& progress) {
  const bool encode = std::ranges::any_of(outputs, &FrameOutput::wants_png);
  int next = 0;
  run_in_order(threads, [&]() -> Job {
    if (next == timeline.frames) return {};
    return [&, snapshots = renderer.snapshots_at(timeline.time_of(next++))]() -> Delivery {
      // Shared, because the pipeline may copy a delivery.
      const auto frame = std::make_shared<Frame>();
      frame->image = renderer.paint(snapshots);
      if (encode) frame->png = encode_png(frame->image, PngEffort::fast);
      return [&, frame] {
        for (const auto& output : outputs) output->add(*frame);
        progress.advance();
      };
    };
  });
}

}  // namespace

BattleOverview overview_of(SceneSource& scenes) {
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

RenderResult plan_render(std::span<const BattleSource> sources, const RenderSettings& settings) {
  RenderResult render;
  render.settings = settings;
  double duration = 0;
  for (const BattleSource& source : sources) {
    RenderResult::Pane pane{source.label, overview_of(*source.start()), std::nullopt};
    if (!render.panes.empty()) {
      pane.divergence = find_divergence(*sources.front().start(), *source.start());
    }
    duration = std::max(duration, pane.battle.duration);
    render.panes.push_back(std::move(pane));
  }
  render.timeline = plan_timeline(settings, duration);
  return render;
}

void render_battles(std::span<const BattleSource> sources, const RenderResult& render,
                    const FrameOutputs& outputs, int threads, bool quiet) {
  for (const auto& output : outputs) output->begin(render.timeline.frames);

  Progress progress(static_cast<std::uint64_t>(render.timeline.frames), "frame", quiet);
  FrameRenderer renderer(sources, render);
  draw_frames(renderer, render.timeline, outputs, threads, progress);
  for (const auto& output : outputs) output->finish();
  for (const auto& output : outputs) output->commit();
  progress.finish();
}

}  // namespace skerry
