// Numbers that are not written plainly: `7m`, `5.5m/s` and `*1.2`.
#pragma once

#include "core/fields.hpp"

namespace skerry {

/// Null unless the slot holds a number.
const Limits* number_limits(const Slot& slot);

/// "m" for a distance, "m/s" for a speed, and otherwise empty.
std::string_view metric_suffix(const Limits& limits);

/// What to assign to a slot in place of a text; the text itself, if it is none of these.
std::string plain_number(const Slot& slot, const std::string& text, double metres);

/// The same for a change, such as "+1m/s", to a field of a role or an ability. A factor stays one.
std::string plain_change(std::string_view path, const std::string& text, double metres);

}  // namespace skerry
