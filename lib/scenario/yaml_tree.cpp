#include "scenario/yaml_tree.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <bit>
#include <sstream>

#include "core/fields.hpp"
#include "scenario/yaml_text.hpp"

namespace skerry {
namespace {

// yaml-cpp gives the escapes \_ and \N as one Latin-1 byte each, in the midst of UTF-8.
std::string with_escapes_mended(std::string_view scalar) {
  std::string text;
  int bytes_owed = 0;
  for (const char byte : scalar) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(byte));
    if (leading_ones == 1 && bytes_owed == 0) text += '\xC2';
    bytes_owed = std::max((leading_ones == 1 ? bytes_owed : leading_ones) - 1, 0);
    text += byte;
  }
  return text;
}

// Faults that end the parse are thrown as SyntaxFault; those that do not go to `mistakes`.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(YamlForest& forest, const YamlText& text, std::string_view source, bool positions,
              Mistakes& mistakes)
      : forest_(forest), text_(text), source_(source), positions_(positions), mistakes_(mistakes) {}

  const Node* root() {
    return root_ != nullptr ? root_ : &forest_.make(Node::Kind::null, {source_});
  }
  Mark mark_at(std::size_t offset) const {
    return positions_ ? text_.mark_at(source_, offset) : Mark{source_};
  }
  std::size_t offset_of(const YAML::Mark& mark) const {
    return text_.offset_of(mark.line, mark.column);
  }

  // The parser yields empty documents for ever at a comma that it cannot use.
  void OnDocumentStart(const YAML::Mark& mark) override {
    document_start_ = offset_of(mark);
    if (text_.text()[document_start_] == ',') throw SyntaxFault{document_start_, "a stray comma"};
    constexpr int kMostEmptyDocuments = 16;
    if (++documents_ > kMostEmptyDocuments) throw second_document();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (open_.empty()) return;
    // A null carries the mark of whatever comes next, so its key's is of more use.
    const Open& parent = open_.back();
    Node& node =
        parent.key != nullptr
            ? forest_.make(Node::Kind::null, parent.key->mark,
                           text_.explain_missing_value(parent.key_offset, parent.key->text))
            : forest_.make(Node::Kind::null, mark_at(offset_of(mark)), "this has no value");
    finish(node, offset_of(mark), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (anchor >= anchors_.size() || anchors_[anchor] == nullptr) {
      throw SyntaxFault{offset_of(mark), "this alias is inside its own anchor, so it is endless"};
    }
    count(anchors_[anchor]->expanded_size, offset_of(mark));
    attach(*anchors_[anchor], offset_of(mark));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::size_t offset = offset_of(mark);
    if (auto fault = text_.check_quote(offset)) throw SyntaxFault(*fault);
    finish(begin(Node::Kind::scalar, offset, with_escapes_mended(value)), offset, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::list, offset_of(mark), anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::map, offset_of(mark), anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node* node = nullptr;
    std::size_t offset = 0;
    YAML::anchor_t anchor = 0;
    bool in_brackets = false;
    const Node* key = nullptr;
    std::size_t key_offset = 0;
    NameMap<int> key_lines;
    std::vector<const Node*> merges;
  };

  SyntaxFault second_document() const {
    return {document_start_, "a second document starts here; a file holds one scenario"};
  }

  Node& begin(Node::Kind kind, std::size_t offset, std::string text = {}) {
    if (open_.empty() && root_ != nullptr) throw second_document();
    if (open_.empty() || !open_.back().in_brackets) {
      if (auto fault = text_.check_indent(offset)) throw SyntaxFault(*fault);
    }
    return forest_.make(kind, mark_at(offset), std::move(text));
  }

  void open(Node::Kind kind, std::size_t offset, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (std::ssize(open_) >= kMaxDepth) throw too_deep(offset);
    Open entry;
    entry.node = &begin(kind, offset);
    entry.offset = offset;
    entry.anchor = anchor;
    entry.in_brackets = style == YAML::EmitterStyle::Flow;
    open_.push_back(std::move(entry));
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const Node* merged : done.merges) {  // A map's own keys win, then the earlier merges.
      for (const Node::Entry& entry : merged->entries) {
        if (done.key_lines.emplace(entry.key->text, 0).second) done.node->entries.push_back(entry);
      }
    }
    finish(*done.node, done.offset, done.anchor);
  }

  void finish(const Node& node, std::size_t offset, YAML::anchor_t anchor) {
    count(1, offset);
    if (anchor != YAML::NullAnchor) {
      anchors_.resize(std::max(anchors_.size(), anchor + 1));
      anchors_[anchor] = &node;
    }
    attach(node, offset);
  }

  void count(std::size_t nodes, std::size_t offset) {
    total_ += nodes;
    if (auto fault = text_.check_count(total_, offset)) throw SyntaxFault(*fault);
  }

  void attach(const Node& node, std::size_t offset) {
    if (open_.empty()) {
      root_ = &node;
      return;
    }
    if (node.kind != Node::Kind::scalar && std::ssize(open_) + node.height > kMaxDepth + 1) {
      throw too_deep(offset);
    }
    Open& parent = open_.back();
    parent.node->expanded_size += node.expanded_size;
    parent.node->height = std::max(parent.node->height, node.height + 1);
    if (parent.node->kind == Node::Kind::list) {
      parent.node->items.push_back(&node);
    } else if (parent.key != nullptr) {
      add_entry(parent, node);
      parent.key = nullptr;
    } else if (node.kind == Node::Kind::scalar) {
      parent.key = &node;
      parent.key_offset = offset;
    } else {
      throw SyntaxFault{offset, "a key must be a plain name"};
    }
  }

  void add_entry(Open& map, const Node& value) {
    const Node& key = *map.key;
    if (key.text == "<<") {
      for (const Node* merged :
           value.kind == Node::Kind::list ? value.items : std::vector{&value}) {
        if (merged->kind != Node::Kind::map) {
          throw SyntaxFault{map.key_offset, "<< can merge only maps"};
        }
        map.merges.push_back(merged);
      }
      return;
    }
    const auto [first, is_new] = map.key_lines.emplace(key.text, key.mark.line);
    if (is_new || value.kind == Node::Kind::null) {
      map.node->entries.push_back({&key, &value});
    } else {
      const std::string where = positions_ ? fmt::format(" on line {}", first->second) : "";
      mistakes_.add(key.mark, path(), fmt::format("duplicate key: it is already given{}", where));
    }
  }

  std::string path() const {
    std::string joined;
    for (const Open& level : open_) {
      joined = level.key != nullptr ? join_path(joined, level.key->text)
                                    : fmt::format("{}[{}]", joined, level.node->items.size());
    }
    return joined;
  }

  YamlForest& forest_;
  const YamlText& text_;
  std::string_view source_;
  bool positions_;
  Mistakes& mistakes_;

  const Node* root_ = nullptr;
  std::vector<Open> open_;
  std::vector<const Node*> anchors_;
  std::size_t total_ = 0;
  int documents_ = 0;
  std::size_t document_start_ = 0;
};

