#include "os/csv.hpp"

namespace skerry {

std::string csv_text(std::string_view text) {
  const std::string_view guard = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos) {
    return std::string(guard).append(text);
  }
  std::string cell = "\"";
  cell += guard;
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace skerry
