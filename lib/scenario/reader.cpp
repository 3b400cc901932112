#include "scenario/reader.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/text_file.hpp"
#include "scenario/units.hpp"
#include "sim/config/role.hpp"

namespace skerry {
namespace {

std::string what_was_found(const Node& node) {
  if (node.kind == Node::Kind::list) return "a list of " + count_of(node.items.size(), "item");
  if (node.kind == Node::Kind::map) return "a map";
  std::string pointed = node.text;
  std::ranges::replace(pointed, ',', '.');
  if (pointed != node.text && parse_number(pointed)) {
    return in_quotes(node.text) + "; a number has no comma, and a point for decimals";
  }
  if (node.text.ends_with('%')) {
    return in_quotes(node.text) + "; write a share, such as 0.6 for 60%";
  }
  if (node.text.ends_with('m') && parse_number(node.text.substr(0, node.text.size() - 1))) {
    return in_quotes(node.text) +
           "; m is for a distance and m/s for a speed, and the limits are in units of `metres`";
  }
  const bool unspaced = node.text.find(':') != std::string::npos;
  return in_quotes(node.text) + (unspaced ? "; a colon needs a space after it" : "");
}

// A key that is right, but belongs one level down.
std::string find_below(const Fields& fields, std::string_view key) {
  for (const Field& field : fields) {
    const auto* record = std::get_if<RecordSlot>(&field.slot.kind);
    if (record != nullptr && find_field(record->fields(), key) != nullptr) {
      return join_path(field.key, key);
    }
  }
  return {};
}

}  // namespace

std::string find_synonym(const Fields& fields, std::string_view key) {
  static const NameMap<std::string_view> ours{
      {"ability", "abilities"},  {"when", "if"},      {"mana", "cost"},   {"mana_cost", "cost"},
      {"stun", "apply"},         {"status", "apply"}, {"health", "hp"},   {"hit_points", "hp"},
      {"max_hp", "hp"},          {"dmg", "damage"},   {"price", "cost"},  {"move_speed", "speed"},
      {"attack_range", "range"}, {"armour", "armor"}, {"colour", "color"}};
  const auto found = ours.find(key);
  return found != ours.end() && find_field(fields, found->second) != nullptr
             ? std::string(found->second)
             : "";
}

void Reader::read(const Node& node, const Slot& slot, const std::string& path) {
  if (mistakes_.full()) return;
  if (node.kind == Node::Kind::null) return mistakes_.add(node.mark, path, node.text);
  std::visit(Overloaded{
                 [&](const TupleSlot&) { read_tuple(node, slot, path); },
                 [&](const RecordSlot&) { read_record(node, slot, path); },
                 [&](const OptionalSlot& optional) { read_optional(node, optional, path); },
                 [&](const ListSlot&) { read_list(node, slot, path); },
                 [&](const MapSlot&) { read_map(node, slot, path); },
                 [&](const auto& /*plain*/) {
                   note(path, node.mark);
                   if (node.kind != Node::Kind::scalar ||
                       !assign(slot, plain_number(slot, node.text, metres))) {
                     refuse(node, slot, path);
                   }
                 },
             },
             slot.kind);
}

void Reader::read_field(const Node::Entry& entry, const Fields& fields,
                        const std::string& record_path) {
  if (mistakes_.full()) return;
  const std::string& key = entry.key->text;
  if (const Field* field = find_field(fields, key)) {
    const std::string path = join_path(record_path, field->key);
    note(path, entry.key->mark);
    return read(*entry.value, field->slot, path);
  }
  const std::string path = join_path(record_path, key);
  const bool is_debris = key.find(':') != std::string::npos || parse_number(key);
  if (entry.value->kind == Node::Kind::null && is_debris) {
    return mistakes_.add(entry.key->mark, path, entry.value->text);
  }
  std::string hint = suggest(key, keys_of(fields));
  RoleStats role;
  if (const std::string synonym = find_synonym(fields, key); !synonym.empty()) {
    hint = fmt::format("did you mean '{}'?", synonym);
  } else if (find_field(fields, "set") != nullptr && find_field(describe(role), key) != nullptr) {
    hint = fmt::format("a change to a role's field goes in `set`, as in set: {{{}: ...}}", key);
  } else if (const std::string below = find_below(fields, key); !below.empty()) {
    hint = fmt::format("did you mean '{}'?", join_path(record_path, below));
  } else if (record_path.empty() && builtin_roles().contains(key)) {
    hint = fmt::format("did you mean 'roles.{}'?", key);
  } else if (key.find('.') != std::string::npos) {
    hint = "dotted paths are for --set; in a file, nest the keys";
  }
  mistakes_.add(entry.key->mark, path, "unknown key; " + hint);
}

void Reader::complain(const std::string& path, std::string_view message) {
  std::string given = path;
  while (!given.empty() && !was_given(given)) {
    const std::size_t cut = given.find_last_of(".[");
    given.resize(cut == std::string::npos ? 0 : cut);
  }
  mistakes_.add(was_given(given) ? marks_.at(given) : Mark{}, path, message);
}

void Reader::demand(bool holds, const std::string& path, std::string_view message) {
  if (!holds && !mistakes_.any_within(path)) complain(path, message);
}

void Reader::refuse(const Node& node, const Slot& slot, const std::string& path) {
  std::string message =
      fmt::format("expected {}, but found {}", expectation(slot), what_was_found(node));
  if (const auto* choice = std::get_if<ChoiceSlot>(&slot.kind)) {
    const std::vector<std::string> names(choice->names.begin(), choice->names.end());
    const std::string guess = near_miss(node.text, names);
    if (!guess.empty()) message += fmt::format("; did you mean '{}'?", guess);
  }
  mistakes_.add(node.mark, path, message);
}

void Reader::forget_inside(const std::string& path) {
  // Each range ends at the character after the one that it starts with.
  marks_.erase(marks_.lower_bound(path + '.'), marks_.lower_bound(path + '/'));
  marks_.erase(marks_.lower_bound(path + '['), marks_.lower_bound(path + '\\'));
}

void Reader::read_tuple(const Node& node, const Slot& slot, const std::string& path) {
  const auto& tuple = std::get<TupleSlot>(slot.kind);
  note(path, node.mark);
  if (node.kind == Node::Kind::list && node.items.size() == 2 * tuple.values.size()) {
    return mistakes_.add(
        node.mark, path,
        fmt::format("expected {}, but found {}; a decimal comma splits a number in "
                    "two, so write 0.5",
                    tuple.shape, what_was_found(node)));
  }
  if (node.kind != Node::Kind::list || node.items.size() != tuple.values.size()) {
    return refuse(node, slot, path);
  }
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    read(*node.items[i],
         slot_of(tuple.values[i], between(-kMaxCoordinate, kMaxCoordinate, "distance")),
         fmt::format("{}[{}]", path, i));
  }
}

