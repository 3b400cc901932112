#include "scenario/yaml_tree.hpp"

#include <fmt/format.h>
#include <yaml.h>

#include "core/fields.hpp"
#include "core/numbers.hpp"
#include "os/text_file.hpp"
#include "scenario/yaml_text.hpp"

namespace skerry {
namespace {

// It ends the reading of a file.
struct SyntaxFault {
  yaml_mark_t mark;
  std::string message;
};

constexpr std::string_view kMultiplyHint =
    R"(an alias to no anchor; to multiply, put it in quotes: "*2")";

class TreeBuilder {
 public:
  TreeBuilder(YamlForest& forest, std::string_view bytes, Mark source, std::size_t max_nodes,
              Mistakes& mistakes)
      : forest_(forest),
        text_(to_utf32(decode_text(bytes))),
        input_(with_stand_ins(text_)),
        spells_replacement_(bytes.find("\uFFFD") != bytes.npos),
        source_(source),
        max_nodes_(max_nodes),
        mistakes_(mistakes) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(input_.data()),
                                 input_.size());
  }
  TreeBuilder(const TreeBuilder&) = delete;
  TreeBuilder& operator=(const TreeBuilder&) = delete;
  ~TreeBuilder() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  const Node* read_document() {
    const Node* root = &forest_.make(Node::Kind::null, {source_.source});
    next();
    while (next() == YAML_DOCUMENT_START_EVENT) {
      const yaml_mark_t start = event_.start_mark;
      next();
      if (const Node* node = read_node("", 0); node->kind != Node::Kind::null) {
        if (root->kind != Node::Kind::null) {
          throw SyntaxFault{start, "a second document starts here; a file holds one scenario"};
        }
        root = node;
      }
      next();
    }
    return root;
  }

