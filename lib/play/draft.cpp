#include "play/draft.hpp"

#include <fmt/format.h>

#include "experiment/studies/tuned_file.hpp"
#include "level/file/island_file.hpp"
#include "os/output_file.hpp"
#include "scenario/diff.hpp"

namespace skerry {

Draft::Draft(ScenarioSource source)
    : source_(std::move(source)),
      base_(source_, &files_),
      changed_(base_.scenario()),
      read_(stamps()),
      seen_(read_) {}

Assignments Draft::assignments_of(const Edits& edits) {
  Assignments assignments;
  for (const auto& [path, value] : edits) assignments.push_back(fmt::format("{}={}", path, value));
  return assignments;
}

void Draft::set(const std::string& path, const std::optional<std::string>& value) {
  Edits edits = edits_;
  std::erase_if(edits, [&](const auto& edit) {
    return ChangedField{edit.first, {}, {}}.is_within(path);
  });
  if (value) edits.emplace_back(path, *value);
  changed_ = base_.with(assignments_of(edits), "the change");
  edits_ = std::move(edits);
  if (is_behind_ && !value) read_.clear();
}

Draft::Stamps Draft::stamps() const {
  Stamps all;
  std::error_code missing;  // That gives a time too, which differs from any real one.
  for (const auto& file : files_) all[file] = std::filesystem::last_write_time(file, missing);
  return all;
}

bool Draft::reload_if_changed() {
  const Stamps before = std::exchange(seen_, stamps());
  if (seen_ != before || seen_ == read_ || source_.file == "-") return false;
  read_ = seen_;
  is_behind_ = true;
  // A file that a mistake kept from being read is still watched, and so is a new one.
  BaseScenario base(source_, &files_);
  changed_ = base.with(assignments(), "the change");
  base_ = std::move(base);
  is_behind_ = false;
  read_.merge(stamps());
  return true;
}

std::filesystem::path Draft::free_name() const {
  const bool has_file = source_.file && source_.file != "-";
  std::filesystem::path file = has_file ? *source_.file : "scenario";
  const std::string stem = file.stem().string() + "-tuned";
  file.replace_filename(stem + ".yaml");
  for (int number = 2; std::filesystem::exists(file); ++number) {
    file.replace_filename(fmt::format("{}-{}.yaml", stem, number));
  }
  return file;
}

void Draft::save(const std::filesystem::path& file) {
  Scenario wanted = changed_;
  if (source_.island && wanted.island.file) {  // Only the replay has it.
    wanted.island.file = std::filesystem::path(file).replace_extension(".island.json").string();
    OutputFile island(*wanted.island.file);
    island.write(write_island(*source_.island));
    island.commit();
  }
  OutputFile output(file);
  output.write(tuned_file(base_, wanted, file));
  output.commit();
  saved_ = edits_;
}

}  // namespace skerry
