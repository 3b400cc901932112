// A report for people, written once and shown on a terminal, in Markdown or as HTML. All the text
// that it is given stays text in each.
#pragma once

#include <variant>

#include "report/provenance.hpp"
#include "report/table.hpp"

namespace skerry {

class Page {
 public:
  /// `answer` is the one sentence that a reader in a hurry needs.
  Page(std::string title, std::string answer, std::vector<std::string> warnings = {})
      : title_(std::move(title)), answer_(std::move(answer)), warnings_(std::move(warnings)) {}

  void say(std::string text) { blocks_.emplace_back(Paragraph{std::move(text)}); }
  void show(Table table) { blocks_.emplace_back(std::move(table)); }
  void suggest(std::vector<std::string> lines) { blocks_.emplace_back(Commands{std::move(lines)}); }

  /// Only HTML has charts.
  void draw(std::string caption, std::string svg) {
    blocks_.emplace_back(Chart{std::move(caption), std::move(svg)});
  }

  /// The same for the bytes of a PNG or JPEG file.
  void picture(std::string caption, std::string_view bytes);

  /// The same for a whole page of the viewer, which is kept apart in a frame.
  void embed(std::string caption, std::string_view html);

  /// A section that every style shows.
  void heading(std::string text) { blocks_.emplace_back(Heading{std::move(text)}); }

  /// A terminal gets only what comes before the first of these, and Markdown folds them away.
  void begin_details(std::string heading) { blocks_.emplace_back(Details{std::move(heading)}); }

  std::string text(Style style, const Provenance& provenance) const;

  /// One file that loads nothing. It has no script, unless a page is embedded.
  std::string html(const Provenance& provenance) const;

 private:
  struct Paragraph {
    std::string text;
  };
  struct Commands {
    std::vector<std::string> lines;
  };
  struct Chart {
    std::string caption;
    std::string svg;
  };
  struct Details {
    std::string heading;
  };
  struct Heading {
    std::string text;
  };
  using Block = std::variant<Heading, Paragraph, Table, Commands, Chart, Details>;

  std::string title_;
  std::string answer_;
  std::vector<std::string> warnings_;
  std::vector<Block> blocks_;
  bool has_script_ = false;
};

}  // namespace skerry