std::optional<SyntaxFault> run_parser(const YamlText& text, TreeBuilder& builder) {
  if (auto fault = text.screen()) return fault;
  try {
    std::istringstream stream(text.text());
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) continue;
  } catch (const SyntaxFault& fault) {
    return fault;
  } catch (const YAML::Exception& error) {
    const std::size_t offset = builder.offset_of(error.mark);
    return text.diagnose(offset).value_or(SyntaxFault{offset, "not valid YAML: " + error.msg});
  }
  return std::nullopt;
}

}  // namespace

bool Node::is_word(std::string_view word) const {
  return kind == Kind::scalar && same_name(text, word);
}

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (same_name(entry.key->text, key)) return entry.value;
  }
  return nullptr;
}

const Node* YamlForest::parse(std::string_view text, std::string source, Mistakes& mistakes,
                              bool positions) {
  const YamlText yaml(text, max_nodes_);
  TreeBuilder builder(*this, yaml, keep(std::move(source)), positions, mistakes);
  const std::optional<SyntaxFault> fault = run_parser(yaml, builder);
  if (!fault) return builder.root();
  mistakes.add(builder.mark_at(fault->offset), "", fault->message);
  return nullptr;
}

Node& YamlForest::make(Node::Kind kind, const Mark& mark, std::string text) {
  Node& node = nodes_.emplace_back();
  node.kind = kind;
  node.mark = mark;
  node.text = std::move(text);
  return node;
}

}  // namespace skerry
