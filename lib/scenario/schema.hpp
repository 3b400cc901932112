// The scenario format, described from its fields' declarations.
#pragma once

#include <string>

namespace skerry {

/// A JSON Schema, for completion and checks in editors.
std::string scenario_schema();

/// The Markdown page that lists every field.
std::string scenario_reference();

}  // namespace skerry
