#include <fmt/format.h>

#include "core/fields.hpp"
#include "core/version.hpp"
#include "os/markup.hpp"
#include "report/page.hpp"

namespace skerry {
namespace {

// The series' colours are Okabe and Ito's, which stay apart with any colour vision.
constexpr std::string_view kStyleSheet = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2330; --soft: #5a6475; --rule: #dde1e8;
  --wash: #f3f5f8; --note: #fff5dc; --band: #cde8d5; --blue: #0072b2; }
@media (prefers-color-scheme: dark) { :root { --paper: #14181f; --ink: #e6e9ef; --soft: #9aa4b5;
  --rule: #303846; --wash: #1d232d; --note: #3a3116; --band: #234430; --blue: #4aa8e0; } }
body { background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  max-width: 960px; margin: 0 auto; padding: 28px 20px; overflow-wrap: anywhere; }
header p, footer { color: var(--soft); font-size: 13px; margin: 0; }
footer { margin-top: 40px; }
h1 { font-size: 22px; line-height: 1.3; margin: 4px 0 8px; }
h2 { font-size: 17px; margin: 32px 0 8px; }
.note { background: var(--note); border-radius: 6px; padding: 8px 12px; }
pre { background: var(--wash); border-radius: 6px; padding: 10px 12px; overflow-x: auto; }
header pre { font-size: 12px; margin: 4px 0 20px; white-space: pre-wrap; }
.table { overflow-x: auto; margin: 16px 0; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid var(--rule); padding: 4px 10px; text-align: left;
  overflow-wrap: normal; }
th { color: var(--soft); font-weight: 600; }
.r { text-align: right; white-space: nowrap; }
figure { display: inline-table; vertical-align: top; margin: 12px 14px 12px 0; }
figcaption { display: table-caption; font-size: 13px; font-weight: 600; margin-bottom: 4px; }
svg, img { display: block; max-width: min(100vw - 40px, 960px); height: auto; }
iframe { width: min(100vw - 40px, 960px); height: 540px; border: 0; border-radius: 6px; }
svg text { font: 11px ui-monospace, monospace; fill: var(--soft); white-space: pre; }
svg .label { fill: var(--ink); }
svg .on-light { fill: #111; }
svg .on-dark { fill: #fff; }
.grid { stroke: var(--rule); }
.mark { stroke: var(--soft); stroke-dasharray: 3 3; }
.band { fill: var(--band); }
.solid { fill: currentColor; }
.bar { fill: currentColor; opacity: 0.4; }
.area { fill: currentColor; opacity: 0.15; }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.s0 { color: var(--blue); } .s1 { color: #d55e00; } .s2 { color: #009e73; } .s3 { color: #cc79a7; }
.s4 { color: #e69f00; } .s5 { color: #56b4e9; } .s6 { color: #8b93a1; }
)";

std::string table_html(const Table& table) {
  std::string html = "<div class=\"table\"><table>\n";
  for (const Table::Row& row : table.rows()) {
    const std::string_view tag = &row == &table.rows().front() ? "th" : "td";
    html += "<tr>";
    for (std::size_t i = 0; i < table.alignment().size(); ++i) {
      html +=
          fmt::format("<{0}{1}>{2}</{0}>", tag, table.alignment()[i] == 'r' ? " class=\"r\"" : "",
                      i < row.size() ? as_markup(row[i]) : "");
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

}  // namespace

void Page::picture(std::string caption, std::string_view bytes) {
  std::string image =
      fmt::format(R"(<img alt="{}" src="data:image/{};base64,{}">)", as_markup(caption),
                  bytes.starts_with("\x89PNG") ? "png" : "jpeg", to_base64(bytes));
  draw(std::move(caption), std::move(image));
}

void Page::embed(std::string caption, std::string_view html) {
  has_script_ = true;
  std::string source;  // Unlike `as_markup`, this keeps the line ends that a script needs.
  for (const char letter : html) {
    source += letter == '"' ? "&quot;" : letter == '&' ? "&amp;" : std::string(1, letter);
  }
  std::string frame =
      fmt::format(R"(<iframe title="{}" sandbox="allow-scripts" srcdoc="{}"></iframe>)",
                  as_markup(caption), source);
  draw(std::move(caption), std::move(frame));
}

std::string Page::html(const Provenance& provenance) const {
  const auto write = Overloaded{
      [](const Paragraph& paragraph) {
        return fmt::format("<p>{}</p>\n", as_markup(paragraph.text));
      },
      [](const Heading& heading) { return fmt::format("<h2>{}</h2>\n", as_markup(heading.text)); },
      [](const Table& table) { return table_html(table); },
      [](const Commands& commands) {
        std::string html = "<pre>";
        for (const std::string& line : commands.lines) html += as_markup(line) + '\n';
        return html + "</pre>\n";
      },
      [](const Chart& chart) {
        return fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n",
                           as_markup(chart.caption), chart.svg);
      },
      [](const Details& details) {
        return fmt::format("<h2>{}</h2>\n", as_markup(details.heading));
      },
  };
  std::string body;
  for (const std::string& warning : warnings_) {
    body += fmt::format("<p class=\"note\">{}</p>\n", as_markup(warning));
  }
  for (const Block& block : blocks_) body += std::visit(write, block);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:{8}">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<header><p>{0}</p><h1>{2}</h1>
<p>{6} To repeat this:</p><pre>{7}</pre></header>
<main>
{3}</main>
<footer>Skerry {4}, rules {5}. Intervals cover the luck of the seeds, and nothing else.</footer>
</body>
</html>
)",
                     as_markup(title_), kStyleSheet, as_markup(answer_), body, kVersion,
                     kRulesVersion, as_markup(provenance.sentence()), as_markup(provenance.command),
                     has_script_ ? "; script-src 'unsafe-inline'" : "");
}

}  // namespace skerry