  Mark mark_at(const yaml_mark_t& mark) const {
    if (source_.line == 0) return source_;
    return {source_.source, static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
  }

 private:
  yaml_event_type_t next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) throw explain_error();
    return event_.type;
  }

  char32_t letter_at(std::size_t index) const { return index < text_.size() ? text_[index] : 0; }

  // libyaml says what it found. This says what the author most likely did.
  SyntaxFault explain_error() const {
    if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    if (parser_.error == YAML_READER_ERROR) {
      const std::string_view before = std::string_view(input_).substr(0, parser_.problem_offset);
      return {{0, static_cast<std::size_t>(std::ranges::count(before, '\n')),
               to_utf32(before.substr(before.rfind('\n') + 1)).size()},
              fmt::format("control character {}; if this is a text file, save it as UTF-8",
                          parser_.problem_value)};
    }
    const yaml_mark_t& mark = parser_.problem_mark;
    const std::string_view context = parser_.context != nullptr ? parser_.context : "";
    if (suspect_) return *suspect_;
    if (context.ends_with("scanning a quoted scalar")) {
      return {parser_.context_mark, "this quote is never closed"};
    }
    if (context.ends_with("an alias")) return {parser_.context_mark, std::string(kMultiplyHint)};
    if (context.ends_with("a simple key")) {
      return {parser_.context_mark, "a key needs a colon, and a colon needs a space after it"};
    }
    switch (letter_at(mark.index)) {
      case '\t': return {mark, "this line is indented with a tab; use spaces"};
      case ',': return {mark, "a stray comma"};
      case ':':
        return {mark,
                "a colon out of place: put text that holds one in quotes, put a space after "
                "a key's, or line this key up with its neighbours"};
      default: return {mark, fmt::format("not valid YAML: {}", parser_.problem)};
    }
  }

  std::string explain_missing_value(const Node& key, std::size_t start, std::size_t end) const {
    const auto is_digit = [&](std::size_t i) { return letter_at(i) >= '0' && letter_at(i) <= '9'; };
    if (is_digit(start) && letter_at(start - 1) == ',' && is_digit(start - 2)) {
      return "a thousands or decimal comma splits this number in two; write 1000, or 0.5";
    }
    if (key.text.find(':') != std::string::npos) return "a colon needs a space after it";
    const std::size_t value = text_.find_first_not_of(U": ", end);
    if (letter_at(value) != '#' || letter_at(value + 1) <= ' ') {
      return "this key has no value; give it one, or remove it";
    }
    const std::string rest = to_utf8(text_.substr(value, 20));
    return fmt::format("has no value, since # starts a comment; put it in quotes: \"{}\"",
                       rest.substr(0, rest.find_first_of(" ,}\r\n")));
  }

  // The name as it was written, since libyaml saw only stand-ins.
  std::u32string anchor_name(char32_t sign, const yaml_char_t* anchor) const {
    return text_.substr(text_.find(sign, event_.start_mark.index) + 1,
                        std::string_view(reinterpret_cast<const char*>(anchor)).size());
  }

  // Reads the node whose first event has just come.
  const Node* read_node(const std::string& path, int depth) {
    const yaml_mark_t start = event_.start_mark;
    const std::size_t nodes_before = nodes_;
    const Node* result = nullptr;
    if (event_.type == YAML_ALIAS_EVENT) {
      const auto found = anchors_.find(anchor_name('*', event_.data.alias.anchor));
      if (found == anchors_.end()) throw SyntaxFault{start, std::string(kMultiplyHint)};
      result = found->second;
      if (result == nullptr) {
        throw SyntaxFault{start, "this alias is inside its own anchor, so it is endless"};
      }
      nodes_ += result->expanded_size;
    } else {
      const yaml_char_t* anchor = event_.data.scalar.anchor;  // First in each kind of event.
      const Node** anchored = anchor != nullptr ? &anchors_[anchor_name('&', anchor)] : &result;
      *anchored = nullptr;
      Node& node = forest_.make(Node::Kind::scalar, mark_at(start));
      if (event_.type == YAML_SCALAR_EVENT) {
        read_scalar(node);
      } else if (depth >= kMaxDepth) {
        throw SyntaxFault{start, too_deep()};
      } else {
        event_.type == YAML_MAPPING_START_EVENT ? read_map(node, path, depth + 1)
                                                : read_list(node, path, depth + 1);
      }
      node.expanded_size = ++nodes_ - nodes_before;
      result = *anchored = &node;
    }
    if (depth + result->height > kMaxDepth + 1) throw SyntaxFault{start, too_deep()};
    if (nodes_ <= max_nodes_) return result;
    throw SyntaxFault{start, fmt::format("the file passes the limit of {} nodes (keys and values, "
                                         "with any aliases expanded)",
                                         with_commas(max_nodes_))};
  }

  void read_scalar(Node& node) {
    const auto& scalar = event_.data.scalar;
    const yaml_mark_t &start = event_.start_mark, &end = event_.end_mark;
    node.text = without_stand_ins({reinterpret_cast<const char*>(scalar.value), scalar.length});
    const auto written = std::u32string_view(text_).substr(std::min(start.index, text_.size()),
                                                           end.index - start.index);
    if (const std::size_t stray = written.find(U'\uFFFD');
        stray != written.npos && !spells_replacement_) {
      yaml_mark_t line = start;
      line.line += static_cast<std::size_t>(std::ranges::count(written.substr(0, stray), '\n'));
      throw SyntaxFault{line, in_quotes(node.text) +
                                  " holds a byte that is not Unicode text; save "
                                  "the file as UTF-8, or type that letter again"};
    }
    const bool is_quoted = scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                           scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    // The quote that seems to close it is then the one that opens a later value.
    if (is_quoted && end.line > start.line && letter_at(end.index - 2) == ' ' && !suspect_) {
      suspect_ = {start, "this quote is never closed"};
    }
    if (scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        (node.text.empty() || node.text == "~" || same_name(node.text, "null"))) {
      node.kind = Node::Kind::null;
      node.text = "this has no value";
    }
  }

  void read_list(Node& list, const std::string& path, int depth) {
    list.kind = Node::Kind::list;
    while (next() != YAML_SEQUENCE_END_EVENT) {
      list.items.push_back(read_node(fmt::format("{}[{}]", path, list.items.size()), depth));
      list.height = std::max(list.height, list.items.back()->height + 1);
    }
  }

  void read_map(Node& map, const std::string& path, int depth) {
    map.kind = Node::Kind::map;
    NameMap<int> key_lines;
    std::vector<const Node*> merges;
    while (next() != YAML_MAPPING_END_EVENT) {
      const yaml_mark_t start = event_.start_mark;
      const std::size_t end = event_.end_mark.index;
      const Node* key = read_node(path, depth);
      if (key->kind != Node::Kind::scalar) throw SyntaxFault{start, "a key must be a plain name"};
      // A colour without quotes starts a comment, which can swallow the brace that closes its map.
      if (key->is_word("color") && text_.compare(end, 3, U": #") == 0 && !suspect_) {
        suspect_ = {start, "color: " + explain_missing_value(*key, start.index, end)};
      }
      next();
      const std::string inner = join_path(path, key->text.substr(0, 200));
      const Node* value = read_node(inner, depth);
      map.height = std::max(map.height, value->height + 1);
      if (value->kind == Node::Kind::null) {
        value = &forest_.make(Node::Kind::null, key->mark,
                              explain_missing_value(*key, start.index, end));
      }
      if (key->text == "<<") {
        for (const Node* merged :
             value->kind == Node::Kind::list ? value->items : std::vector{value}) {
          if (merged->kind != Node::Kind::map) throw SyntaxFault{start, "<< can merge only maps"};
          merges.push_back(merged);
        }
      } else if (const auto [first, is_new] = key_lines.emplace(key->text, key->mark.line);
                 is_new || value->kind == Node::Kind::null) {
        map.entries.push_back({key, value});
      } else {
        const std::string where =
            first->second > 0 ? fmt::format(" on line {}", first->second) : "";
        mistakes_.add(key->mark, inner, "duplicate key: it is already given" + where);
      }
    }
    for (const Node* merged : merges) {  // A map's own keys win, then the earlier merges.
      for (const Node::Entry& entry : merged->entries) {
        if (key_lines.emplace(entry.key->text, 0).second) map.entries.push_back(entry);
      }
    }
  }

  YamlForest& forest_;
  std::u32string text_;
  std::string input_;
  bool spells_replacement_;  ///< If so, U+FFFD is no sign of a stray byte.
  Mark source_;              ///< With a line of 0 if marks are to have none.
  std::size_t max_nodes_;
  Mistakes& mistakes_;

  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::u32string, const Node*> anchors_;  ///< Null while the node is being read.
  std::size_t nodes_ = 0;
  std::optional<SyntaxFault> suspect_;  ///< Valid YAML, but the likely cause of any later error.
};

}  // namespace

std::string too_deep() {
  return fmt::format("this is nested deeper than the limit of {} levels", kMaxDepth);
}

bool Node::is_word(std::string_view word) const {
  return kind == Kind::scalar && same_name(text, word);
}

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (same_name(entry.key->text, key)) return entry.value;
  }
  return nullptr;
}

const Node* YamlForest::parse(std::string_view bytes, std::string source, Mistakes& mistakes,
                              bool positions) {
  TreeBuilder builder(*this, bytes, {keep(std::move(source)), positions ? 1 : 0}, max_nodes_,
                      mistakes);
  try {
    return builder.read_document();
  } catch (const SyntaxFault& fault) {
    mistakes.add(builder.mark_at(fault.mark), "", fault.message);
    return nullptr;
  }
}

Node& YamlForest::make(Node::Kind kind, const Mark& mark, std::string text) {
  Node& node = nodes_.emplace_back();
  node.kind = kind;
  node.mark = mark;
  node.text = std::move(text);
  return node;
}

}  // namespace skerry
