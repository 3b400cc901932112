#include "os/gray_png.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>
#include "os/compressor.hpp"

namespace skerry {
namespace {

std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
          static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string zlib_stream(std::string_view bytes) {
  const Compressor compressor = make_compressor(6);
  std::string stream(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  stream.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                         stream.data(), stream.size()));
  return stream;
}

}  // namespace

std::string encode_gray_png(std::span<const std::uint16_t> values, int width) {
  using namespace std::string_literals;
  constexpr char kLessTheByteAbove = 2;  // The filter "up".
  const auto columns = static_cast<std::size_t>(width);
  std::string rows;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i % columns == 0) rows += kLessTheByteAbove;
    const int above = i < columns ? 0 : values[i - columns];
    rows += static_cast<char>((values[i] >> 8) - (above >> 8));
    rows += static_cast<char>(values[i] - above);
  }
  // 16 bits of grey, and the only compression, filters and order of rows that there are.
  const std::string header =
      big_endian(columns) + big_endian(values.size() / columns) + "\x10\0\0\0\0"s;
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + png_chunk("IDAT", zlib_stream(rows)) +
         png_chunk("IEND", "");
}

}  // namespace skerry
