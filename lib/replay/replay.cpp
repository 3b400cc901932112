#include "replay/replay.hpp"

#include <fmt/format.h>

#include "core/version.hpp"
#include "level/file/island_file.hpp"
#include "os/descriptor.hpp"
#include "os/output_file.hpp"
#include "replay/bytes.hpp"
#include "replay/replay_json.hpp"
#include "sim/metrics.hpp"

namespace skerry {

FinalResult final_result_of(const World& world) {
  return {world.ending.value(), world.tick, hash_state(world)};
}

std::string Replay::note_on_rules() const {
  if (rules == kRulesVersion) return {};
  return fmt::format(
      "The rules have changed: the replay was recorded under rules {}, and these are rules {}, so "
      "its battle may go differently now.\n",
      rules, kRulesVersion);
}

void Replay::fail(std::string_view damage) const {
  throw InputError(fmt::format("{} is damaged: {}", name, damage));
}

bool names_replay(const std::filesystem::path& path) { return extension_of(path) == ".replay"; }

Replay parse_replay(std::string_view bytes, const std::string& name) {
  std::vector<Chunk> chunks = read_chunks(bytes, name);
  const auto contents_of = [&](std::string_view tag) {
    const auto found = std::ranges::find(chunks, tag, &Chunk::tag);
    require_sound(found != chunks.end(), "a chunk is missing");
    return found->unpack();
  };
  Replay replay;
  replay.name = name;
  try {
    replay.stage.island = std::make_shared<const Island>(
        read_island(contents_of("ISLE"), "the island in " + name).island);
    read_head(contents_of("HEAD"), replay);
    replay.result = read_result(contents_of("DONE"), name);
  } catch (const Damage& damage) {
    replay.fail(damage.what());
  }
  std::erase_if(chunks, [](const Chunk& chunk) { return chunk.tag != "TICK"; });
  replay.blocks = std::move(chunks);
  return replay;
}

Replay load_replay(const std::filesystem::path& path) {
  const Descriptor file = open_to_read(path);
  std::string bytes;
  // A first look, so that a large file of another kind, or an endless one, is refused at once.
  constexpr std::size_t kFirstLook = 64;
  const bool is_read = file.is_open() && read_all(file.number(), bytes, kFirstLook) &&
                       (!has_replay_signature(bytes) ||
                        read_all(file.number(), bytes, std::numeric_limits<std::size_t>::max()));
  if (!is_read) throw InputError(fmt::format("cannot read {}: {}", path.string(), last_error()));
  return parse_replay(bytes, path.string());
}

}  // namespace skerry
