// Reads YAML nodes into settings, over what is already there. That is all there is to `extends` and
// --set: each is one more layer.
#pragma once

#include "core/fields.hpp"
#include "scenario/yaml_tree.hpp"

namespace skerry {

/// YAML reads no key of more than 1,024 bytes, and a dump may spell a character with six.
inline constexpr std::size_t kMaxNameCharacters = 100;

/// Our key for what other games call by another name; or empty.
std::string find_synonym(const Fields& fields, std::string_view key);

class Reader {
 public:
  explicit Reader(Mistakes& mistakes) : mistakes_(mistakes) {}

  void read(const Node& node, const Slot& slot, const std::string& path);

  /// Reads one entry of a record.
  void read_field(const Node::Entry& entry, const Fields& fields, const std::string& record_path);

  /// Whether a key of the map at `path` can be a name. If not, it reports why.
  bool accept_name(const Node& key, const std::string& path);

  /// Notes where a path was given.
  void note(const std::string& path, const Mark& mark) { marks_[path] = mark; }
  bool was_given(const std::string& path) const { return marks_.contains(path); }

  /// Reports a mistake where the path, or else the nearest path above it, was last given.
  void complain(const std::string& path, std::string_view message);
  /// Complains unless it holds. An earlier mistake at the path is the likelier cause, and stands
  /// alone.
  void demand(bool holds, const std::string& path, std::string_view message);

  double metres = 100;

  Mistakes& mistakes() { return mistakes_; }

 private:
  void refuse(const Node& node, const Slot& slot, const std::string& path);
  void forget_inside(const std::string& path);
  void read_tuple(const Node& node, const Slot& slot, const std::string& path);
  void read_record(const Node& node, const Slot& slot, const std::string& path);
  void read_optional(const Node& node, const OptionalSlot& slot, const std::string& path);
  void read_list(const Node& node, const Slot& slot, const std::string& path);
  void read_map(const Node& node, const Slot& slot, const std::string& path);
  void read_entries(const Node& node, const MapSlot& map, const std::string& path,
                    const std::string& key_prefix);

  Mistakes& mistakes_;
  NameMap<Mark> marks_;
};

}  // namespace skerry
