// Where frames go. Nothing shows at the destination until `commit`.
#pragma once

#include <memory>

#include "core/image.hpp"
#include "os/output_file.hpp"
#include "render/output/render_settings.hpp"

namespace skerry {

struct Frame {
  Image image;
  std::string png;  ///< Encoded beforehand, on any thread, if an output wants it.
};

class FrameOutput {
 public:
  FrameOutput() = default;
  FrameOutput(const FrameOutput&) = delete;
  FrameOutput& operator=(const FrameOutput&) = delete;
  virtual ~FrameOutput() = default;

  virtual bool wants_png() const = 0;

  /// Throws InputError if it cannot hold so many frames.
  virtual void begin(int /*frames*/) {}
  virtual void add(const Frame& frame) = 0;

  /// Does all that may still fail for want of space. Finish every output before committing any.
  virtual void finish() {}
  virtual void commit() = 0;
};

using FrameOutputs = Outputs<std::unique_ptr<FrameOutput>>;

/// Whether an output's name means a folder. Throws InputError if it is no known kind of file
/// either.
bool names_frame_folder(const std::string& path);

/// A numbered PNG for each frame. It replaces the frames that are in the folder, and nothing else.
std::unique_ptr<FrameOutput> open_frame_folder(const std::filesystem::path& folder);

/// One picture or a video, by the file's extension.
std::unique_ptr<FrameOutput> open_frame_file(OutputFile file, const RenderSettings& settings,
                                             int threads);

}  // namespace skerry
