#include "replay/scene_source.hpp"

#include "os/interrupt.hpp"
#include "replay/bytes.hpp"

namespace skerry {

FinalResult SceneSource::finish() {
  while (!result()) {
    throw_if_interrupted();
    advance();
  }
  return result().value();
}

LiveScenes::LiveScenes(std::shared_ptr<const PreparedScenario> prepared)
    : prepared_(std::move(prepared)), battle_(*prepared_, /*keep_events=*/true) {
  battle_.start(prepared_->scenario().seed);
  stage_ = stage_of(battle_);
}

std::optional<FinalResult> LiveScenes::result() const {
  return battle_.is_over() ? std::optional(final_result_of(battle_.world())) : std::nullopt;
}

const Scene& LiveScenes::scene() {
  if (std::exchange(captured_at_, tick()) != tick()) capture_scene(battle_, scene_);
  return scene_;
}

const StateTable& LiveScenes::state() {
  write_state(battle_.world(), state_);
  return state_;
}

RecordedScenes::RecordedScenes(const Replay& replay)
    : replay_(&replay), table_(replay.layout), decoder_(table_) {
  advance();
}

std::optional<FinalResult> RecordedScenes::result() const {
  return tick_ >= replay_->result.ticks ? std::optional(replay_->result) : std::nullopt;
}

const Scene& RecordedScenes::scene() try {
  if (read_at_ == tick_) return scene_;
  if (!columns_) columns_.emplace(table_);
  const std::size_t actors_before = scene_.actors.size();
  columns_->read(stage(), scene_);
  require_sound(scene_.tick == tick_ && scene_.ending.has_value() == result().has_value() &&
                    scene_.actors.size() >= actors_before,
                "a tick is out of its place");
  read_at_ = tick_;
  return scene_;
} catch (const Damage& damage) {
  replay_->fail(damage.what());
}

void RecordedScenes::advance() try {
  if (decoder_.needs_block()) {
    require_sound(next_block_ < replay_->blocks.size(), "its ticks end early");
    decoder_.start_block(replay_->blocks[next_block_++].unpack());
  }
  decoder_.next_tick();
  ++tick_;
} catch (const Damage& damage) {
  replay_->fail(damage.what());
}

}  // namespace skerry
