#include "command_line.hpp"
#include "core/errors.hpp"
#include "render/film.hpp"

namespace skerry {
namespace {

struct RenderFrames {
  CommonFlags common;
  std::optional<std::string> size;
  std::optional<std::string> fps;
  std::optional<std::string> speed;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::string> at;
  std::optional<std::string> camera;
  bool no_hud = false;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare(flags,
                   "A folder of PNG frames, one .png, or an .mp4, .webm or .gif; repeatable");
    flags.option("--size", "WxH", size, "In pixels; by default 1280x720");
    flags.option("--fps", "N", fps, "Frames a second; by default 30");
    flags.option("--speed", "X", speed, "Seconds of battle in a second of video; by default 1");
    flags.option("--from", "T", from, "The first frame's time; a negative one counts from the end");
    flags.option("--to", "T", to, "Stop before this time; by default a second after the end");
    flags.option("--at", "T", at, "Draw only the frame at this time");
    flags.option("--camera", "NAME", camera, "follow (the default) or island");
    flags.flag("--no-hud", no_hud, "Leave out the panels and the closing banner");
    flags.examples({"render-frames --seed 7 --from -10 -o ending.mp4",
                    "render-frames --seed 7 --at 5 -o moment.png",
                    "render-frames --camera island --size 720x720 --speed 60 -o frames/"});
  }

  FilmSettings read_settings() const {
    if (at && (from || to)) throw InputError("--at draws one frame, so it takes no --from or --to");
    constexpr Limits kTime = between(-kMaxSeconds, kMaxSeconds, "seconds");
    FilmSettings settings;
    if (size) set_frame_size(settings, *size);
    if (fps) settings.fps = parse_flag_value<double>("--fps", *fps, between(0.01, 1000));
    if (speed) settings.speed = parse_flag_value<double>("--speed", *speed, between(0.001, 10'000));
    if (from) settings.from = parse_flag_value<double>("--from", *from, kTime);
    if (to) settings.to = parse_flag_value<double>("--to", *to, kTime);
    if (at) settings.at = parse_flag_value<double>("--at", *at, kTime);
    if (camera) settings.camera = parse_flag_value<CameraKind>("--camera", *camera);
    settings.hud = !no_hud;
    return settings;
  }

  ExitStatus run() {
    const FilmSettings settings = read_settings();
    Scenario scenario = common.load();
    if (common.outputs.empty()) {
      throw InputError("say where the frames go: -o FOLDER, -o FILE.mp4, or --at T -o FILE.png");
    }
    FrameOutputs outputs;
    for (const std::string& path : common.outputs) {
      outputs.push_back(names_frame_folder(path) ? open_frame_folder(path)
                                                 : open_frame_file(common.open(path), settings));
    }
    const Arena arena(std::move(scenario));
    const Film film = shoot_film(arena, settings, outputs, common.threads(), common.quiet);
    print(common.json ? film_json(film) : film_table(film));
    return kDone;
  }
};

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::RenderFrames program;
  return skerry::run_program(
      argc, argv, "render-frames", "Draws a battle, as pictures or as a video.",
      [&](skerry::Flags& flags) { program.declare(flags); }, [&] { return program.run(); });
}
