// A sequence is gathered in a hidden folder, so a failed render leaves the last one as it was.
#include <fmt/format.h>

#include <charconv>

#include "core/errors.hpp"
#include "render/output/frame_output.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

std::string frame_name(int index) { return fmt::format("frame_{:06}.png", index); }

std::optional<int> frame_index(const std::string& name) {
  constexpr std::size_t kFirstDigit = std::string_view("frame_").size();
  if (name.size() != frame_name(0).size()) return std::nullopt;
  int index = -1;
  std::from_chars(&name[kFirstDigit], &name.back(), index);
  return name == frame_name(index) ? std::optional(index) : std::nullopt;
}

class FrameFolder final : public FrameOutput {
 public:
  explicit FrameFolder(const fs::path& folder)
      : folder_(folder), made_(folder), hidden_(folder, TempFile::Kind::folder) {
    if (hidden_.is_open()) return;
    const std::string reason = last_error();
    throw EnvironmentError(fmt::format("cannot write in {}: {}", folder.string(), reason));
  }

  bool wants_png() const override { return true; }

  void begin(int frames) override {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
      const int index = frame_index(entry.path().filename()).value_or(-1);
      if (index < 0 || index >= frames || !entry.is_directory()) continue;
      throw EnvironmentError(fmt::format("cannot write {}: it is a folder", entry.path().string()));
    }
  }

  void add(const Frame& frame) override {
    OutputFile file(hidden_.path() / frame_name(count_++));
    file.write(frame.png);
    file.commit();
  }

  void commit() override {
    for (int index = 0; index < count_; ++index) {
      fs::rename(hidden_.path() / frame_name(index), folder_ / frame_name(index));
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
      const bool stale = frame_index(entry.path().filename()).value_or(-1) >= count_;
      if (stale && !entry.is_directory()) fs::remove(entry.path());
    }
  }

 private:
  fs::path folder_;
  MadeFolders made_;
  TempFile hidden_;
  int count_ = 0;
};

}  // namespace

std::unique_ptr<FrameOutput> open_frame_folder(const fs::path& folder) {
  return std::make_unique<FrameFolder>(folder);
}

}  // namespace skerry
