#include "scenario/load.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "os/output_file.hpp"
#include "os/text_file.hpp"
#include "scenario/island_layers.hpp"
#include "scenario/sheet/sheet_layer.hpp"
#include "scenario/spelling.hpp"
#include "scenario/table_layers.hpp"
#include "scenario/validate.hpp"
#include "scenario/validate_abilities.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

// Skerry's other files, which people give in a scenario's place.
void refuse_replay(const fs::path& file) {
  if (extension_of(file) != ".replay") return;
  throw InputError(
      fmt::format("{0} is a replay, not a scenario; draw it with render-frames, or in simrun use "
                  "--verify {0}, or --resume {0} --at T",
                  file.string()));
}

void refuse_island(const fs::path& file, std::string_view text) {
  const std::string_view start = text.substr(0, 1000);
  if (!start.starts_with('{') || start.find(R"("cells": [)") == std::string_view::npos) return;
  throw InputError(fmt::format("{0} is a saved island, not a scenario; use --set island.file={0}",
                               file.string()));
}

// In a perk, a command or the `set` of a status, +2 adds. Anywhere else, it is just 2.
bool seems_to_add(std::string_view path, std::string_view value) {
  const std::string_view top = path.substr(0, path.find('.'));
  return value.starts_with('+') && parse_number(value) && !same_name(top, "perks") &&
         !same_name(top, "commands") &&
         (!same_name(top, "statuses") || lower_case(path).find(".set.") == std::string::npos);
}

fs::path identity_of(const fs::path& file) {
  std::error_code error;
  const fs::path canonical = fs::canonical(file, error);
  return error ? file : canonical;
}

// A dump has no aliases, so each of its nodes takes two bytes at least.
std::size_t max_nodes_of(const ScenarioSource& source) {
  return std::max(kMaxNodes, source.is_stored_dump && source.text ? source.text->size() / 2 : 0);
}

class Loader {
 public:
  Loader(std::vector<fs::path>& files_read, std::size_t max_nodes)
      : files_read_(files_read), forest_(max_nodes) {}

  Scenario load(const ScenarioSource& source) {
    read_ = source.read;
    scenario_.name = "default";
    if (source.file || source.text) {
      const fs::path file = source.file.value_or("scenario.yaml");
      scenario_.name = file == "-" ? "stdin" : file.stem().string();
      if (!source.text) refuse_replay(file);
      read_yaml(file, source.text ? *source.text : read_(file, kMaxScenarioMib));
      parents_read_.insert(identity_of(file));  // A file of changes may extend it.
    }
    const std::size_t of_files = layers_.size();
    for (const std::string& assignment : source.overrides) read_override(assignment);
    const std::size_t of_overrides = layers_.size();
    for (const std::string& assignment : source.variant) read_override(assignment);
    for (const Layer& layer : layers_) {  // The last word on it holds for every layer.
      const Node* metres = layer.root->find("metres");
      if (metres != nullptr) assign(slot_of(reader_.metres, positive(1e6)), metres->text);
    }
    const bool had_camps = apply_layers(0, of_files);
    const bool has_camps = apply_layers(of_files, of_overrides);
    apply_layers(of_overrides, layers_.size());
    const bool counts_camps = scenario_.battle.camps.count.has_value();
    const bool needs_count = !counts_camps && has_default_camps() != has_camps;
    if (!counts_camps && had_camps && !has_camps) {
      scenario_.notes.emplace_back(
          "with groups, triggers or a flat island there are no default camps; to keep them, add "
          "--set camps.count=16");
    }
    // With a layer missing, the checks of the whole would only find its absence.
    if (incomplete_) mistakes_.throw_if_any();

    BattleSettings& battle = scenario_.battle;
    role_layers_.resolve(battle.roles, reader_);
    ability_layers_.resolve(battle.abilities, reader_);
    status_layers_.resolve(battle.statuses, reader_);
    if (!counts_camps && !has_camps) battle.camps.count = 0;
    if (!island_layers_.resolve(scenario_, source, reader_, files_read_)) {
      mistakes_.throw_if_any();
    }
    if (!battle.camps.count) battle.camps.count = kDefaultCampCount;
    if (needs_count) {
      scenario_.changes.push_back(fmt::format("camps.count={}", *battle.camps.count));
    }
    validate(scenario_, reader_, source.needs_battle);
    validate_abilities(scenario_, reader_, ability_layers_, status_layers_);
    mistakes_.throw_if_any();
    unify_spelling(scenario_);
    return std::move(scenario_);
  }

