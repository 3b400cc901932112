#pragma once

#include <string>
#include <string_view>

namespace skerry {

/// A cell of users' text, quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe.
std::string csv_text(std::string_view text);

}  // namespace skerry
