// A replay's first and last chunks, which are JSON. The readers throw InputError.
#pragma once

#include "replay/replay.hpp"

namespace skerry {

std::string head_json(const Stage& stage, const ReplaySetup& setup, const StateTable& layout);

/// The replay's island must have been read.
void read_head(std::string_view text, Replay& replay);

FinalResult read_result(std::string_view text, const std::string& name);

}  // namespace skerry
