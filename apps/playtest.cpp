// playtest: play a scenario in a window, and tune it while it runs.
#include "play/playtest.hpp"

#include <fmt/format.h>

#include "command_line.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"
#include "playtest/interface.hpp"
#include "render/output/render_settings.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

struct PlaytestProgram {
  CommonFlags common;
  std::optional<std::string> record;
  std::optional<std::string> size;
  std::optional<Playtest> playtest;
  std::optional<OutputFile> replay_file;

  void declare(Flags& flags) {
    flags.option("SCENARIO", "", common.scenario,
                 "A YAML file, a .replay, or - for standard input; else the defaults");
    common.declare(flags, "Where Save writes; by default NAME-tuned.yaml, beside the scenario");
    flags.option("--record", "F.replay", record, "Save the last game that was played");
    flags.option("--size", "WxH", size,
                 "Of the window, in pixels; by default 1600x860, if that fits");
    flags.examples({"playtest configs/first-fight.yaml",
                    "playtest --seed 7 --record out/mine.replay -o out/tuned.yaml",
                    "playtest out/mine.replay"});
  }

  void load() {
    if (common.scenario && names_replay(*common.scenario)) {
      if (common.seed) throw InputError("a replay keeps its own seed, so it takes no --seed");
      common.files_in_use.emplace_back(*common.scenario);
      playtest.emplace(load_replay(*common.scenario), common.overrides, common.threads());
      return;
    }
    ScenarioSource source = common.changes();
    source.file = common.scenario;
    common.files_in_use = playtest.emplace(source, common.threads()).draft().files();
    common.note_slips(playtest->draft().original());
  }

  void open_outputs() {
    if (common.outputs.size() > 1) throw InputError("Save writes one scenario, so give one -o");
    // Only to refuse a bad name now, and not after an hour's play.
    for (const OutputFile& file : common.open_outputs({".yaml", ".yml"})) {
      playtest->saves_to = file.path();
    }
    if (!record) return;
    if (!names_replay(*record)) {
      throw InputError(fmt::format("--record {}: the name must end in .replay", *record));
    }
    replay_file.emplace(common.open(*record));
  }

  // However the playtest ended.
  void keep_what_was_done() {
    const DeferredInterrupts deferred;
    const Draft& draft = playtest->draft();
    std::string text;
    for (const std::string& change : draft.assignments()) text += " --set " + shell_word(change);
    if (!draft.is_saved()) std::fputs(("Not saved:" + text + '\n').c_str(), stderr);
    const History& history = playtest->last_played();
    Json json{{"format", kFormatVersion},          {"rules", kRulesVersion},
              {"scenario", draft.original().name}, {"changes", draft.assignments()},
              {"saved", draft.is_saved()},         {"recorded", nullptr}};
    if (replay_file) {
      const FinalResult result =
          history.record([&](std::string_view bytes) { replay_file->write(bytes); });
      replay_file->commit();
      json["recorded"] = result_json(result);
      if (result.ticks > history.length()) {
        common.note(fmt::format("the game was not over, so in {} `careful` plays on from tick {}",
                                *record, history.length()));
      }
      if (!common.json) {
        print(fmt::format("Recorded a {} in {}\n", name_of(result.ending.outcome),
                          as_text(*record, Style::plain)));
      }
    }
    if (common.json) print(json_document(json));
  }

  ExitStatus run() {
    RenderSettings window;
    set_frame_size(window, size.value_or("1600x860"));
    load();
    open_outputs();
    Interface interface(*playtest, window.width, window.height);
    try {
      interface.run();
    } catch (...) {
      keep_what_was_done();
      throw;
    }
    keep_what_was_done();
    return kDone;
  }
};

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::PlaytestProgram program;
  return skerry::run_program(
      argc, argv, "playtest", "Lets you play a scenario in a window, and tune it while it runs.",
      [&](skerry::Flags& flags) { program.declare(flags); }, [&] { return program.run(); });
}
