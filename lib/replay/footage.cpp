#include "replay/footage.hpp"

#include "os/interrupt.hpp"
#include "replay/bytes.hpp"

namespace skerry {

Finale Footage::finish() {
  while (!finale()) {
    throw_if_interrupted();
    advance();
  }
  return finale().value();
}

LiveFootage::LiveFootage(std::shared_ptr<const Arena> arena)
    : arena_(std::move(arena)), battle_(*arena_, /*keep_events=*/true) {
  battle_.start(arena_->scenario().seed);
  stage_ = stage_of(battle_);
}

std::optional<Finale> LiveFootage::finale() const {
  return battle_.is_over() ? std::optional(finale_of(battle_.world())) : std::nullopt;
}

const Scene& LiveFootage::scene() {
  if (std::exchange(captured_at_, tick()) != tick()) capture_scene(battle_, scene_);
  return scene_;
}

const Ledger& LiveFootage::state() {
  write_state(battle_.world(), state_);
  return state_;
}

RecordedFootage::RecordedFootage(const Replay& replay)
    : replay_(&replay), ledger_(replay.layout), decoder_(ledger_) {
  advance();
}

std::optional<Finale> RecordedFootage::finale() const {
  return tick_ >= replay_->finale.ticks ? std::optional(replay_->finale) : std::nullopt;
}

const Scene& RecordedFootage::scene() try {
  if (read_at_ == tick_) return scene_;
  if (!columns_) columns_.emplace(ledger_);
  const std::size_t actors_before = scene_.actors.size();
  columns_->read(stage(), scene_);
  require_sound(scene_.tick == tick_ && scene_.ending.has_value() == finale().has_value() &&
                    scene_.actors.size() >= actors_before,
                "a tick is out of its place");
  read_at_ = tick_;
  return scene_;
} catch (const Damage& damage) {
  replay_->fail(damage.what());
}

void RecordedFootage::advance() try {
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
