#include "os/markup.hpp"

#include <fmt/format.h>

#include "os/text_file.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace skerry {

std::string as_markup(std::string_view text) {
  std::string spaced(text);
  for (char& letter : spaced) letter = static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  std::string safe;
  for (const char letter : decode_text(spaced)) {  // A file's name need not be UTF-8.
    if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      safe += letter;
    }
    // XML forbids U+FFFE and U+FFFF, so they become the replacement character.
    if (safe.ends_with("\xEF\xBF\xBE") || safe.ends_with("\xEF\xBF\xBF")) safe.back() = '\xBD';
  }
  return safe;
}

std::string to_base64(std::string_view bytes) {
  namespace base64 = boost::beast::detail::base64;
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

}  // namespace skerry
