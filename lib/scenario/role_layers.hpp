// Roles are read last, parents first, so that a change to one reaches those that extend it,
// whichever file or --set makes the change.
#pragma once

#include "scenario/reader.hpp"
#include "sim/config/role.hpp"

namespace skerry {

class RoleLayers {
 public:
  /// Takes the value of one layer's `roles` key.
  void add(const Node& roles, Reader& reader);

  NameMap<Role> resolve(Reader& reader) const;

 private:
  bool exists(std::string_view name) const;
  const Node* find_parent(std::string_view name) const;

  NameMap<std::vector<const Node*>> layers_;
};

}  // namespace skerry
