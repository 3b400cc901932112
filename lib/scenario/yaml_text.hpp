// The text of a YAML file, made ready for libyaml.
//
// libyaml follows YAML 1.1, which allows less than 1.2 does: fewer characters, fewer places for a
// tab, and only ASCII in the name of an anchor. And people paste text with a Markdown fence, or
// with no-break spaces between its words. Each such character gets a stand-in, so places stay the
// same.
#pragma once

#include <string>
#include <string_view>

namespace skerry {

/// What libyaml is given. Scalars keep all their characters, once `without_stand_ins` has run.
std::string with_stand_ins(std::u32string_view text);

std::string without_stand_ins(std::string_view scalar);

}  // namespace skerry
