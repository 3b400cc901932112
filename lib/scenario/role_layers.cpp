#include "scenario/role_layers.hpp"

#include <set>

namespace skerry {

void RoleLayers::add(const Node& roles, Reader& reader) {
  if (roles.is_word("none")) return layers_.clear();
  if (roles.kind != Node::Kind::map) {
    NameMap<Role> unused;
    return reader.read(roles, slot_of(unused), "roles");  // For its message.
  }
  for (const auto& [key, value] : roles.entries) {
    if (!reader.accept_name(*key, "roles")) continue;
    const auto builtin = builtin_roles().find(key->text);
    const std::string& name = builtin != builtin_roles().end() ? builtin->first : key->text;
    const std::string path = join_path("roles", name);
    reader.note(path, key->mark);
    if (same_name(name, "none")) {
      reader.complain(path, "a role cannot have this name");
    } else if (!value->is_word("none")) {
      layers_[name].push_back(value);
    } else if (!exists(name)) {
      reader.complain(path, "there is no such role to remove; " + suggest(name, keys_of(layers_)));
    } else {
      layers_.erase(name);
    }
  }
}

bool RoleLayers::exists(std::string_view name) const {
  return layers_.contains(name) || builtin_roles().contains(name);
}

// An unknown parent counts as none here; it is reported with the other unknown names.
const Node* RoleLayers::find_parent(std::string_view name) const {
  const auto found = layers_.find(name);
  if (found == layers_.end()) return nullptr;
  const Node* parent = nullptr;
  for (const Node* layer : found->second) {
    if (const Node* stated = layer->find("extends")) parent = stated;
  }
  return parent != nullptr && parent->kind == Node::Kind::scalar && exists(parent->text) ? parent
                                                                                         : nullptr;
}

NameMap<Role> RoleLayers::resolve(Reader& reader) const {
  NameMap<Role> roles = builtin_roles();
  std::set<std::string_view, NameOrder> started;
  for (const auto& entry : layers_) {
    // The role and those of its ancestors that are still to be read, youngest first.
    std::vector<std::string_view> line;
    for (std::string_view name = entry.first;
         layers_.contains(name) && started.insert(name).second;) {
      line.push_back(layers_.find(name)->first);
      if (const Node* parent = find_parent(name)) name = parent->text;
    }
    if (line.empty()) continue;
    const Node* eldest_parent = find_parent(line.back());
    const bool is_cycle = eldest_parent != nullptr && std::ranges::any_of(line, [&](auto name) {
                            return same_name(name, eldest_parent->text);
                          });

    for (const std::string_view name : std::vector(line.rbegin(), line.rend())) {
      const std::string path = join_path("roles", name);
      Role& role = roles[std::string(name)];
      if (const Node* parent = find_parent(name)) role = Role(roles[parent->text]);
      for (const Node* layer : layers_.find(name)->second) reader.read(*layer, slot_of(role), path);
    }
    if (is_cycle) {
      std::string chain;
      for (const std::string_view name : line) chain += std::string(name) + " -> ";
      reader.complain(join_path("roles", line.back()) + ".extends",
                      "a cycle of `extends`: " + chain + eldest_parent->text);
    }
  }
  return roles;
}

}  // namespace skerry
