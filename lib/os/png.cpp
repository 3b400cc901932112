// libdeflate does the work, several times as fast as the zlib that libpng needs.
#include "os/png.hpp"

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

// `format` is the bits of a channel, and the kind of colour.
std::string png_of(std::string_view samples, std::size_t width, std::size_t height,
                   const std::string& format, int level) {
  // Each byte less the one above it: the cheapest filter that suits shaded maps.
  constexpr char kFilterUp = 2;
  const std::size_t stride = samples.size() / height;
  const std::string zeros(stride, 0);
  std::string rows(height * (stride + 1), kFilterUp);
  for (std::size_t y = 0; y < height; ++y) {
    const char* row = &samples[y * stride];
    const char* above = y == 0 ? zeros.data() : row - stride;
    char* out = &rows[y * (stride + 1) + 1];
    for (std::size_t x = 0; x < stride; ++x) out[x] = static_cast<char>(row[x] - above[x]);
  }

  const std::string header = big_endian(width) + big_endian(height) + format + std::string(3, 0);
  return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) +
         png_chunk("IDAT", deflated(rows, level)) + png_chunk("IEND", "");
}

}  // namespace

std::string encode_png(const Image& image, PngEffort effort) {
  return png_of(image.bytes(), static_cast<std::size_t>(image.width),
                static_cast<std::size_t>(image.height), {8, 2}, effort == PngEffort::fast ? 1 : 9);
}

std::string encode_gray_png(std::span<const std::uint16_t> values, int width) {
  std::string samples;
  for (const std::uint16_t value : values) samples += big_endian(value).substr(2);
  const auto columns = static_cast<std::size_t>(width);
  return png_of(samples, columns, values.size() / columns, {16, 0}, 6);
}

}  // namespace skerry
