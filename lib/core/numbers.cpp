#include "core/numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "core/names.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Drops what from_chars does not take: spaces around, a plus sign, underscores between digits.
std::string bare_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::string bare;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool separator = text[i] == '_' && i > 0 && is_digit(text[i - 1]) &&
                           i + 1 < text.size() && is_digit(text[i + 1]);
    if (!separator) bare += text[i];
  }
  return bare;
}

template <class T>
std::optional<T> parse_all(std::string_view text) {
  T value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto value = parse_all<double>(bare_number(text));
  if (!value || !std::isfinite(*value)) return std::nullopt;
  return *value + 0.0;
}

std::optional<double> parse_share(std::string_view text) {
  if (!text.ends_with('%')) return parse_number(text);
  text.remove_suffix(1);
  return parse_number(std::string(trimmed(text)) + "e-2");
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  if (const auto exact = parse_all<std::uint64_t>(bare_number(text))) return exact;
  // From 2^53 up, a double may already have rounded the number.
  const auto value = parse_number(text);
  if (!value || *value < 0 || *value >= 0x1p53 || std::floor(*value) != *value) return std::nullopt;
  return static_cast<std::uint64_t>(*value);
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

double widen(float value) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  double wide = 0;
  std::from_chars(digits.data(), end, wide);
  return wide + 0.0;
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string with_commas(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string number_text(double value) {
  return value == std::floor(value) ? fmt::format("{:.0f}", value + 0.0)
                                    : fmt::format("{:.12g}", value);
}

std::string short_number(double value) {
  const double size = std::abs(value);
  if (size >= 1000 && size < 1e18) {
    return (value < 0 ? "-" : "") + with_commas(static_cast<std::uint64_t>(std::round(size)));
  }
  int decimals = 4;
  for (const double step : {1, 10, 100}) decimals -= size >= step ? 1 : 0;
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace skerry
