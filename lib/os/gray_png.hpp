#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace skerry {

/// A PNG of one 16-bit channel, from rows that go down. It says nothing of gamma, so that no
/// reader takes the values for colours and converts them.
std::string encode_gray_png(std::span<const std::uint16_t> values, int width);

}  // namespace skerry
