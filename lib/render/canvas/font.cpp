#include "render/canvas/font.hpp"

// The assembler copies the file in at once; as an array, it would take seconds to compile.
asm(".pushsection .rodata\n"
    ".global skerry_font, skerry_font_end\n"
    ".hidden skerry_font, skerry_font_end\n"
    "skerry_font: .incbin \"" SKERRY_FONT_FILE
    "\"\n"
    "skerry_font_end:\n"
    ".popsection");

extern "C" const unsigned char skerry_font[], skerry_font_end[];  // NOLINT(*-avoid-c-arrays)

namespace skerry {

std::span<const unsigned char> embedded_font() { return {skerry_font, skerry_font_end}; }

}  // namespace skerry
