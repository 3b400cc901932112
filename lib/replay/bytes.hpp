// Numbers as bytes, and reading them from a file that may be damaged.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/errors.hpp"

namespace skerry {

/// Says what is wrong inside a replay, or a chunk of a store. Whoever knows the file's name adds
/// that.
class Damage : public InputError {
 public:
  using InputError::InputError;
};

inline void require_sound(bool is_sound, const char* otherwise) {
  if (!is_sound) [[unlikely]] {
    throw Damage(otherwise);
  }
}

/// Seven bits a byte, the lowest first; the top bit says that more follow.
inline void append_varint(std::string& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  bytes += static_cast<char>(value);
}

/// Each of the `take` functions removes what it reads from the front of `bytes`.
inline std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
  require_sound(count <= bytes.size(), "it ends early");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

inline std::uint64_t take_varint(std::string_view& bytes) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take_bytes(bytes, 1).front());
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
  throw Damage("a number is too long");
}

}  // namespace skerry
