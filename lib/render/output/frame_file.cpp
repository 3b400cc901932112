// One picture, or a video that ffmpeg encodes from a pipe.
#include <fmt/format.h>

#include <sstream>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/child_process.hpp"
#include "render/output/frame_output.hpp"

namespace skerry {
namespace {

struct VideoFormat {
  std::string_view extension;
  std::string_view filter;
  std::string_view options;
  bool holds_every_frame = false;  // In memory, until it has seen the last.
};

// Players want yuv420p, which needs even sides; and they guess the colours unless they are told.
constexpr std::string_view kToVideoColors =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

constexpr auto kVideoFormats = std::to_array<VideoFormat>({
    {".mp4", kToVideoColors, "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4"},
    {".webm", kToVideoColors,
     "-c:v libvpx-vp9 -crf 32 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -f webm"},
    {".gif", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle",
     "-f gif", true},
});

const VideoFormat* video_format(const std::filesystem::path& path) {
  const auto* found = std::ranges::find(kVideoFormats, extension_of(path), &VideoFormat::extension);
  return found == kVideoFormats.end() ? nullptr : found;
}

std::vector<std::string> ffmpeg_command(const VideoFormat& format, const RenderSettings& settings,
                                        int threads) {
  // Its delays are hundredths of a second, and players take a delay of one for ten.
  constexpr double kMostGifFps = 50;
  if (format.extension == ".gif" && settings.fps > kMostGifFps) {
    throw InputError(fmt::format("--fps: a GIF plays at most {} frames a second", kMostGifFps));
  }
  // Without -xerror, ffmpeg reports success after a full disk has cut off the end of its file.
  std::istringstream words(fmt::format(
      "ffmpeg -v error -xerror -nostdin -y -filter_threads {0} -f rawvideo -pixel_format rgb24 "
      "-video_size {1}x{2} "
      "-framerate {3} -i pipe:0 -vf {4} -fflags +bitexact -threads {0} {5} /dev/stdout",
      threads, settings.width, settings.height, settings.fps, format.filter, format.options));
  std::vector<std::string> command;
  for (std::string word; words >> word;) command.push_back(word);
  return command;
}

class VideoFile final : public FrameOutput {
 public:
  VideoFile(OutputFile file, const VideoFormat& format, const RenderSettings& settings, int threads)
      : file_(std::move(file)),
        most_frames_(format.holds_every_frame ? kMostPixelsHeld / (settings.width * settings.height)
                                              : kMaxFrames),
        ffmpeg_(ffmpeg_command(format, settings, threads), file_.temp_file()) {}

  bool wants_png() const override { return false; }

  void begin(int frames) override {
    if (frames <= most_frames_) return;
    throw InputError(fmt::format(
        "-o {}: at this size it holds at most {}, not {}; use --from and --to, a higher --speed "
        "or a smaller --size, or write an .mp4",
        file_.path().string(), count_of(static_cast<std::uint64_t>(most_frames_), "frame"),
        with_commas(static_cast<std::uint64_t>(frames))));
  }

  void add(const Frame& frame) override { ffmpeg_.write(frame.image.bytes()); }
  void finish() override { ffmpeg_.finish(); }
  void commit() override { file_.commit(); }

 private:
  static constexpr int kMostPixelsHeld = 500'000'000;  // 2 GB in ffmpeg.

  OutputFile file_;
  int most_frames_;
  ChildProcess ffmpeg_;  // After the file, so that it is stopped before the file is removed.
};

class StillFile final : public FrameOutput {
 public:
  explicit StillFile(OutputFile file) : file_(std::move(file)) {}

  bool wants_png() const override { return true; }

  void begin(int frames) override {
    if (frames == 1) return;
    throw InputError(
        fmt::format("-o {}: a PNG holds one frame, not {}; pick it with --at, or name a folder",
                    file_.path().string(), with_commas(static_cast<std::uint64_t>(frames))));
  }

  void add(const Frame& frame) override { file_.write(frame.png); }
  void finish() override { file_.flush(); }
  void commit() override { file_.commit(); }

 private:
  OutputFile file_;
};

}  // namespace

bool names_frame_folder(const std::string& path) {
  if (path.empty() || extension_of(path) == ".png" || video_format(path) != nullptr) return false;
  std::error_code error;
  if (extension_of(path).empty() || std::filesystem::is_directory(path, error)) return true;
  throw InputError(fmt::format(
      "-o {0}: the extension picks the format, and must be .png, .mp4, .webm, .gif or .html; "
      "for a folder of frames, write {0}/",
      path));
}

std::unique_ptr<FrameOutput> open_frame_file(OutputFile file, const RenderSettings& settings,
                                             int threads) {
  const VideoFormat* format = video_format(file.path());
  if (format == nullptr) return std::make_unique<StillFile>(std::move(file));
  return std::make_unique<VideoFile>(std::move(file), *format, settings, threads);
}

}  // namespace skerry
