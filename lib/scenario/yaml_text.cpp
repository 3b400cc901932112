#include "scenario/yaml_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_one_of(char letter, std::string_view letters) { return letters.find(letter) != kNowhere; }

// The offset of the quote that closes the one at `open`.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  const char quote = text[open];
  for (std::size_t i = open + 1; i < text.size(); ++i) {
    const bool escape = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escape) {
      ++i;
    } else if (text[i] == quote) {
      return i;
    }
  }
  return kNowhere;
}

// Visits the characters of a line that are outside quotes and comments. Returns the offset of a
// quote that opens a value and is not closed on this line.
template <class Visit>
std::size_t scan_line(std::string_view line, Visit visit) {
  char last = ':';
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '#' && (i == 0 || is_one_of(line[i - 1], " \t"))) break;
    if (is_one_of(line[i], "\"'") && is_one_of(last, ":-,[{")) {
      const std::size_t close = closing_quote(line, i);
      if (close == kNowhere) return i;
      i = close;
    } else {
      visit(i);
    }
    if (line[i] != ' ') last = line[i];
  }
  return kNowhere;
}

SyntaxFault unclosed_quote(std::size_t offset) { return {offset, "this quote is never closed"}; }

std::optional<SyntaxFault> find_bad_indent(std::string_view line, std::size_t line_start) {
  const std::size_t content = line.find_first_not_of(" \t");
  if (content == kNowhere || line[content] == '#') return std::nullopt;
  if (line.find('\t') >= content) return std::nullopt;
  return SyntaxFault{line_start + line.find('\t'), "this line is indented with a tab; use spaces"};
}

// Text pasted from a web page or a chat is often indented with no-break spaces.
std::string with_plain_indents(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  std::string plain;
  plain.reserve(text.size() + 1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool separates = plain.empty() || is_one_of(plain.back(), "\n :,-");
    const bool replace = separates && text.substr(i).starts_with(kNoBreakSpace);
    plain += replace ? ' ' : text[i];
    if (replace) ++i;
  }
  return plain;
}

// Such text may also keep its Markdown fence. As comments, those lines keep the others' numbers.
std::string without_fence(std::string text) {
  const std::size_t open = text.find_first_not_of('\n');
  const std::size_t close = text.rfind("\n```");
  if (open == kNowhere || text.compare(open, 3, "```") != 0 || close == kNowhere) return text;
  text[open] = text[close + 1] = '#';
  return text;
}

}  // namespace

SyntaxFault too_deep(std::size_t offset) {
  return {offset, fmt::format("this is nested deeper than the limit of {} levels", kMaxDepth)};
}

YamlText::YamlText(std::string_view text, std::size_t max_nodes)
    : text_(without_fence(with_plain_indents(text))), max_nodes_(max_nodes), line_starts_{0} {
  if (!text_.ends_with('\n')) text_ += '\n';
  for (std::size_t i = 0; i + 1 < text_.size(); ++i) {
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
  }
}

std::size_t YamlText::offset_of(int line_from_0, int byte_in_line) const {
  const auto index = static_cast<std::size_t>(std::max(line_from_0, 0));
  if (index >= line_starts_.size()) return text_.size() - 1;
  return line_starts_[index] +
         std::min(static_cast<std::size_t>(std::max(byte_in_line, 0)), line(index).size());
}

std::size_t YamlText::line_of(std::size_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) -
                                  line_starts_.begin()) -
         1;
}

std::string_view YamlText::line(std::size_t index) const {
  const std::size_t end = index + 1 < line_starts_.size() ? line_starts_[index + 1] : text_.size();
  return std::string_view(text_).substr(line_starts_[index], end - line_starts_[index] - 1);
}

Mark YamlText::mark_at(std::string_view source, std::size_t offset) const {
  const std::size_t index = line_of(offset);
  auto& [counted_to, column] = last_column_;
  if (counted_to <= line_starts_[index] || counted_to > offset) {
    last_column_ = {line_starts_[index], 0};
  }
  column += count_characters(std::string_view(text_).substr(counted_to, offset - counted_to));
  counted_to = offset;
  return {source, static_cast<int>(index) + 1, static_cast<int>(column) + 1};
}

