#include "core/errors.hpp"
#include "core/random.hpp"
#include "render/frame/frame_painter.hpp"
#include "render/frame/playback.hpp"
#include "replay/recording.hpp"

namespace skerry {
namespace {

const std::string& kept_replay() {
  static const std::string bytes = read_bytes(source_path("tests/formats/replay-1.replay"));
  return bytes;
}

// Reads every tick, and draws a few. Returns the reason for a refusal, or nothing.
std::string refusal_to_play(std::string_view bytes) try {
  const Replay replay = parse_replay(bytes, "a.replay");
  RecordedScenes scenes(replay);
  const Stage& stage = scenes.stage();
  Overlays all;
  all.add_list("all");
  Playback playback(scenes, Camera(CameraKind::action, 32, 18, stage, scenes.scene(), {}), all);
  MapTiles map(*stage.island);
  const FramePainter painter(stage, map, all, /*hud=*/false);
  for (const double time : {1.1, 2.1, 3.5}) painter.paint(playback.snapshot_at(time));
  return {};
} catch (const InputError& error) {
  return error.what();
}

// With checksums that are right, whatever `edit` does to the chunks' contents.
std::string rewritten(const std::function<void(const Chunk&, std::string&)>& edit,
                      std::uint32_t format = kReplayFormat) {
  ChunkWriter writer;
  std::string bytes = writer.begin(format);
  for (const Chunk& chunk : read_chunks(kept_replay(), "a.replay")) {
    std::string contents = chunk.unpack();
    edit(chunk, contents);
    bytes += writer.chunk(chunk.tag, contents);
  }
  return bytes;
}

std::string with_replaced(std::string_view tag, std::string_view from, std::string_view to) {
  return rewritten([&](const Chunk& chunk, std::string& contents) {
    if (chunk.tag == tag) contents.replace(contents.find(from), from.size(), to);
  });
}

TEST_CASE("Any values come back from their blocks, as rows come and go") {
  StateTable written;
  StateSheet& sheet = written.sheet("sheet");
  for (const char* name : {"still", "moving", "wild"}) sheet.column(name, ValueKind::integer, {});
  StateTable read = written;
  TickEncoder encoder(written);
  TickDecoder decoder(read);
  Random random(1, "codec");
  for (int block = 0; block < 20; ++block) {
    std::vector<StateSheet> history;
    for (std::uint64_t tick = 0, ticks = 1 + random.below(30); tick < ticks; ++tick) {
      if (random.below(5) == 0) sheet.resize(random.below(6));
      for (std::size_t row = 0; row < sheet.rows; ++row) {
        sheet.columns[1].values[row] -= 1000 * row;
        if (random.below(3) == 0) sheet.columns[2].values[row] = random.bits();
      }
      encoder.add_tick();
      history.push_back(sheet);
    }
    decoder.start_block(encoder.take_block());
    for (const StateSheet& then : history) {
      decoder.next_tick();
      for (const StateColumn& column : then.columns) {
        REQUIRE(read.find("sheet")->find(column.name)->values == column.values);
      }
    }
    REQUIRE(decoder.needs_block());
  }
}

TEST_CASE("Units that sleep add nothing to a replay as it goes on") {
  const auto size_after = [](const std::string& seconds, const std::string& sleepers) {
    return record(
               scenario_from(R"(
      {island: {shape: flat, cells: 64}, objective: survive, player: {pilot: script}, squad: {},
       groups: {far: {at: [0.1, 0.1], units: {enemy_melee: 1}}}})",
                             {"time_limit=" + seconds, "groups.far.units.enemy_melee=" + sleepers}))
        .size();
  };
  CHECK(size_after("30", "50") - size_after("1", "50") <
        size_after("30", "1") - size_after("1", "1") + 20);
}

TEST_CASE("A replay of format 1 opens, and holds what was recorded") {
  const Replay replay = parse_replay(kept_replay(), "a.replay");
  CHECK(replay.stage.scenario == "skirmish");
  CHECK(replay.stage.seed == 5);
  CHECK(replay.result.ticks == 180);
  CHECK(replay.result.ending.reason == Reason::survived);
  RecordedScenes scenes(replay);
  CHECK(scenes.scene().actors.size() == 7);
  scenes.finish();
  const Scene& last = scenes.scene();
  REQUIRE(last.actors.size() == 8);
  CHECK(replay.stage.roles.at(last.actors[7].role) == "skeleton");
  CHECK(replay.stage.commands.at(last.command) == "spread");
  CHECK(last.input.move == Vec2{0, -1});
  CHECK(last.actors[5].position == Point2{0.3F, 0.7F});
  CHECK(last.actors[5].health() == 0.5F);
  CHECK(refusal_to_play(kept_replay()).empty());
  CHECK(Rerun(replay, {}).finish().ticks > 0);  // Its scenario still loads.
}

TEST_CASE("A replay is drawn without its scenario, which today's rules may not even load") {
  const std::string bytes = with_replaced("HEAD", R"(\"tick_rate\")", R"(\"long_gone\")");
  CHECK(refusal_to_play(bytes).empty());
  const Replay replay = parse_replay(bytes, "a.replay");
  CHECK_THROWS_WITH(Rerun(replay, {}), has_text("long_gone"));
}

TEST_CASE(
    "Columns go by name: one that is unknown is passed over, and one that is missing is zero") {
  const Replay replay =
      parse_replay(with_replaced("HEAD", "\"full_hp\"", "\"novelty\""), "a.replay");
  RecordedScenes scenes(replay);
  CHECK(scenes.scene().actors.at(0).hp == 150);
  CHECK(scenes.scene().actors.at(0).full_hp == 0);
}

TEST_CASE("A replay that is cut short anywhere, or has any byte changed, is refused") {
  const std::string& whole = kept_replay();
  for (std::size_t place = 1; place < whole.size(); place += place < 80 ? 1 : 61) {
    CAPTURE(place);
    REQUIRE_THAT(refusal_to_play(whole.substr(0, place)), has_text("a.replay is truncated"));
    std::string changed = whole;
    changed[place] ^= 0x10;
    REQUIRE_THAT(refusal_to_play(changed),
                 has_text("a.replay is damaged") || has_text("a.replay is not a replay"));
  }
  CHECK_THAT(refusal_to_play(whole.substr(0, whole.size() - 1)), has_text("truncated"));
  CHECK_THAT(refusal_to_play(whole + "\n"), has_text("1 byte after its end"));
  CHECK_THAT(refusal_to_play(""), has_text("is empty"));
  CHECK_THAT(refusal_to_play("seed: 1\n"), has_text("not a replay"));
  std::string as_text = whole;
  std::erase(as_text, '\r');
  CHECK_THAT(refusal_to_play(as_text), has_text("copied as text"));
}

TEST_CASE("A replay from other rules plays, and says so") {
  const std::string bytes = with_replaced("HEAD", "\"rules\":1", "\"rules\":999");
  CHECK(refusal_to_play(bytes).empty());
  CHECK_THAT(parse_replay(bytes, "a.replay").note_on_rules(), has_text("under rules 999"));
}

TEST_CASE("A newer replay is refused by its format") {
  CHECK_THAT(refusal_to_play(rewritten([](const Chunk&, std::string&) {}, 2)),
             has_text("format 2, which needs a newer Skerry"));
}

TEST_CASE("Damage under a good checksum is named, or does no harm") {
  CHECK_THAT(refusal_to_play(with_replaced("HEAD", "\"tick_rate\":60", "\"tick_rate\":0")),
             has_text("a.replay is damaged: tick_rate: expected"));
  CHECK_THAT(refusal_to_play(with_replaced("DONE", "180", "190")), has_text("is damaged"));
  CHECK_THAT(refusal_to_play(with_replaced("ISLE", "grassland", "lava")),
             has_text("the island in a.replay"));
  Random random(1, "damage");
  int refused = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string reason =
        refusal_to_play(rewritten([&](const Chunk& chunk, std::string& contents) {
          for (int count = 0; chunk.tag == "TICK" && count < 4; ++count) {
            const std::size_t place = random.below(contents.size());
            contents[place] = static_cast<char>(random.bits());
          }
        }));
    refused += reason.starts_with("a.replay is damaged") ? 1 : 0;
  }
  CHECK(refused > 10);
}

}  // namespace
}  // namespace skerry
