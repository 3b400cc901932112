#include "scenario/yaml_text.hpp"

#include <yaml.h>

#include <span>

#include "os/text_file.hpp"
#include "scenario/yaml_tree.hpp"

namespace skerry {
namespace {

constexpr char32_t kUnusedPlane = 0xD0000;
constexpr std::u32string_view kBlanks = U" \t\u00A0";

// libyaml refuses these, or takes them for the end of a line.
bool is_awkward(char32_t letter) {
  return (letter >= 0x7F && letter < 0xA0) ||
         std::u32string_view(U"\u2028\u2029\uFEFF\uFFFE\uFFFF").find(letter) != kBlanks.npos;
}

// Simplifies every character as if none were in a scalar. A tab that indents stays, to be refused.
void simplify_line(std::span<char32_t> line) {
  const std::u32string_view text(line.data(), line.size());
  const std::size_t content = text.find_first_not_of(kBlanks);
  const std::size_t indent = content == text.npos || text[content] == '#' ? 0 : content;
  if (text.starts_with(U"```")) line[0] = '#';
  bool in_anchor = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    char32_t& letter = line[i];
    if (letter == U'\u00A0' || (letter == '\t' && i >= indent)) letter = ' ';
    if (std::u32string_view(U" ,:[]{}\"'").find(letter) != text.npos) in_anchor = false;
    if (in_anchor) letter = 'a';
    if (is_awkward(letter)) letter += kUnusedPlane;
    in_anchor |= (letter == '&' || letter == '*') &&
                 (i == 0 || std::u32string_view(U" ,[{").find(line[i - 1]) != text.npos);
  }
}

// Puts back what scalars held, apart from the indents of their later lines.
void restore_scalars(std::u32string_view original, std::u32string& simple) {
  const std::string bytes = to_utf8(simple);
  yaml_parser_t scanner;
  if (yaml_parser_initialize(&scanner) == 0) throw std::bad_alloc();
  yaml_parser_set_input_string(&scanner, reinterpret_cast<const unsigned char*>(bytes.data()),
                               bytes.size());
  yaml_token_t token;
  while (yaml_parser_scan(&scanner, &token) != 0 && token.type != YAML_NO_TOKEN) {
    const std::size_t end = token.type == YAML_SCALAR_TOKEN ? token.end_mark.index : 0;
    bool in_indent = false;
    for (std::size_t i = token.start_mark.index; i < std::min(end, simple.size()); ++i) {
      in_indent = simple[i] == '\n' || simple[i] == '\r' || (in_indent && simple[i] == ' ');
      if (!in_indent) simple[i] = original[i] + (is_awkward(original[i]) ? kUnusedPlane : 0);
    }
    yaml_token_delete(&token);
    if (scanner.flow_level > 64 * kMaxDepth) break;  // Each token costs a look at every level.
  }
  yaml_parser_delete(&scanner);
}

}  // namespace

std::string with_stand_ins(std::u32string_view text) {
  std::u32string simple(text);
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(U"\r\n", start), text.size());
    simplify_line(std::span(simple).subspan(start, end - start));
  }
  if (simple != text) restore_scalars(text, simple);
  return to_utf8(simple);
}

std::string without_stand_ins(std::string_view scalar) {
  if (scalar.find('\xF3') == scalar.npos) return std::string(scalar);  // The stand-ins' first byte.
  std::u32string text = to_utf32(scalar);
  for (char32_t& letter : text) {
    if (is_awkward(letter - kUnusedPlane)) letter -= kUnusedPlane;
  }
  return to_utf8(text);
}

}  // namespace skerry
