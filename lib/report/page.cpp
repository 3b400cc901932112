#include "report/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/fields.hpp"
#include "os/markup.hpp"

namespace skerry {
namespace {

// A sentence may start with a user's name, which Markdown must not take for a list, a rule or code.
std::string paragraph_text(std::string_view raw, Style style) {
  std::string text = as_text(raw, style);
  if (style == Style::markdown) {
    text.erase(0, text.find_first_not_of(' '));
    const std::size_t mark = text.find_first_not_of("0123456789");
    const std::string_view marks = mark == 0 ? "-+=" : ".)";
    if (mark != std::string::npos && marks.find(text[mark]) != marks.npos) text.insert(mark, "\\");
  }
  return text + '\n';
}

}  // namespace

std::string Page::text(Style style, const Provenance& provenance) const {
  const auto write = Overloaded{
      [&](const Paragraph& paragraph) { return '\n' + paragraph_text(paragraph.text, style); },
      [&](const Heading& heading) {
        return fmt::format("\n## {}\n", as_text(heading.text, style));
      },
      [&](const Table& table) { return '\n' + table.render(style); },
      [](const Commands& commands) {
        std::string text = "\n";  // Indented, they are code in Markdown, with no fence to break.
        for (const std::string& line : commands.lines) {
          text += "    " + as_text(line, Style::plain) + '\n';
        }
        return text;
      },
      [](const Chart& /*chart*/) { return std::string(); },
      [](const Details& details) {
        return fmt::format("\n<details><summary>{}</summary>\n", as_markup(details.heading));
      },
  };
  const auto starts_details = [](const Block& b) { return std::holds_alternative<Details>(b); };

  std::string text = paragraph_text(answer_, style);
  auto block = blocks_.begin();
  for (; block != blocks_.end() && !starts_details(*block); ++block) {
    text += std::visit(write, *block);
  }
  for (const std::string& warning : warnings_) text += "\nNote: " + as_text(warning, style) + '\n';
  text += write(Paragraph{provenance.sentence() + " To repeat this:"});
  text += write(Commands{{provenance.command}});
  for (; block != blocks_.end() && style == Style::markdown; ++block) {
    text += std::visit(write, *block);
    if (block + 1 == blocks_.end() || starts_details(block[1])) text += "\n</details>\n";
  }
  return text;
}

}  // namespace skerry
