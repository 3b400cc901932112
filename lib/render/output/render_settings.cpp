#include "render/output/render_settings.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/image.hpp"
#include "core/numbers.hpp"

namespace skerry {

void set_frame_size(RenderSettings& settings, std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [&](std::string_view digits) {
    const std::uint64_t pixels = parse_unsigned(digits).value_or(0);
    if (cross == std::string_view::npos || pixels == 0 || pixels > kMaxImageSide) {
      throw InputError(fmt::format(
          "--size: expected WIDTHxHEIGHT such as 1280x720, each from 1 to {}, but found '{}'",
          with_commas(kMaxImageSide), text));
    }
    return static_cast<int>(pixels);
  };
  settings.width = side(text.substr(0, cross));
  settings.height = side(text.substr(cross + 1));
}

Timeline plan_timeline(const RenderSettings& settings, double duration) {
  constexpr double kBannerSeconds = 1;
  const auto resolve = [&](double time) {
    return time < 0 ? std::max(duration + time, 0.0) : time;
  };
  const double step = settings.speed / settings.fps;
  if (settings.at) return {resolve(*settings.at), step, 1};

  const double from = resolve(settings.from.value_or(0));
  const double to = resolve(settings.to.value_or(duration + kBannerSeconds));
  if (from >= to) {
    throw InputError(
        fmt::format("no frame lies from {:g} s to before {:g} s; the battle lasts {:g} s. Check "
                    "--from and --to",
                    from, to, duration));
  }
  // A frame that falls on `to` but for rounding is not before it.
  const double frames = std::max(1.0, std::ceil((to - from) / step - 1e-7));
  if (frames > kMaxFrames) {
    throw InputError(fmt::format(
        "that is {:.0f} frames, and the limit is {}; raise --speed, lower --fps or set --to",
        frames, with_commas(kMaxFrames)));
  }
  return {from, step, static_cast<int>(frames)};
}

}  // namespace skerry
