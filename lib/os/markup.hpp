#pragma once

#include <string>
#include <string_view>

namespace skerry {

/// Any bytes as text that stays text in HTML, SVG and XML, in an element or in a quoted attribute.
std::string as_markup(std::string_view text);

/// Any bytes, as text that a page can hold.
std::string to_base64(std::string_view bytes);

}  // namespace skerry