std::optional<SyntaxFault> YamlText::screen() const {
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (static_cast<unsigned char>(text_[i]) < ' ' && !is_one_of(text_[i], "\n\t")) {
      return SyntaxFault{i,
                         fmt::format("control character {}; is this a text file?", int{text_[i]})};
    }
  }
  // Prose can hold brackets too, so these bounds are loose; the exact ones apply to the nodes.
  constexpr int kAbsurdDepth = 16 * kMaxDepth;
  std::optional<SyntaxFault> fault;
  int depth = 0;
  std::size_t marks = 0;
  for (std::size_t index = 0; index < line_starts_.size() && !fault; ++index) {
    scan_line(line(index), [&](std::size_t column) {
      const std::size_t offset = line_starts_[index] + column;
      if (fault) return;
      if (is_one_of(text_[offset], "[{") && ++depth > kAbsurdDepth) fault = too_deep(offset);
      if (is_one_of(text_[offset], "]}") && depth > 0) --depth;
      if (depth > 0 && is_one_of(text_[offset], ",:[{&*!?") && !fault) {
        fault = check_count(++marks / 2, offset);
      }
    });
  }
  return fault;
}

std::optional<SyntaxFault> YamlText::check_count(std::size_t nodes, std::size_t offset) const {
  if (nodes <= max_nodes_) return std::nullopt;
  return SyntaxFault{offset, fmt::format("the file passes the limit of {} nodes (keys and values, "
                                         "with any aliases expanded)",
                                         with_commas(max_nodes_))};
}

std::optional<SyntaxFault> YamlText::check_indent(std::size_t offset) const {
  const std::size_t index = line_of(offset);
  return find_bad_indent(line(index), line_starts_[index]);
}

std::optional<SyntaxFault> YamlText::check_quote(std::size_t offset) const {
  while (offset < text_.size() && is_one_of(text_[offset], "&!")) {  // An anchor or a tag.
    offset = text_.find_first_not_of(" \t\n", text_.find_first_of(" \t\n", offset));
  }
  if (offset >= text_.size() || !is_one_of(text_[offset], "\"'")) return std::nullopt;
  if (closing_quote(text_, offset) != kNowhere) return std::nullopt;
  return unclosed_quote(offset);
}

std::optional<SyntaxFault> YamlText::diagnose(std::size_t offset) const {
  const std::size_t last = line_of(offset);
  for (std::size_t index = 0; index <= last; ++index) {
    const std::size_t quote = scan_line(line(index), [](std::size_t /*column*/) {});
    if (quote != kNowhere) return unclosed_quote(line_starts_[index] + quote);
  }
  if (auto fault = check_indent(offset)) return fault;

  // A colour without quotes starts a comment, which swallows the brace that closes its map.
  for (std::size_t index = 0; index <= last; ++index) {
    const std::size_t hash = line(index).find("color: #");
    if (hash == kNowhere || line(index).find('{') > hash) continue;
    const std::size_t key = line_starts_[index] + hash;
    return SyntaxFault{key, "color: " + explain_missing_value(key, "color")};
  }
  if (text_[offset] == ':') {
    return SyntaxFault{offset,
                       "a colon out of place: put text that holds one in quotes, or line this key "
                       "up with its neighbours"};
  }
  if (text_[offset] == '*') {
    return SyntaxFault{offset, R"(an alias to no anchor; to multiply, put it in quotes: "*2")"};
  }
  return std::nullopt;
}

std::string YamlText::explain_missing_value(std::size_t offset, std::string_view key) const {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  if (offset >= 2 && is_digit(text_[offset]) && text_[offset - 1] == ',' &&
      is_digit(text_[offset - 2])) {
    return "a thousands or decimal comma splits this number in two; write 1000, or 0.5";
  }
  if (key.find(':') != kNowhere) return "a colon needs a space after it";
  const std::size_t value = text_.find_first_not_of(": ", offset + key.size());
  if (value != kNowhere && text_[value] == '#' && !is_one_of(text_[value + 1], " \n")) {
    const std::string word = text_.substr(value, text_.find_first_of(" ,}\n", value) - value);
    return fmt::format("has no value, since # starts a comment; put it in quotes: \"{:.20}\"",
                       word);
  }
  return "this key has no value; give it one, or remove it";
}

}  // namespace skerry
