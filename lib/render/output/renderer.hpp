// From a battle to frames: scene, then snapshot, then picture.
#pragma once

#include "core/version.hpp"
#include "render/output/frame_output.hpp"
#include "replay/divergence.hpp"

namespace skerry {

/// One battle to draw. It is run through more than once, so each call starts it afresh.
struct BattleSource {
  std::string label;
  std::function<std::unique_ptr<SceneSource>()> start;
};

/// What must be known of the whole battle before its first frame is drawn.
struct BattleOverview {
  std::string scenario;
  std::uint64_t seed = 0;
  FinalResult result;
  double duration = 0;
  Vec2 largest_subject;  ///< For the camera.
};

/// Runs to the end without drawing, which takes a moment beside the drawing.
BattleOverview overview_of(SceneSource& scenes);

struct RenderResult {
  struct Pane {
    std::string label;
    BattleOverview battle;
    std::optional<Divergence> divergence;  ///< From the first pane's battle.
  };

  RenderSettings settings;
  std::vector<Pane> panes;
  Timeline timeline;
  int rules = kRulesVersion;  ///< Those under which the first pane's battle was played.
};

/// Goes through the battles, and works out which frames to draw.
RenderResult plan_render(std::span<const BattleSource> sources, const RenderSettings& settings);

/// Draws the battles side by side into every output, and commits them.
void render_battles(std::span<const BattleSource> sources, const RenderResult& render,
                    const FrameOutputs& outputs, int threads, bool quiet);

std::string render_json(const RenderResult& render);
std::vector<std::string> render_lines(const RenderResult& render);

}  // namespace skerry
