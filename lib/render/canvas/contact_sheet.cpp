#include "render/canvas/contact_sheet.hpp"

#include "render/canvas/text.hpp"

namespace skerry {
namespace {

constexpr int kSheetMargin = 8;

}  // namespace

// A little wider than high, as screens are.
ContactSheet::ContactSheet(int count, int side, int lines)
    : columns_(count <= 4 ? count : static_cast<int>(std::ceil(std::sqrt(count * 1.3)))),
      side_(std::min(side, (kMaxImageSide - kSheetMargin) / columns_ - kSheetMargin)),
      lines_(lines) {
  const int rows = (count + columns_ - 1) / columns_;
  while (side_ > 1 && rows * pitch_down() + kSheetMargin > kMaxImageSide) --side_;
  image_ = Image(columns_ * (side_ + kSheetMargin) + kSheetMargin,
                 rows * pitch_down() + kSheetMargin, rgb(0x1b2028));
}

int ContactSheet::line_height() const { return std::max(side_ / 15, 13); }
int ContactSheet::pitch_down() const { return side_ + lines_ * line_height() + kSheetMargin + 2; }

void ContactSheet::put(int index, const Image& map, const std::vector<std::string>& caption) {
  const int left = kSheetMargin + index % columns_ * (side_ + kSheetMargin);
  const int top = kSheetMargin + index / columns_ * pitch_down();
  paste(image_, map, left, top);

  Canvas canvas(image_);
  const auto height = static_cast<float>(line_height());
  const auto width = static_cast<float>(side_);
  Point2 anchor{static_cast<float>(left), static_cast<float>(top + side_) + 0.65F * height};
  for (const std::string& line : caption) {
    const bool is_heading = &line == &caption.front();
    // It shrinks to fit, since a seed or a figure that is cut short is of no use.
    const float size = height * (is_heading ? 0.8F : 0.68F);
    const float fit = std::min(1.0F, width / std::max(text_width(line, size), 1.0F));
    draw_text(canvas, anchor, line, {size * fit, {is_heading ? kWhite : rgb(0xb4bdcb)}});
    anchor.y += height;
  }
}

}  // namespace skerry
