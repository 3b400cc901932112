// Numbers to and from text, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skerry {

/// A finite decimal as people type it: 1e3, 1_000, +5, .5; and 010 is ten.
std::optional<double> parse_number(std::string_view text);

/// The same, or a percentage: 7% is the very number that 0.07 is.
std::optional<double> parse_share(std::string_view text);

/// A whole number from 0 to 2^64 - 1, read exactly. 60.0 and 1e3 count as whole.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);

/// true, yes, on; false, no, off; in any letter case.
std::optional<bool> parse_flag(std::string_view text);

/// The double that prints as briefly as the float does: 0.1, not 0.10000000149.
double widen(float value);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// 12345 as "12,345".
std::string with_commas(std::uint64_t count);

/// As short as it can be, with the crumbs of arithmetic rounded off.
std::string number_text(double value);

/// About four significant digits, and no exponent.
std::string short_number(double value);

/// "1 run", "2,000 runs".
std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace skerry
