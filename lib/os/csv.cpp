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
              const std::function<void(int, const std::vector<std::string>&)>& take) {
  struct State {
    decltype(take) take_row;
    std::vector<std::string> cells = {};
    int row = 0;
    int last_end = 0;
    std::exception_ptr failure = nullptr;  // It must not pass through C.
  } state{take};
  const auto on_cell = [](void* cell, std::size_t size, void* context) {
    static_cast<State*>(context)->cells.emplace_back(static_cast<const char*>(cell), size);
  };
  const auto on_row = [](int end, void* context) {
    auto& [take_row, cells, row, last_end, failure] = *static_cast<State*>(context);
    if (std::exchange(last_end, end) == '\r' && end == '\n' && cells.empty()) return;
    try {
      if (!failure) take_row(++row, cells);
    } catch (...) {
      failure = std::current_exception();
    }
    cells.clear();
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &state);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool is_whole = csv_fini(&parser, on_cell, on_row, &state) == 0;
  csv_free(&parser);
  if (state.failure) std::rethrow_exception(state.failure);
  if (!is_whole) {
    throw InputError("a quote in row " + std::to_string(state.row + 1) + " is never closed");
  }
}

}  // namespace skerry
