#include "replay/chunks.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <memory>

#include "core/numbers.hpp"
#include "os/compressor.hpp"
#include "replay/bytes.hpp"

namespace skerry {
namespace {

// As in PNG's, the odd bytes show a file that has been taken for text.
constexpr std::string_view kSignature = "\x89SKERRY REPLAY\r\n\x1a\n";
constexpr std::string_view kLastTag = "DONE";
constexpr std::size_t kWord = 4;
constexpr std::size_t kLargestChunk = 1 << 30;

void append_word(std::string& bytes, std::size_t word) {
  for (std::size_t byte = 0; byte < kWord; ++byte) bytes += static_cast<char>(word >> (8 * byte));
}

// Each checksum goes on from the last, so chunks that are lost or swapped show too.
class ChunkReader {
 public:
  ChunkReader(std::string_view bytes, std::string_view name) : bytes_(bytes), name_(name) {}

  std::string_view take(std::size_t count) {
    if (count > bytes_.size() - place_) {
      throw InputError(fmt::format("{} is truncated: it ends after {}, before the battle does",
                                   name_, count_of(bytes_.size(), "byte")));
    }
    place_ += count;
    return bytes_.substr(place_ - count, count);
  }

  std::uint32_t take_word() {
    std::uint32_t word = 0;
    const std::string_view bytes = take(kWord);
    for (std::size_t byte = kWord; byte-- > 0;) {
      word = word << 8 | static_cast<unsigned char>(bytes[byte]);
    }
    return word;
  }

  void check_seal() {
    const std::size_t end = place_;
    checksum_ = libdeflate_crc32(checksum_, bytes_.data() + sealed_, end - sealed_);
    if (take_word() != checksum_) {
      throw InputError(fmt::format("{} is damaged: bytes {} to {} do not match their checksum",
                                   name_, with_commas(sealed_), with_commas(place_ - 1)));
    }
    sealed_ = place_;
  }

  std::size_t bytes_left() const { return bytes_.size() - place_; }

 private:
  std::string_view bytes_;
  std::string_view name_;
  std::size_t place_ = 0;
  std::size_t sealed_ = 0;
  std::uint32_t checksum_ = 0;
};

void check_signature(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) throw InputError(fmt::format("{} is empty", name));
  if (has_replay_signature(bytes)) return;
  if (bytes.substr(0, kSignature.size()).find("SKERRY REPLAY") != std::string_view::npos) {
    throw InputError(fmt::format(
        "{} is damaged: its signature has changed, as when a file is copied as text", name));
  }
  throw InputError(fmt::format("{} is not a replay; simrun --record makes one", name));
}

}  // namespace

bool has_replay_signature(std::string_view bytes) {
  return kSignature.starts_with(bytes.substr(0, kSignature.size()));
}

std::string Chunk::unpack() const {
  constexpr std::size_t kBestRatio = 1032;  // That DEFLATE can reach.
  require_sound(size <= kLargestChunk && size <= kBestRatio * packed.size(),
                "a chunk is too large");
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  std::string contents(size, '\0');
  require_sound(libdeflate_deflate_decompress(decompressor.get(), packed.data(), packed.size(),
                                              contents.data(), size, nullptr) == LIBDEFLATE_SUCCESS,
                "a chunk cannot be unpacked");
  return contents;
}

std::string ChunkWriter::sealed(std::string bytes) {
  checksum_ = libdeflate_crc32(checksum_, bytes.data(), bytes.size());
  append_word(bytes, checksum_);
  return bytes;
}

std::string ChunkWriter::begin(std::uint32_t format) {
  std::string bytes(kSignature);
  append_word(bytes, format);
  return sealed(std::move(bytes));
}

std::string ChunkWriter::chunk(std::string_view tag, std::string_view contents) {
  constexpr int kEffort = 7;  // More takes several times as long, to save a few hundredths.
  if (contents.size() > kLargestChunk) throw InputError("--record: the battle is too large");
  const Compressor compressor = make_compressor(kEffort);
  std::string packed(libdeflate_deflate_compress_bound(compressor.get(), contents.size()), '\0');
  packed.resize(libdeflate_deflate_compress(compressor.get(), contents.data(), contents.size(),
                                            packed.data(), packed.size()));
  std::string head(tag);
  append_word(head, contents.size());
  append_word(head, packed.size());
  // The lengths have their own checksum, or a damaged one would pass for a truncated file.
  head = sealed(std::move(head));
  return head + sealed(std::move(packed));
}

std::vector<Chunk> read_chunks(std::string_view bytes, std::string_view name) {
  check_signature(bytes, name);
  ChunkReader reader(bytes, name);
  reader.take(kSignature.size());
  const std::uint32_t format = reader.take_word();
  reader.check_seal();
  if (format > kReplayFormat) {
    throw InputError(
        fmt::format("{} is a replay of format {}, which needs a newer Skerry; this one reads "
                    "format {}",
                    name, format, kReplayFormat));
  }
  std::vector<Chunk> chunks;
  while (chunks.empty() || chunks.back().tag != kLastTag) {
    Chunk& chunk = chunks.emplace_back();
    chunk.tag = reader.take(kWord);
    chunk.size = reader.take_word();
    const std::uint32_t packed_size = reader.take_word();
    reader.check_seal();
    chunk.packed = reader.take(packed_size);
    reader.check_seal();
  }
  if (reader.bytes_left() > 0) {
    throw InputError(fmt::format("{} is damaged: it goes on for {} after its end", name,
                                 count_of(reader.bytes_left(), "byte")));
  }
  return chunks;
}

}  // namespace skerry
