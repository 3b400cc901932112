#pragma once

#include <cstdint>
#include <string>

#include "core/image.hpp"

namespace skerry {

/// `fast` suits the thousands of frames of a sequence; `small` a single picture.
enum class PngEffort : std::uint8_t { fast, small };

/// The bytes of a PNG file. It encodes to memory because stb reports success on a full disk.
std::string encode_png(const Image& image, PngEffort effort);

}  // namespace skerry
