#include "render/canvas/text.hpp"

#include <bit>
#include <vector>

#include "core/angle.hpp"
#include "render/canvas/font.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb_truetype.h>

namespace skerry {
namespace {

constexpr float kCapitalHeight = 0.73F;  // In ems.

const stbtt_fontinfo* typeface() {
  static const stbtt_fontinfo info = [] {
    stbtt_fontinfo result{};
    stbtt_InitFont(&result, embedded_font().data(), 0);
    return result;
  }();
  return &info;
}

// Takes the first character off some UTF-8, and returns its glyph.
int take_glyph(std::string_view& text) {
  constexpr int kReplacementCharacter = 0xfffd;
  const auto lead = static_cast<unsigned char>(text.front());
  const int ones = std::countl_one(lead);
  text.remove_prefix(1);
  int code = lead & (0x7f >> ones);
  int missing = ones == 1 || ones > 4 ? -1 : std::max(ones - 1, 0);
  for (; missing > 0 && !text.empty() && (text.front() & 0xc0) == 0x80; --missing) {
    code = code << 6 | (text.front() & 0x3f);
    text.remove_prefix(1);
  }
  return stbtt_FindGlyphIndex(typeface(), missing == 0 ? code : kReplacementCharacter);
}

float advance_of(int glyph, float size) {
  int advance = 0;
  stbtt_GetGlyphHMetrics(typeface(), glyph, &advance, nullptr);
  return static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(typeface(), size);
}

// How much of each pixel a glyph covers.
struct Stencil {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<unsigned char> covered;
};

Stencil cut_stencil(int glyph, Point2 pen, float size) {
  const float scale = stbtt_ScaleForMappingEmToPixels(typeface(), size);
  const Point2 whole{std::floor(pen.x), std::floor(pen.y)};
  const Vec2 shift = pen - whole;
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBoxSubpixel(typeface(), glyph, scale, scale, shift.x, shift.y, &left, &top,
                                  &right, &bottom);
  const int width = right - left;
  const int height = bottom - top;
  std::vector<unsigned char> covered(static_cast<std::size_t>(width) *
                                     static_cast<std::size_t>(height));
  stbtt_MakeGlyphBitmapSubpixel(typeface(), covered.data(), width, height, width, scale, scale,
                                shift.x, shift.y, glyph);
  return {static_cast<int>(whole.x) + left, static_cast<int>(whole.y) + top, width, height,
          std::move(covered)};
}

void stamp(Canvas& canvas, std::span<const Stencil> stencils, Vec2 offset, Ink ink) {
  const auto right = static_cast<int>(std::round(offset.x));
  const auto down = static_cast<int>(std::round(offset.y));
  for (const Stencil& stencil : stencils) {
    auto covered = stencil.covered.begin();
    for (int y = stencil.top; y < stencil.top + stencil.height; ++y) {
      for (int x = stencil.left; x < stencil.left + stencil.width; ++x) {
        canvas.blend(x + right, y + down, ink, static_cast<float>(*covered++) / 255);
      }
    }
  }
}

}  // namespace

float text_width(std::string_view text, float size) {
  float width = 0;
  while (!text.empty()) width += advance_of(take_glyph(text), size);
  return width;
}

std::string shortened(std::string_view text, float size, float width) {
  if (text_width(text, size) <= width) return std::string(text);
  constexpr std::string_view kEllipsis = "…";
  float room = width - text_width(kEllipsis, size);
  std::size_t kept = 0;
  for (std::string_view rest = text; !rest.empty(); kept = text.size() - rest.size()) {
    room -= advance_of(take_glyph(rest), size);
    if (room < 0) break;
  }
  return std::string(text.substr(0, kept)).append(kEllipsis);
}

void draw_text(Canvas& canvas, Point2 anchor, std::string_view text, const TextStyle& style) {
  Point2 pen = anchor + Vec2{0, kCapitalHeight * style.size / 2};
  if (style.align != Align::left) {
    pen.x -= text_width(text, style.size) * (style.align == Align::center ? 0.5F : 1);
  }
  std::vector<Stencil> stencils;
  while (!text.empty()) {
    const int glyph = take_glyph(text);
    stencils.push_back(cut_stencil(glyph, pen, style.size));
    pen.x += advance_of(glyph, style.size);
  }
  if (style.halo) {
    const Ink shade{rgb(0x14181f), 0.6F * square(style.ink.opacity)};
    const float reach = std::max(1.0F, style.size / 12);
    for (int eighth = 0; eighth < 8; ++eighth) {
      stamp(canvas, stencils, direction({kFullTurn * static_cast<float>(eighth) / 8}) * reach,
            shade);
    }
  }
  stamp(canvas, stencils, {}, style.ink);
}

}  // namespace skerry
