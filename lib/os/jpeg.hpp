#pragma once

#include <string>

#include "core/image.hpp"

namespace skerry {

/// For a map inside a page, where a PNG would be eight times the size.
std::string encode_jpeg(const Image& image);

}  // namespace skerry
