#include "render/canvas/font.hpp"

// The assembler copies the file in at once; as an array, it would take seconds to compile.
asm(".pushsection .rodata\n"
    ".global skerry_font\n"
    ".hidden skerry_font\n"
    "skerry_font: .incbin \"" SKERRY_FONT_FILE
    "\"\n"
    ".popsection");

extern "C" const unsigned char skerry_font[];  // NOLINT(*-avoid-c-arrays)

namespace skerry {

const unsigned char* embedded_font() { return skerry_font; }

}  // namespace skerry
