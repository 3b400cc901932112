// render-frames: a battle as pictures.
#include <fmt/format.h>

#include <cstdio>

#include "command_line.hpp"
#include "core/errors.hpp"
#include "experiment/runner/base_scenario.hpp"
#include "render/frame/panes.hpp"
#include "render/output/renderer.hpp"
#include "render/viewer/viewer.hpp"
#include "replay/rerun.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

std::unique_ptr<Rerun> rerun_with(const Replay& replay, const std::string& change) try {
  return std::make_unique<Rerun>(replay, Overrides{change});
} catch (const InputError& error) {
  throw InputError(blame_flag(error.what(), {change}, "--with"));
}

struct RenderFrames {
  CommonFlags common;
  std::optional<std::string> size;
  std::optional<std::string> fps;
  std::optional<std::string> speed;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::string> at;
  std::optional<std::string> camera;
  std::vector<std::string> overlays;
  std::vector<std::string> variants;
  bool no_hud = false;
  std::optional<Replay> replay;

  void declare(Flags& flags) {
    flags.option("SCENARIO", "", common.scenario,
                 "A YAML file, a .replay, or - for standard input; else the defaults");
    common.declare(flags,
                   "A folder of PNG frames, one .png, an .mp4, .webm or .gif, or an .html page "
                   "that plays it; repeatable");
    flags.option("--size", "WxH", size, "In pixels; by default 1280x720");
    flags.option("--fps", "N", fps, "Frames a second; by default 30");
    flags.option("--speed", "X", speed, "Seconds of battle in a second of video; by default 1");
    flags.option("--from", "T", from, "The first frame's time; a negative one counts from the end");
    flags.option("--to", "T", to, "Stop before this time; by default a second after the end");
    flags.option("--at", "T", at, "Draw only the frame at this time");
    flags.option("--camera", "NAME", camera, "follow (the default), action or island");
    flags.option("--overlay", "NAME,...", overlays,
                 "vectors, cells, ranges, states, targets, paths, slots, trails, or all");
    flags.option("--with", "PATH=VALUE", variants,
                 "Draw the battle with this change, or PATCH.yaml, beside it; up to three times");
    flags.flag("--no-hud", no_hud, "Leave out the panels and the closing banner");
    flags.examples({"render-frames --seed 7 --from -10 -o ending.mp4",
                    "render-frames --seed 7 -o battle.html",
                    "render-frames --seed 7 --at 5 --overlay vectors,states -o moment.png",
                    "render-frames --seed 7 --with squad.archer=3 --to 5 -o both.mp4"});
  }

  RenderSettings read_settings() const {
    if (at && (from || to)) throw InputError("--at draws one frame, so it takes no --from or --to");
    constexpr Limits kTime = between(-kMaxSeconds, kMaxSeconds, "seconds");
    RenderSettings settings;
    if (size) set_frame_size(settings, *size);
    if (fps) settings.fps = parse_flag_value<double>("--fps", *fps, between(0.01, 1000));
    if (speed) settings.speed = parse_flag_value<double>("--speed", *speed, between(0.001, 10'000));
    if (from) settings.from = parse_flag_value<double>("--from", *from, kTime);
    if (to) settings.to = parse_flag_value<double>("--to", *to, kTime);
    if (at) settings.at = parse_flag_value<double>("--at", *at, kTime);
    if (camera) settings.camera = parse_flag_value<CameraKind>("--camera", *camera);
    for (const std::string& names : overlays) settings.overlays.add_list(names);
    settings.hud = !no_hud;
    return settings;
  }

  std::vector<BattleSource> sources_of_replay() {
    if (!common.changes().overrides.empty()) {
      throw InputError(
          "a replay is drawn as it was recorded, so it takes no --set or --seed; --with PATH=VALUE "
          "plays a change beside it");
    }
    common.files_in_use.emplace_back(*common.scenario);
    const Replay& recording = replay.emplace(load_replay(*common.scenario));
    if (!common.quiet) std::fputs(recording.note_on_rules().c_str(), stderr);
    std::vector<BattleSource> sources{
        {"as recorded", [&] { return std::make_unique<RecordedScenes>(recording); }}};
    for (const std::string& change : variants) {
      sources.push_back({change, [&] { return rerun_with(recording, as_override(change)); }});
    }
    return sources;
  }

  std::vector<BattleSource> sources_of_scenario() {
    const auto source_of = [&](const std::string& label, Scenario scenario) -> BattleSource {
      common.note_slips(scenario);
      const auto prepared = std::make_shared<const PreparedScenario>(std::move(scenario));
      return {label, [prepared] { return std::make_unique<LiveScenes>(prepared); }};
    };
    ScenarioSource source = common.changes();
    source.file = common.scenario;
    const BaseScenario base(source, &common.files_in_use);
    std::vector<BattleSource> sources{
        source_of(variants.empty() ? "" : "as it is", base.scenario())};
    for (const std::string& change : variants) {
      sources.push_back(
          source_of(change, base.with({as_override(change)}, "--with", &common.files_in_use)));
    }
    return sources;
  }

  ExitStatus run() {
    const RenderSettings settings = read_settings();
    if (variants.size() >= kMostPanes) {
      throw InputError(fmt::format(
          "each --with adds a variant, and at most {} fit beside the first", kMostPanes - 1));
    }
    const bool is_replay = common.scenario && names_replay(*common.scenario);
    const std::vector<BattleSource> sources =
        is_replay ? sources_of_replay() : sources_of_scenario();
    if (common.outputs.empty()) {
      throw InputError(
          "say where the frames go: -o FOLDER, -o FILE.mp4, -o FILE.html, or --at T -o FILE.png");
    }
    FrameOutputs outputs;
    OutputFiles pages;
    for (const std::string& path : common.outputs) {
      if (extension_of(path) == ".html") {
        pages.push_back(common.open(path));
        continue;
      }
      outputs.push_back(names_frame_folder(path)
                            ? open_frame_folder(path)
                            : open_frame_file(common.open(path), settings, common.threads()));
    }
    RenderResult render = plan_render(sources, settings);
    const std::string page = pages.empty() ? "" : viewer_page(sources, render, common.threads());
    for (OutputFile& file : pages) file.write(page);
    if (outputs.empty()) render.timeline.frames = 0;
    if (!outputs.empty()) render_battles(sources, render, outputs, common.threads(), common.quiet);
    commit_all(pages);
    if (replay) render.rules = replay->rules;
    std::string text;
    for (const std::string& line : render_lines(render)) text += as_text(line, Style::plain) + '\n';
    if (common.json) text = render_json(render);
    if (std::ranges::any_of(common.outputs, is_standard_output)) {
      std::fputs(text.c_str(), stderr);  // After a video, it would be taken for a part of it.
    } else {
      print(text);
    }
    return kDone;
  }
};

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::RenderFrames program;
  return skerry::run_program(
      argc, argv, "render-frames", "Draws a battle, as pictures, as a video or as a page.",
      [&](skerry::Flags& flags) { program.declare(flags); }, [&] { return program.run(); });
}
