#include <fmt/format.h>

#include <deque>

#include "os/json.hpp"
#include "scenario/diff.hpp"
#include "scenario/dump.hpp"
#include "scenario/schema.hpp"

namespace skerry {
namespace {

// Records that have the same keys share one section, under the path of the first.
class ReferenceWriter {
 public:
  std::string write(const Slot& root) {
    section_for(std::get<RecordSlot>(root.kind), "Top level");
    std::string page;
    // Writing a section adds those that it refers to.
    for (std::size_t written = 0; written != sections_.size();) {
      page += write_section(sections_[written++]);
    }
    return page;
  }

 private:
  struct Section {
    std::string title;
    Fields fields;
  };

  std::string section_for(const RecordSlot& record, const std::string& title) {
    const Fields fields = record.fields();
    auto found = std::ranges::find(sections_, keys_of(fields),
                                   [](const Section& section) { return keys_of(section.fields); });
    const std::string& name =
        (found != sections_.end() ? *found : sections_.emplace_back(Section{title, fields})).title;
    std::string anchor = lower_case(name);
    std::erase_if(anchor,
                  [](char letter) { return letter == '.' || letter == '[' || letter == ']'; });
    return fmt::format("[`{}`](#{})", name, anchor);
  }

  std::string takes(const Slot& slot, const std::string& path) {
    return std::visit(Overloaded{
                          [&](const RecordSlot& s) { return section_for(s, path); },
                          [&](const OptionalSlot& s) { return takes(s.engage(), path); },
                          [&](const ListSlot& s) {
                            s.resize(1);
                            return "a list, each " + takes(s.item(0), path + "[]");
                          },
                          [&](const MapSlot& s) {
                            if (s.keys_are_paths) return std::string("changes by path");
                            return s.replaces
                                       ? expectation(slot)
                                       : "names, each " + takes(s.entry("NAME"), path + ".NAME");
                          },
                          [&](const auto& plain) {
                            std::string text = expectation(slot);
                            if constexpr (requires { plain.limits; }) {
                              const std::string_view unit = plain.limits.unit;
                              if (!unit.empty() && unit != "seconds") {
                                text += fmt::format(" ({})", unit);
                              }
                            }
                            return text;
                          },
                      },
                      slot.kind);
  }

  std::string write_section(const Section& section) {
    constexpr std::size_t kLongestDefault = 80;
    std::string text = fmt::format(
        "\n## {}\n\n| key | takes | default | meaning |\n|---|---|---|---|\n", section.title);
    for (const Field& field : section.fields) {
      const Json value = value_of(field.slot);
      std::string shown = inline_yaml(value);
      const bool hide =
          value.empty() || shown == "none" || shown == R"("")" || shown.size() > kLongestDefault;
      shown = hide ? "" : fmt::format("`{}`", shown);
      if (field.has(Field::kRequired)) shown = "required";
      const std::string path =
          join_path(&section == &sections_.front() ? "" : section.title, field.key);
      text += fmt::format("| `{}` | {} | {} | {} |\n", field.key, takes(field.slot, path), shown,
                          field.meaning);
    }
    return text;
  }

  std::deque<Section> sections_;
};

// Each entry as its differences from a new one.
template <class Entry>
std::string write_builtins(std::string_view key, std::string_view noun,
                           const NameMap<Entry>& table) {
  Entry plain;
  const Json defaults = value_of(slot_of(plain));
  std::string text = fmt::format(
      "\n## Built-in {0}\n\nEach differs from the defaults of `{0}.NAME` as follows.\n\n"
      "| {1} | fields |\n|---|---|\n",
      key, noun);
  for (auto [name, entry] : table) {
    const Json own = layer_between(defaults, value_of(slot_of(entry)));
    text += fmt::format("| `{}` | `{}` |\n", name, inline_yaml(own));
  }
  return text;
}

std::string write_changes(std::string_view kind, const NameMap<Changes>& table) {
  std::string text = fmt::format("\n## Built-in {0}s\n\n| {0} | changes |\n|---|---|\n", kind);
  for (auto [name, changes] : table) {
    text += fmt::format("| `{}` | `{}` |\n", name, inline_yaml(value_of(slot_of(changes))));
  }
  return text;
}

}  // namespace

std::string scenario_reference() {
  Scenario scenario;
  return "# Scenario reference\n\n"
         "Every key of a scenario. [Scenarios](scenarios.md) explains how files are read and "
         "merged.\n"
         "This page is the output of `simrun --reference`, made from the fields' declarations.\n" +
         ReferenceWriter().write(slot_of(scenario)) +
         write_builtins("roles", "role", builtin_roles()) +
         write_builtins("abilities", "ability", builtin_abilities()) +
         write_changes("command", builtin_commands()) + write_changes("perk", builtin_perks());
}

}  // namespace skerry
