#include "os/text_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "core/errors.hpp"
#include "os/descriptor.hpp"

namespace skerry {
namespace {

using namespace std::string_view_literals;

std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string input(bytes);
  std::string output(input.size() * 4, '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t in_left = input.size();
  std::size_t out_left = output.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  output.resize(output.size() - out_left);
  return output;
}

// Without a byte-order mark, the zero bytes of a first ASCII character give the encoding away.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return "UTF-16BE";
  return nullptr;
}

std::string to_utf8(std::string_view bytes) {
  if (const char* encoding = wide_encoding(bytes)) {
    if (auto text = convert(bytes, encoding, "UTF-8")) return *text;
  }
  const bool ascii = std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
  if (ascii || convert(bytes, "UTF-8", "UTF-32LE")) return std::string(bytes);
  if (auto text = convert(bytes, "WINDOWS-1252", "UTF-8")) return *text;
  std::string text(bytes);
  std::ranges::replace_if(
      text, [](char byte) { return (byte & 0x80) != 0; }, '?');
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
  while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  std::string text;
  text.reserve(rest.size());
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest.substr(i, 2) != "\r\n") text += rest[i] == '\r' ? '\n' : rest[i];
  }
  return text;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_mib) {
  const bool from_stdin = path == "-";
  const std::string name = from_stdin ? "standard input" : path.string();
  const Descriptor file(from_stdin ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::size_t limit = limit_mib << 20;
  std::string bytes;
  if (!file.is_open() || !read_all(file.number(), bytes, limit)) {
    throw InputError(fmt::format("cannot read {}: {}", name, last_error()));
  }
  if (bytes.size() > limit) {
    throw InputError(fmt::format("{} is larger than the limit of {} MiB", name, limit_mib));
  }
  return decode_text(bytes);
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace skerry
