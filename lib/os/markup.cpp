#include "os/markup.hpp"

#include <fmt/format.h>

#include "os/text_file.hpp"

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

}  // namespace skerry
