// The bytes of PNG files.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/image.hpp"

namespace skerry {

/// `fast` suits the thousands of frames of a sequence; `small` a single picture.
enum class PngEffort : std::uint8_t { fast, small };

std::string encode_png(const Image& image, PngEffort effort);

/// One channel of 16 bits, from rows that go down. The file says nothing of gamma, so that no
/// reader takes the values for colours and converts them.
std::string encode_gray_png(std::span<const std::uint16_t> values, int width);

}  // namespace skerry
