#include "os/png.hpp"

#include <libdeflate.h>

#include <cstdlib>

#include <new>
#include "os/compressor.hpp"

namespace skerry {
namespace {

// stb keeps its level in a global, which threads could not set apart.
thread_local int deflate_level = 1;

// stb frees the result. It is C, so a failure is a null and no exception.
unsigned char* compress_for_stb(unsigned char* data, int size, int* result_size, int /*level*/) {
  const Compressor compressor(libdeflate_alloc_compressor(deflate_level),
                              libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const auto bytes = static_cast<std::size_t>(size);
  const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), bytes);
  auto* result = static_cast<unsigned char*>(std::malloc(bound));
  if (result == nullptr) return nullptr;
  *result_size =
      static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, bytes, result, bound));
  return result;
}

}  // namespace
}  // namespace skerry

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS skerry::compress_for_stb
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, static_cast<size_t>(size))
#include <stb_image_write.h>

namespace skerry {

std::string encode_png(const Image& image, PngEffort effort) {
  // Always "up", the cheapest filter that suits shaded maps: trying all five per row is slow.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 2;
  deflate_level = effort == PngEffort::fast ? 1 : 9;
  std::string bytes;
  const auto append = [](void* context, void* data, int size) {
    static_cast<std::string*>(context)->append(static_cast<char*>(data),
                                               static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, image.pixels.data(),
                             0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

}  // namespace skerry
