// Which moments of a battle to draw, and how.
#pragma once

#include <optional>

#include "render/frame/camera.hpp"
#include "render/frame/overlays.hpp"

namespace skerry {

/// Six digits number the files of a sequence.
inline constexpr int kMaxFrames = 1'000'000;

/// Times are the battle's seconds; a negative one counts back from its end.
struct RenderSettings {
  int width = 1280;
  int height = 720;
  double fps = 30;
  double speed = 1;
  std::optional<double> from;
  std::optional<double> to;
  std::optional<double> at;  ///< One frame, in place of `from` and `to`.
  CameraKind camera = CameraKind::follow;
  Overlays overlays;
  bool hud = true;
};

/// Reads "1280x720" into the settings, or throws InputError.
void set_frame_size(RenderSettings& settings, std::string_view text);

struct Timeline {
  double from = 0;
  double step = 0;
  int frames = 0;

  double time_of(int frame) const { return from + frame * step; }
};

/// For a battle that lasts `duration`. Throws InputError if that leaves no frame, or too many.
Timeline plan_timeline(const RenderSettings& settings, double duration);

}  // namespace skerry
