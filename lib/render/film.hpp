// From a battle to frames: scene, then snapshot, then picture.
#pragma once

#include "core/version.hpp"
#include "render/frame_output.hpp"
#include "replay/divergence.hpp"

namespace skerry {

/// One battle to draw. It is run through more than once, so each call starts it afresh.
struct Take {
  std::string label;
  std::function<std::unique_ptr<SceneSource>()> start;
};

/// What must be known of the whole battle before its first frame is drawn.
struct Rehearsal {
  std::string scenario;
  std::uint64_t seed = 0;
  FinalResult result;
  double duration = 0;
  Vec2 largest_subject;  ///< For the camera.
};

/// Runs to the end without drawing, which takes a moment beside the drawing.
Rehearsal rehearse(SceneSource& scenes);

struct Film {
  struct Pane {
    std::string label;
    Rehearsal battle;
    std::optional<Divergence> divergence;  ///< From the first pane's battle.
  };

  FilmSettings settings;
  std::vector<Pane> panes;
  Timeline timeline;
  int rules = kRulesVersion;  ///< Those under which the first pane's battle was played.
};

/// Draws the takes side by side into every output, and commits them.
Film shoot_film(std::span<const Take> takes, const FilmSettings& settings,
                const FrameOutputs& outputs, int threads, bool quiet);

std::string film_json(const Film& film);
std::vector<std::string> film_lines(const Film& film);

}  // namespace skerry