void Reader::read_record(const Node& node, const Slot& slot, const std::string& path) {
  const Fields fields = std::get<RecordSlot>(slot.kind).fields();
  if (node.kind == Node::Kind::map) {
    for (const Node::Entry& entry : node.entries) read_field(entry, fields, path);
    return;
  }
  const bool is_range = node.kind == Node::Kind::list || node.text.find("..") != std::string::npos;
  if (is_range && find_field(fields, "min") != nullptr) {
    return mistakes_.add(node.mark, path, "write a range as {min: 0.5, max: 0.7}");
  }
  bool has_shorthand = false;
  for (const Field& field : fields) {
    if (!field.has(Field::kShorthand)) continue;
    has_shorthand = true;
    read(node, field.slot, path);
  }
  if (!has_shorthand) refuse(node, slot, path);
}

void Reader::read_optional(const Node& node, const OptionalSlot& slot, const std::string& path) {
  const bool was_unset = !slot.has_value();
  const Slot value = slot.engage();
  if (was_unset && node.text.starts_with('*') && number_limits(value) != nullptr) {
    return mistakes_.add(
        node.mark, path,
        "it has no value so far, so there is nothing to multiply; give it a number");
  }
  const bool is_number = std::holds_alternative<ValueSlot<float>>(value.kind);
  if (!node.is_word("none") && !(is_number && node.is_word("off"))) return read(node, value, path);
  slot.reset();
  forget_inside(path);
}

