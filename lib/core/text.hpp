// Cutting up what people type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skerry {

/// Without the `blanks` at either end.
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n");

/// The pieces between the separators, trimmed. Empty ones count, so there is always at least one.
std::vector<std::string_view> split_trimmed(std::string_view text, char separator);

/// The pieces between any of the separators, less the empty ones.
std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators);

/// In a monospaced font, where the letters of East Asia and emoji take two.
std::size_t text_columns(std::string_view utf8);

/// Users' text for a message: in quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// As one word for a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace skerry
