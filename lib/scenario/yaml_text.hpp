// Questions about the raw text of a YAML file, for the faults that yaml-cpp misses or misnames.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/mistakes.hpp"

namespace skerry {

inline constexpr int kMaxDepth = 32;

struct SyntaxFault {
  std::size_t offset = 0;
  std::string message;
};

SyntaxFault too_deep(std::size_t offset);

class YamlText {
 public:
  YamlText(std::string_view text, std::size_t max_nodes);

  const std::string& text() const { return text_; }
  std::size_t offset_of(int line_from_0, int byte_in_line) const;

  /// Columns count characters, where yaml-cpp's count bytes.
  Mark mark_at(std::string_view source, std::size_t offset) const;

  /// What must never reach the parser: control characters, and brackets or commas by the million,
  /// which it would scan into memory before any limit of ours could apply.
  std::optional<SyntaxFault> screen() const;

  std::optional<SyntaxFault> check_count(std::size_t nodes, std::size_t offset) const;

  /// For a node that starts at the offset.
  std::optional<SyntaxFault> check_indent(std::size_t offset) const;
  std::optional<SyntaxFault> check_quote(std::size_t offset) const;

  /// The likely cause of an error that the parser met at the offset.
  std::optional<SyntaxFault> diagnose(std::size_t offset) const;

  /// Why the key at the offset has no value.
  std::string explain_missing_value(std::size_t offset, std::string_view key) const;

 private:
  std::size_t line_of(std::size_t offset) const;
  std::string_view line(std::size_t index) const;

  std::string text_;
  std::size_t max_nodes_;
  std::vector<std::size_t> line_starts_;
  mutable std::pair<std::size_t, std::size_t> last_column_{};  ///< Keeps one long line linear.
};

}  // namespace skerry
