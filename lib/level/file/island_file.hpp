// The JSON form of an island, in memory. docs/islands.md describes it.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "island/island.hpp"

namespace skerry {

/// Its `position` and `cell`.
nlohmann::ordered_json spot_json(Spot spot);

/// Every number reads back as the very float that it was.
std::string write_island(const Island& island);

/// The same, under another seed, and with `annotations` that no reader needs: an object of lists,
/// whose `camps` add keys to the island's own.
std::string write_island(const Island& island, std::uint64_t seed,
                         const nlohmann::ordered_json& annotations);

struct LoadedIsland {
  Island island;
  int rules = 0;  ///< Those of the release that wrote it.
};

/// Takes any UTF-8 text. Throws an InputError with a line for each fault, which names `source`,
/// the line and the path, such as "level.json:40: cells[31].biome: ...".
LoadedIsland read_island(std::string_view text, std::string_view source);
LoadedIsland read_island_file(const std::filesystem::path& file);

}  // namespace skerry
