#include "os/jpeg.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace skerry {

std::string encode_jpeg(const Image& image) {
  constexpr int kQuality = 75;
  const auto append = [](void* bytes, void* more, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(more),
                                             static_cast<std::size_t>(size));
  };
  std::string bytes;
  stbi_write_jpg_to_func(append, &bytes, image.width, image.height, sizeof(Color),
                         image.pixels.data(), kQuality);
  return bytes;
}

}  // namespace skerry