void Reader::read_list(const Node& node, const Slot& slot, const std::string& path) {
  const auto& list = std::get<ListSlot>(slot.kind);
  list.resize(0);
  forget_inside(path);
  if (node.is_word("none")) return;
  if (node.kind != Node::Kind::list) {  // One value may stand for a list of one.
    list.resize(1);
    const Slot item = list.item(0);
    if (std::holds_alternative<ValueSlot<std::string>>(item.kind) ||
        std::holds_alternative<ChoiceSlot>(item.kind) || number_limits(item) != nullptr) {
      return read(node, item, path + "[0]");
    }
    list.resize(0);
    if (!node.from_path) return refuse(node, slot, path);
    return mistakes_.add(node.mark, path, "a list has no paths inside it; set the whole list");
  }
  list.resize(node.items.size());
  for (std::size_t i = 0; i < node.items.size(); ++i) {
    const std::string item_path = fmt::format("{}[{}]", path, i);
    note(item_path, node.items[i]->mark);
    read(*node.items[i], list.item(i), item_path);
  }
}

void Reader::read_map(const Node& node, const Slot& slot, const std::string& path) {
  const auto& map = std::get<MapSlot>(slot.kind);
  const bool removes_all = node.is_word("none");
  if (node.kind != Node::Kind::map && !removes_all) return refuse(node, slot, path);
  if (removes_all || (map.replaces && !node.from_path)) {
    for (const std::string& key : map.keys()) map.erase(key);
    forget_inside(path);
  }
  read_entries(node, map, path, "");
}

bool Reader::accept_name(const Node& key, const std::string& path) {
  const std::size_t length = to_utf32(key.text).size();
  if (length > 0 && length <= kMaxNameCharacters) return true;
  mistakes_.add(key.mark, path,
                length == 0 ? "a name cannot be empty"
                            : fmt::format("the name {} is longer than the limit of {} characters",
                                          in_quotes(key.text), kMaxNameCharacters));
  return false;
}

void Reader::read_entries(const Node& node, const MapSlot& map, const std::string& path,
                          const std::string& key_prefix) {
  for (const auto& [key_node, value] : node.entries) {
    if (mistakes_.full()) return;
    const std::string key = join_path(key_prefix, key_node->text);
    const std::string entry_path = join_path(path, key);
    // A path may be longer than a name. It is held to the roles and fields that exist instead.
    const bool is_path = map.keys_are_paths && !key.empty();
    if (!is_path && !accept_name(*key_node, path)) continue;
    if (value->kind == Node::Kind::null) {
      mistakes_.add(value->mark, entry_path, value->text);
    } else if (map.keys_are_paths && value->kind == Node::Kind::map) {
      read_entries(*value, map, path, key);
    } else if (map.keys_are_paths && value->kind == Node::Kind::list) {
      mistakes_.add(value->mark, entry_path,
                    "a list cannot be changed; only a number, a flag or a choice can");
    } else if (!value->is_word("none")) {
      note(entry_path, key_node->mark);
      Node change{
          .kind = Node::Kind::scalar, .mark = value->mark, .text = {}, .items = {}, .entries = {}};
      if (map.keys_are_paths) change.text = plain_change(key, value->text, metres);
      read(map.keys_are_paths ? change : *value, map.entry(key), entry_path);
    } else if (map.erase(key) || (map.replaces && !node.from_path)) {
      forget_inside(entry_path);
    } else {
      mistakes_.add(key_node->mark, entry_path,
                    "there is no such entry to remove; " + suggest(key, map.keys()));
    }
  }
}

}  // namespace skerry
