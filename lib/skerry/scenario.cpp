#include "skerry/boundary.hpp"

namespace skerry::v1 {
namespace {

std::shared_ptr<const Scenario::Data> load(const ScenarioSource& source) {
  return inside([&] {
    const auto base = std::make_shared<const BaseScenario>(source);
    return std::make_shared<const Scenario::Data>(
        Scenario::Data{base, {}, std::make_shared<const PreparedScenario>(base->scenario())});
  });
}

// A number leaves no trace of the one before it, so a search that sets one field again and again
// need not read all its earlier tries each time.
void add_change(Assignments& changes, const Change& change) {
  if (change.path.starts_with('@') || change.path.find('=') != std::string::npos) {
    throw Error(in_quotes(change.path) + " is no dotted path, such as roles.archer.damage");
  }
  const std::string start = change.path + '=';
  if (parse_number(change.value)) {
    std::erase_if(changes, [&](const std::string& earlier) {
      return earlier.starts_with(start) && parse_number(earlier.substr(start.size()));
    });
  }
  changes.push_back(start + change.value);
}

skerry::Scenario load_changed(const ScenarioSource& source) try {
  return load_scenario(source);
} catch (const InputError& error) {
  throw InputError(blame_flag(error.what(), source.overrides, "set"));
}

}  // namespace

std::string version() { return std::string(kVersion); }
int rules_version() { return kRulesVersion; }

const Scenario::Data& data_of(const Scenario& scenario) { return *scenario.data_; }

Scenario::Scenario() : data_(load({})) {}
Scenario::Scenario(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Scenario Scenario::from_file(const std::filesystem::path& file) {
  // A library has no business reading standard input.
  return Scenario(load({file == "-" ? "./-" : file, {}, {}}));
}

Scenario Scenario::from_text(std::string_view yaml) {
  return Scenario(load({{}, {}, std::string(yaml)}));
}

void Scenario::set(std::string_view path, std::string_view value) {
  set({Change{std::string(path), std::string(value)}});
}

void Scenario::set(std::string_view path, double value) {
  if (std::abs(value) >= 0x1p53 && std::isfinite(value)) {
    throw Error(fmt::format("{}: so large a number may have been rounded; give it as text", path));
  }
  set(path, fmt::format("{}", value));
}

void Scenario::set(const std::vector<Change>& changes) {
  inside([&] {
    Data next = *data_;
    for (const Change& change : changes) add_change(next.changes, change);
    ScenarioSource source = next.base->source();
    source.overrides = next.changes;
    next.prepared = std::make_shared<const PreparedScenario>(load_changed(source),
                                                             std::span(&data_->prepared, 1));
    data_ = std::make_shared<const Data>(std::move(next));
  });
}

std::string Scenario::name() const { return data_->prepared->scenario().name; }
std::uint64_t Scenario::seed() const { return data_->prepared->scenario().seed; }

std::string Scenario::to_yaml() const {
  return inside([&] { return scenario_as_yaml(data_->prepared->scenario()); });
}

}  // namespace skerry::v1
