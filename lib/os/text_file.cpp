#include "os/text_file.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "os/descriptor.hpp"

namespace skerry {

std::string read_file(const std::filesystem::path& path, std::size_t limit_mib) {
  const bool from_stdin = path == "-";
  const std::string name = from_stdin ? "standard input" : path.string();
  const Descriptor file = from_stdin ? Descriptor(dup(STDIN_FILENO)) : open_to_read(path);
  const std::size_t limit = limit_mib << 20;
  std::string bytes;
  if (!file.is_open() || !read_all(file.number(), bytes, limit)) {
    throw InputError(fmt::format("cannot read {}: {}", name, last_error()));
  }
  if (bytes.size() > limit) {
    throw InputError(fmt::format("{} is larger than the limit of {} MiB", name, limit_mib));
  }
  return bytes;
}

std::string decode_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(bytes.size());
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  const icu::UnicodeString text(bytes.data(), size, marked != nullptr ? marked : "UTF-8");
  if (text.isBogus()) throw std::bad_alloc();
  std::string utf8;
  return text.tempSubString(marked != nullptr ? 1 : 0).toUTF8String(utf8);
}

std::string encode_like(std::string_view utf8, std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(
      bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
  if (marked == nullptr) return std::string(utf8);
  const icu::UnicodeString text =
      icu::UnicodeString(u'\uFEFF') + icu::UnicodeString::fromUTF8(utf8);
  std::string encoded(4 * static_cast<std::size_t>(text.length()), 0);
  encoded.resize(static_cast<std::size_t>(text.extract(
      0, text.length(), encoded.data(), static_cast<std::uint32_t>(encoded.size()), marked)));
  return encoded;
}

std::string plain_forms(std::string_view utf8) {
  UErrorCode status = U_ZERO_ERROR;
  std::string plain;
  return icu::Normalizer2::getNFKCInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(utf8), status)
      .toUTF8String(plain);
}

std::u32string to_utf32(std::string_view utf8) {
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
  std::u32string characters;
  for (std::int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
    characters += static_cast<char32_t>(text.char32At(i));
  }
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                       static_cast<std::int32_t>(characters.size()))
      .toUTF8String(text);
}

}  // namespace skerry