 private:
  struct Layer {
    const Node* root;
    fs::path folder;  ///< Where its paths start.
    bool is_parent;
  };

  // Returns whether there are default camps so far.
  bool apply_layers(std::size_t from, std::size_t to) {
    for (const Layer& layer : std::span(layers_).subspan(from, to - from)) read_layer(layer);
    return has_default_camps();
  }

  bool has_default_camps() const {
    const bool is_flat = !scenario_.island.file && scenario_.island.shape == Shape::flat;
    return !is_flat && scenario_.battle.groups.empty() && scenario_.battle.triggers.empty();
  }

  void give_up(const Mark& mark, std::string_view path, std::string_view message) {
    mistakes_.add(mark, path, message);
    incomplete_ = true;
  }

  void read_yaml(const fs::path& file, const std::string& text) {
    files_read_.push_back(file);
    refuse_island(file, text);
    const std::string label = file == "-" ? "<stdin>" : file.string();
    const Node* root = forest_.parse(text, label, mistakes_);
    if (root == nullptr) {
      incomplete_ = true;
      return;
    }
    if (root->kind == Node::Kind::null) {
      scenario_.notes.push_back(label + " is empty, so it changes nothing");
      return;
    }
    if (root->kind != Node::Kind::map) {
      return give_up(root->mark, "", "a scenario is a map of keys and values, such as `seed: 1`");
    }
    if (const Node* format = root->find("format");
        format && parse_number(format->text) > kFormatVersion) {
      return give_up(format->mark, "format",
                     fmt::format("format {} needs a newer Skerry; this one reads format {}",
                                 in_quotes(format->text), kFormatVersion));
    }
    open_files_.push_back(file);
    if (const Node* parents = root->find("extends")) read_parents(*parents, file);
    open_files_.pop_back();
    layers_.push_back({root, file.parent_path(), !open_files_.empty()});
  }

