// Text files as people save them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skerry {

/// UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252 with any line ends and any BOM.
std::string decode_text(std::string_view bytes);

/// Reads and decodes a file, or standard input for "-". Throws InputError if it cannot be read
/// or holds more than `limit_mib`.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_mib);

/// How many characters some UTF-8 holds.
std::size_t count_characters(std::string_view text);

}  // namespace skerry
