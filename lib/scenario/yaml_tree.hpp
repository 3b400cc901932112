// YAML as a tree that knows its lines, built from libyaml's events so that limits apply at once.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "scenario/mistakes.hpp"

namespace skerry {

inline constexpr std::size_t kMaxNodes = 200'000;
inline constexpr int kMaxDepth = 32;

/// The message for passing `kMaxDepth`.
std::string too_deep();

struct Node {
  enum class Kind : std::uint8_t { null, scalar, list, map };
  struct Entry {
    const Node* key;
    const Node* value;
  };

  Kind kind = Kind::null;
  Mark mark;
  std::string text;  ///< For a null in a map: why there is no value.
  std::vector<const Node*> items;
  std::vector<Entry> entries;  ///< With `<<` merged in.
  bool from_path = false;  ///< Made of a --set path: it changes one entry, and replaces nothing.
  std::size_t expanded_size = 1;
  int height = 1;

  bool is_word(std::string_view word) const;
  const Node* find(std::string_view key) const;
};

/// Owns the nodes of any number of documents, and the names of their sources.
class YamlForest {
 public:
  /// The limit is for each document.
  explicit YamlForest(std::size_t max_nodes = kMaxNodes) : max_nodes_(max_nodes) {}

  /// The root, which is null for an empty document; or nothing if the text is not valid YAML.
  /// With `positions` off, marks name only the source.
  const Node* parse(std::string_view bytes, std::string source, Mistakes& mistakes,
                    bool positions = true);

  Node& make(Node::Kind kind, const Mark& mark, std::string text = {});
  std::string_view keep(std::string source) { return sources_.emplace_back(std::move(source)); }

 private:
  std::size_t max_nodes_;
  std::deque<Node> nodes_;
  std::deque<std::string> sources_;
};

}  // namespace skerry