  void read_parents(const Node& parents, const fs::path& child) {
    std::vector<std::string> names;
    reader_.read(parents, slot_of(names), "extends");
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Mark mark = parents.items.empty() ? parents.mark : parents.items[i]->mark;
      std::ranges::replace(names[i], '\\', '/');  // As Windows writes paths.
      if (names[i].empty()) {
        give_up(mark, "extends", "expected the name of a file");
      } else {
        read_parent(child.parent_path() / (names[i] == "-" ? "./-" : names[i]), mark);
      }
    }
  }

  // A file that two parents share is read once, or it would undo the first parent's changes.
  void read_parent(const fs::path& file, const Mark& mark) {
    const fs::path identity = identity_of(file);
    if (std::ranges::find(open_files_, identity, identity_of) != open_files_.end()) {
      std::string chain;
      for (const fs::path& link : open_files_) chain += link.string() + " -> ";
      return give_up(mark, "extends", "a cycle of `extends`: " + chain + file.string());
    }
    if (std::ssize(open_files_) >= kMaxDepth) return give_up(mark, "extends", too_deep());
    if (!parents_read_.insert(identity).second) return;
    std::string text;
    try {
      text = read_(file, kMaxScenarioMib);
    } catch (const InputError& error) {
      return give_up(mark, "extends", error.what());
    }
    read_yaml(file, text);
  }

  TableLayers* find_table(const Node& key) {
    for (TableLayers* table : {&role_layers_, &ability_layers_, &status_layers_}) {
      if (key.is_word(table->key())) return table;
    }
    return nullptr;
  }

  void read_sheets(const Node& tables, const fs::path& folder) {
    TableSources sources;
    reader_.read(tables, slot_of(sources), "tables");
    for (TableLayers* table : {&role_layers_, &ability_layers_, &status_layers_}) {
      const Node* stated = tables.find(table->key());
      if (stated == nullptr) continue;
      const auto index = static_cast<std::size_t>(std::ranges::find(kTableNames, table->key()) -
                                                  kTableNames.begin());
      TableSource source = sources.of.at(index).value_or(TableSource());
      try {
        if (source.file.empty()) throw InputError("expected the name of a CSV file");
        std::ranges::replace(source.file, '\\', '/');
        source.file =
            files_read_.emplace_back(folder / (source.file == "-" ? "./-" : source.file)).string();
        const Sheet sheet({table->key(), source}, read_(source.file, kMaxScenarioMib));
        table->add(layer_of(sheet, forest_, mistakes_, scenario_), reader_);
      } catch (const InputError& error) {
        give_up(stated->mark, join_path("tables", table->key()), error.what());
      }
    }
  }

  void read_layer(const Layer& layer) {
    const Node& root = *layer.root;
    if (!root.from_path) reader_.note("", root.mark);
    if (const Node* island = root.find("island")) island_layers_.add(*island, layer.folder);
    if (const Node* tables = root.find("tables")) read_sheets(*tables, layer.folder);
    const std::string own_name = scenario_.name;
    for (const Node::Entry& entry : root.entries) {
      if (entry.key->is_word("tables")) continue;
      if (TableLayers* table = find_table(*entry.key)) {
        table->add(*entry.value, reader_);
      } else if (!entry.key->is_word("extends")) {
        reader_.read_field(entry, fields_, "");
      } else if (root.from_path) {
        mistakes_.add(root.mark, "extends", "only a file can extend another");
      }
    }
    if (layer.is_parent) scenario_.name = own_name;
  }

  // a.b=1 is read as the layer {a: {b: 1}}.
  void read_override(const std::string& raw) {
    if (!raw.starts_with("seed=")) scenario_.changes.push_back(raw);
    if (raw.starts_with('@')) {
      return read_yaml(raw.substr(1), read_(raw.substr(1), kMaxScenarioMib));
    }
    const std::string assignment = decode_text(raw);
    const Mark mark{forest_.keep("--set " + in_quotes(assignment))};
    if (!raw.ends_with(assignment)) return give_up(mark, "", "this is not UTF-8 text");
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
      return give_up(mark, "", "expected PATH=VALUE, such as roles.archer.damage=14");
    }
    std::string_view path = trimmed(std::string_view(assignment).substr(0, equals));
    const std::string_view text = trimmed(std::string_view(assignment).substr(equals + 1));
    if (std::ranges::count(path, '.') >= kMaxDepth) return give_up(mark, "", too_deep());

    if (seems_to_add(path, text)) {
      scenario_.notes.push_back(
          fmt::format("{} sets it to {}, and does not add", in_quotes(assignment), text.substr(1)));
    }

    const Node* node = text.starts_with('*') || text.starts_with('#')
                           ? &forest_.make(Node::Kind::scalar, mark, std::string(text))
                           : forest_.parse(text, std::string(mark.source), mistakes_, false);
    if (node == nullptr || node->kind == Node::Kind::null) {
      incomplete_ = true;
      if (node != nullptr) mistakes_.add(mark, path, "has no value after the =");
      return;
    }
    for (std::size_t dot = 0; dot != std::string_view::npos; path = path.substr(0, dot)) {
      dot = path.rfind('.');
      const Node& key = forest_.make(Node::Kind::scalar, mark, std::string(path.substr(dot + 1)));
      Node& map = forest_.make(Node::Kind::map, mark);
      map.from_path = true;
      map.entries.push_back({&key, node});
      node = &map;
    }
    layers_.push_back({node, {}, false});
  }

  std::vector<fs::path>& files_read_;
  decltype(ScenarioSource::read) read_;
  Scenario scenario_;
  Fields fields_ = describe(scenario_);
  YamlForest forest_;
  Mistakes mistakes_;
  Reader reader_{mistakes_};
  TableLayers role_layers_{"roles", "role", keys_of(builtin_roles())};
  TableLayers ability_layers_{"abilities", "ability", keys_of(builtin_abilities())};
  TableLayers status_layers_{"statuses", "status", {}};
  IslandLayers island_layers_;
  std::vector<Layer> layers_;
  std::vector<fs::path> open_files_;  ///< The chain of files that lead to the one being read.
  std::set<fs::path> parents_read_;
  bool incomplete_ = false;
};

}  // namespace

Scenario load_scenario(const ScenarioSource& source, std::vector<fs::path>* files_read) {
  std::vector<fs::path> unwanted;
  return Loader(files_read != nullptr ? *files_read : unwanted, max_nodes_of(source)).load(source);
}

std::string as_override(const std::string& with) {
  std::error_code error;
  const bool is_file = with.find('=') == std::string::npos || fs::exists(with, error);
  return is_file && !with.starts_with('@') ? '@' + with : with;
}

bool fits_in_a_file(std::string_view yaml) {
  Mistakes ignored;
  return yaml.size() <= kMaxScenarioMib << 20 && YamlForest().parse(yaml, "", ignored) != nullptr;
}

bool states_expectations(const fs::path& file) {
  YamlForest forest;
  Mistakes ignored;
  const Node* root = forest.parse(read_file(file, kMaxScenarioMib), "", ignored);
  return root != nullptr && root->find("expect") != nullptr;
}

}  // namespace skerry
