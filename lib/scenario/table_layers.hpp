// Roles, abilities and statuses are read last, parents first, so that a change to one reaches those
// that extend it, whichever file or --set makes the change.
#pragma once

#include <set>

#include "scenario/reader.hpp"

namespace skerry {

class TableLayers {
 public:
  /// `key` is the table's in a scenario, and `noun` is what one entry is called.
  TableLayers(std::string key, std::string noun, const std::vector<std::string>& builtins)
      : key_(std::move(key)), noun_(std::move(noun)), builtins_(builtins.begin(), builtins.end()) {}

  const std::string& key() const { return key_; }

  /// Takes the table as one layer gives it.
  void add(const Node& table, Reader& reader);

  /// Reads the layers into a table that holds the built-in entries.
  template <class Entry>
  void resolve(NameMap<Entry>& table, Reader& reader) const {
    resolve_each(reader, [&](const std::string& name, const Node* parent) {
      Entry& entry = table[name];
      if (parent != nullptr) entry = Entry(table[parent->text]);
      return slot_of(entry);
    });
  }

  /// Whether all that was said of an entry came from dotted paths, which may hold a slip.
  bool is_only_patched(std::string_view name) const;

 private:
  using Start = std::function<Slot(const std::string& name, const Node* parent)>;

  void resolve_each(Reader& reader, const Start& start) const;
  bool exists(std::string_view name) const;
  const Node* find_parent(std::string_view name) const;

  std::string key_;
  std::string noun_;
  std::set<std::string, NameOrder> builtins_;
  NameMap<std::vector<const Node*>> layers_;
};

}  // namespace skerry
