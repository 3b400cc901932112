#pragma once

#include <span>

namespace skerry {

/// The TrueType file of DejaVu Sans Bold. It is part of the program, so no picture depends on the
/// fonts of the machine that draws it.
std::span<const unsigned char> embedded_font();

}  // namespace skerry
