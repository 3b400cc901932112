// The outside of a replay: a signature, a format number, and compressed chunks with checksums.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

inline constexpr std::uint32_t kReplayFormat = 1;

struct Chunk {
  std::string tag;  ///< Four letters.
  std::uint32_t size = 0;
  std::string packed;

  /// Throws Damage.
  std::string unpack() const;
};

/// Each method returns the file's next bytes.
class ChunkWriter {
 public:
  std::string begin(std::uint32_t format = kReplayFormat);
  std::string chunk(std::string_view tag, std::string_view contents);

 private:
  std::string sealed(std::string bytes);

  std::uint32_t checksum_ = 0;
};

/// Or as much of it as there are bytes.
bool has_replay_signature(std::string_view bytes);

/// Throws InputError if the bytes are no replay, or one that is newer, cut short or damaged.
std::vector<Chunk> read_chunks(std::string_view bytes, std::string_view name);

}  // namespace skerry
