// From a scenario and a seed to frames: world, then snapshot, then picture.
#pragma once

#include "battle/arena.hpp"
#include "render/frame_output.hpp"

namespace skerry {

/// What must be known of the whole battle before its first frame is drawn.
struct Rehearsal {
  Ending ending;
  Tick ticks = 0;
  double duration = 0;
  std::uint64_t hash = 0;
  Vec2 largest_subject;  ///< For the camera.
};

/// Plays the battle through without drawing it, which takes a moment beside the drawing.
Rehearsal rehearse(const Arena& arena, std::uint64_t seed);

struct Film {
  std::string scenario;
  std::uint64_t seed = 0;
  FilmSettings settings;
  Rehearsal battle;
  Timeline timeline;
};

/// Draws the battle of the scenario's seed into every output, and commits them.
Film shoot_film(const Arena& arena, const FilmSettings& settings, const FrameOutputs& outputs,
                int threads, bool quiet);

std::string film_json(const Film& film);
std::string film_table(const Film& film);

}  // namespace skerry
