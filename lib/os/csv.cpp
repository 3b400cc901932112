#include "os/csv.hpp"

#include <csv.h>

#include <exception>
#include <utility>

#include "core/errors.hpp"

namespace skerry {

std::string csv_text(std::string_view text) {
  const std::string_view guard = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos) {
    return std::string(guard).append(text);
  }
  std::string cell = "\"";
  cell += guard;
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

void read_csv(std::string_view text, char separator,
              const std::function<void(const CsvRow&)>& take) {
  struct State {
    decltype(take) take_row;
    const char* cell_start;
    const char* at = cell_start;
    CsvRow row = {};
    int last_end = 0;
    std::exception_ptr failure = nullptr;  // It must not pass through C.
  } state{take, text.data()};
  const auto on_cell = [](void* cell, std::size_t size, void* context) {
    auto& [take_row, cell_start, at, row, last_end, failure] = *static_cast<State*>(context);
    row.cells.emplace_back(static_cast<const char*>(cell), size);
    row.sources.emplace_back(cell_start, at);
    cell_start = at + 1;
  };
  const auto on_row = [](int end, void* context) {
    auto& [take_row, cell_start, at, row, last_end, failure] = *static_cast<State*>(context);
    cell_start = at + 1;
    if (std::exchange(last_end, end) == '\r' && end == '\n' && row.cells.empty()) return;
    ++row.number;
    try {
      take_row(row);
    } catch (...) {
      failure = std::current_exception();
    }
    row.cells.clear();
    row.sources.clear();
  };

  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  // A byte at a time, since libcsv does not say where a cell ends.
  for (; state.at != text.data() + text.size() && !state.failure; ++state.at) {
    csv_parse(&parser, state.at, 1, on_cell, on_row, &state);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool is_whole = state.failure || csv_fini(&parser, on_cell, on_row, &state) == 0;
  csv_free(&parser);
  if (state.failure) std::rethrow_exception(state.failure);
  if (!is_whole) {
    throw InputError("a quote in row " + std::to_string(state.row.number + 1) + " is never closed");
  }
}

}  // namespace skerry
