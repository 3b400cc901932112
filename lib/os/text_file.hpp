// Files, and their bytes as Unicode text.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skerry {

/// The bytes of a file, or of standard input for "-". Throws InputError if it cannot be read or
/// holds more than `limit_mib`.
std::string read_file(const std::filesystem::path& path, std::size_t limit_mib);

/// UTF-8, from UTF-8 or from the encoding that a byte-order mark names. A byte that is not valid
/// there becomes the replacement character, U+FFFD.
std::string decode_text(std::string_view bytes);

/// The other way: in the encoding of some bytes, and with a byte-order mark if they have one.
std::string encode_like(std::string_view utf8, std::string_view bytes);

/// Unicode's NFKC: wide brackets and digits, and spaces of every kind, become the plain ones.
std::string plain_forms(std::string_view utf8);

/// With an element for each character, and back.
std::u32string to_utf32(std::string_view utf8);
std::string to_utf8(std::u32string_view characters);

inline std::string read_text_file(const std::filesystem::path& path, std::size_t limit_mib) {
  return decode_text(read_file(path, limit_mib));
}

}  // namespace skerry
