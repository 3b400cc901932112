#pragma once

#include <string_view>

namespace skerry {

inline constexpr std::string_view kVersion = "0.1.0";

/// The `format` of scenarios and of every JSON document.
inline constexpr int kFormatVersion = 1;

/// Goes up in a release that changes any island, or the course of any battle.
inline constexpr int kRulesVersion = 2;

}  // namespace skerry
