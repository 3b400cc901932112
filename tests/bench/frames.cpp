// What a frame of 720p costs, against the encoders alone; and whether a long render needs more
// memory. Its argument, if any, is the scenario to render in place of configs/demo.yaml.
#include <fmt/format.h>

#include "battle/logs.hpp"
#include "core/numbers.hpp"
#include "os/parallel.hpp"
#include "process.hpp"
#include "render/output/renderer.hpp"
#include "replay/recorder.hpp"
#include "report/table.hpp"
#include "scenario/load.hpp"

// As it comes, and apart from the library's copy, which has another compressor.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace skerry {
namespace {

namespace fs = std::filesystem;

constexpr int kFrames = 300;
constexpr double kFps = 30;

// The whole program, from its start: loading, the battle, the map and the files all count.
Cost render(const std::string& scenario, int frames, int threads, const fs::path& output) {
  return cost_of(fmt::format("render-frames {} -o {} --to {} -j {}", scenario, output.string(),
                             frames / kFps, threads));
}

class FrameKeeper final : public FrameOutput {
 public:
  explicit FrameKeeper(std::vector<Frame>& frames) : frames_(&frames) {}

  bool wants_png() const override { return false; }
  void add(const Frame& frame) override { frames_->push_back(frame); }
  void commit() override {}

 private:
  std::vector<Frame>* frames_;
};

std::vector<Frame> frames_in_memory(const std::string& scenario) {
  ScenarioSource source;
  source.file = scenario;
  const auto prepared = std::make_shared<const PreparedScenario>(load_scenario(source));
  const std::array sources{
      BattleSource{"", [&] { return std::make_unique<LiveScenes>(prepared); }}};
  RenderSettings settings;
  settings.to = kFrames / kFps;
  std::vector<Frame> frames;
  FrameOutputs outputs;
  outputs.push_back(std::make_unique<FrameKeeper>(frames));
  render_battles(sources, plan_render(sources, settings), outputs, available_cores(),
                 /*quiet=*/true);
  return frames;
}

// Of every tenth frame, times ten.
Cost stock_stb(std::span<const Frame> frames) {
  constexpr std::size_t kStride = 10;
  const Cost start{wall_seconds(), cpu_seconds()};
  for (std::size_t index = 0; index < frames.size(); index += kStride) {
    const Image& image = frames[index].image;
    stbi_write_png_to_func([](void*, void*, int) {}, nullptr, image.width, image.height, 3,
                           image.pixels.data(), 0);
  }
  return {(wall_seconds() - start.seconds) * kStride,
          (cpu_seconds() - start.cpu_seconds) * kStride};
}

// With the very options that render-frames gives it. Only the child's CPU time counts.
Cost ffmpeg_alone(std::span<const Frame> frames, const fs::path& output) {
  const auto children_cpu = [] {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return cpu_in(usage);
  };
  const Cost start{wall_seconds(), children_cpu()};
  const std::unique_ptr<FrameOutput> video =
      open_frame_file(OutputFile(output), {}, available_cores());
  for (const Frame& frame : frames) video->add(frame);
  video->finish();
  return {wall_seconds() - start.seconds, children_cpu() - start.cpu_seconds};
}

// Beside the trace, which holds far less and no island.
std::string replay_sizes(const std::string& scenario) {
  Table table("lrrrr", {"replay", "seconds", "kB", "kB of its trace", "CPU ms to record"});
  for (const std::optional<fs::path>& file :
       {std::optional<fs::path>(), std::optional<fs::path>(scenario)}) {
    ScenarioSource source;
    source.file = file;
    const PreparedScenario prepared(load_scenario(source));
    Battle battle(prepared, /*keep_events=*/true);
    std::size_t trace = 0;
    battle.start(prepared.scenario().seed);
    battle.finish([&](const World& world) { trace += trace_rows(world).size(); });

    std::size_t replay = 0;
    const double start = cpu_seconds();
    battle.start(prepared.scenario().seed);
    Recorder recorder(battle, setup_of(prepared.scenario()),
                      [&](std::string_view bytes) { replay += bytes.size(); });
    battle.finish([&](const World& /*world*/) { recorder.add_tick(); });
    const double cost = cpu_seconds() - start;
    const double duration = seconds_after(battle.world().tick, prepared.rules().settings.tick_rate);
    table.add({prepared.scenario().name, fmt::format("{:.0f}", duration),
               with_commas(replay / 1000), with_commas(trace / 1000),
               fmt::format("{:.0f}", 1000 * cost)});
  }
  return table.render(Style::plain);
}

void run(const std::vector<std::string>& arguments) {
  const std::string scenario = arguments.empty() ? "configs/demo.yaml" : arguments.front();
  const fs::path folder = "build/frames";
  // First, since a child's peak memory starts from its parent's.
  const Cost png = render(scenario, kFrames, 1, folder / "frames");
  const Cost long_png = render(scenario, 10 * kFrames, 1, folder / "frames");
  const Cost mp4 = render(scenario, kFrames, available_cores(), folder / "film.mp4");
  const std::vector<Frame> frames = frames_in_memory(scenario);
  const Cost stb = stock_stb(frames);
  const Cost ffmpeg = ffmpeg_alone(frames, folder / "film.mp4");
  fs::remove_all(folder);

  Table table("lrr", {fmt::format("{} at 1280x720", scenario), "ms a frame", "CPU ms a frame"});
  const auto add = [&](const std::string& what, const Cost& cost, int count = kFrames) {
    table.add({what, fmt::format("{:.1f}", 1000 * cost.seconds / count),
               fmt::format("{:.1f}", 1000 * cost.cpu_seconds / count)});
  };
  add("stock stb_image_write, encoding only", stb);
  add(fmt::format("{} PNG frames, one thread", kFrames), png);
  add(fmt::format("{} PNG frames, one thread", 10 * kFrames), long_png, 10 * kFrames);
  add("ffmpeg alone", ffmpeg);
  add(fmt::format("an MP4 of {} frames, all cores", kFrames), mp4);
  print(table.render(Style::plain));
  print(
      fmt::format("\nPNG frames are {:.2f} times as fast as stb, by CPU time\n"
                  "An MP4 takes {:.2f} times as long as ffmpeg, and {:.2f} times the CPU\n"
                  "Ten times the frames take {:.2f} times the memory: {:.1f} MB against {:.1f}\n",
                  stb.cpu_seconds / png.cpu_seconds, mp4.seconds / ffmpeg.seconds,
                  mp4.cpu_seconds / ffmpeg.cpu_seconds, long_png.megabytes / png.megabytes,
                  long_png.megabytes, png.megabytes));
  print('\n' + replay_sizes(scenario));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) { return skerry::benchmark_main(argc, argv, skerry::run); }
