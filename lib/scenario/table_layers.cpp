#include "scenario/table_layers.hpp"

#include <fmt/format.h>
#include <set>

namespace skerry {

void TableLayers::add(const Node& table, Reader& reader) {
  if (table.is_word("none")) return layers_.clear();
  if (table.kind != Node::Kind::map) {
    NameMap<int> unused;
    return reader.read(table, slot_of(unused), key_);  // For its message.
  }
  for (const auto& [key, value] : table.entries) {
    if (!reader.accept_name(*key, key_)) continue;
    const auto builtin = builtins_.find(key->text);
    const std::string& name = builtin != builtins_.end() ? *builtin : key->text;
    const std::string path = join_path(key_, name);
    reader.note(path, key->mark);
    if (same_name(name, "none")) {
      reader.complain(path, fmt::format("no {} can have this name", noun_));
    } else if (!value->is_word("none")) {
      layers_[name].push_back(value);
    } else if (!exists(name)) {
      reader.complain(path, fmt::format("there is no such {} to remove; {}", noun_,
                                        suggest(name, keys_of(layers_))));
    } else {
      layers_.erase(name);
    }
  }
}

bool TableLayers::exists(std::string_view name) const {
  return layers_.contains(name) || builtins_.contains(name);
}

bool TableLayers::is_only_patched(std::string_view name) const {
  const auto found = layers_.find(name);
  return found != layers_.end() && std::ranges::all_of(found->second, &Node::from_path);
}

// An unknown parent counts as none here; it is reported with the other unknown names.
const Node* TableLayers::find_parent(std::string_view name) const {
  const auto found = layers_.find(name);
  if (found == layers_.end()) return nullptr;
  const Node* parent = nullptr;
  for (const Node* layer : found->second) {
    if (const Node* stated = layer->find("extends")) parent = stated;
  }
  return parent != nullptr && parent->kind == Node::Kind::scalar && exists(parent->text) ? parent
                                                                                         : nullptr;
}

void TableLayers::resolve_each(Reader& reader, const Start& start) const {
  std::set<std::string_view, NameOrder> started;
  for (const auto& entry : layers_) {
    // The entry and those of its ancestors that are still to be read, youngest first.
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
      const Slot slot = start(std::string(name), find_parent(name));
      for (const Node* layer : layers_.find(name)->second) {
        reader.read(*layer, slot, join_path(key_, name));
      }
    }
    if (is_cycle) {
      std::string chain;
      for (const std::string_view name : line) chain += std::string(name) + " -> ";
      reader.complain(join_path(key_, line.back()) + ".extends",
                      "a cycle of `extends`: " + chain + eldest_parent->text);
    }
  }
}

}  // namespace skerry
