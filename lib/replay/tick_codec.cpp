#include "replay/tick_codec.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "replay/bytes.hpp"

namespace skerry {
namespace {

// 0, -1, 1, -2... become 0, 1, 2, 3..., so that a small error is a short number.
constexpr std::uint64_t zigzag(std::uint64_t error) { return error << 1 ^ (0 - (error >> 63)); }
constexpr std::uint64_t unzigzag(std::uint64_t size) { return size >> 1 ^ (0 - (size & 1)); }

// A narrow row counts for more, since the reader may have to add the columns that it lacks.
std::uint64_t cells_in(const StateSheet& sheet, std::uint64_t rows) {
  return std::min<std::uint64_t>(rows, kMostCells) *
         std::max<std::size_t>(sheet.columns.size(), 32);
}

template <class Series, class AnyTable>
std::vector<Series> list_series(AnyTable& table) {
  std::vector<Series> series;
  for (auto& sheet : table.sheets) {
    series.push_back({&sheet, nullptr});
    for (auto& column : sheet.columns) series.push_back({&sheet, &column});
  }
  return series;
}

}  // namespace

void TickEncoder::Errors::add(std::uint64_t error) {
  if (error == 0) {
    ++right_since;
    return;
  }
  append_varint(gaps, std::exchange(right_since, 0));
  append_varint(sizes, zigzag(error));
}

void TickEncoder::Series::add(std::span<const std::uint64_t> values) {
  last.resize(values.size());
  change.resize(values.size());
  for (std::size_t row = 0; row < values.size(); ++row) {
    const std::uint64_t moved = values[row] - std::exchange(last[row], values[row]);
    if_still.add(moved);
    if_moving.add(moved - std::exchange(change[row], moved));
  }
}

TickEncoder::TickEncoder(const StateTable& table) : series_(list_series<Series>(table)) {}

void TickEncoder::add_tick() {
  std::size_t cells = 0;
  for (Series& series : series_) {
    const std::uint64_t rows = series.sheet->rows;
    series.add(series.column == nullptr ? std::span(&rows, 1) : std::span(series.column->values));
    if (series.column == nullptr) cells += cells_in(*series.sheet, rows);
  }
  if (cells > kMostCells) {
    throw InputError(fmt::format("--record: a tick has {} values, and a replay holds at most {}",
                                 with_commas(cells), with_commas(kMostCells)));
  }
  ++ticks_;
}

std::size_t TickEncoder::bytes_in_block() const {
  std::size_t bytes = 0;
  for (const Series& series : series_) {
    bytes += std::min(series.if_still.bytes(), series.if_moving.bytes());
  }
  return bytes;
}

std::string TickEncoder::take_block() {
  std::string block;
  append_varint(block, std::exchange(ticks_, 0));
  for (Series& series : series_) {
    const bool is_moving = series.if_moving.bytes() < series.if_still.bytes();
    const Errors& errors = is_moving ? series.if_moving : series.if_still;
    append_varint(block, is_moving ? 1 : 0);
    for (const std::string* bytes : {&errors.gaps, &errors.sizes}) {
      append_varint(block, bytes->size());
      block += *bytes;
    }
    series.if_still = {};
    series.if_moving = {};
  }
  return block;
}

void TickDecoder::Series::take_gap() {
  right_for = gaps.empty() ? std::numeric_limits<std::uint64_t>::max() : take_varint(gaps);
}

void TickDecoder::Series::advance(std::span<std::uint64_t> values) {
  change.resize(values.size());
  if (!is_moving) std::ranges::fill(change, 0);
  std::size_t row = 0;
  while (right_for < values.size() - row) {
    row += right_for;
    change[row++] += unzigzag(take_varint(sizes));
    take_gap();
  }
  right_for -= values.size() - row;
  std::ranges::transform(values, change, values.begin(), std::plus());
}

TickDecoder::TickDecoder(StateTable& table) : series_(list_series<Series>(table)) {}

void TickDecoder::start_block(std::string block) {
  block_ = std::move(block);
  std::string_view rest = block_;
  ticks_left_ = take_varint(rest);
  for (Series& series : series_) {
    series.is_moving = take_varint(rest) != 0;
    series.gaps = take_bytes(rest, take_varint(rest));
    series.sizes = take_bytes(rest, take_varint(rest));
    series.take_gap();
  }
  require_sound(ticks_left_ > 0 && rest.empty(), "a block of ticks does not fit its columns");
}

void TickDecoder::next_tick() {
  std::size_t cells = 0;
  for (Series& series : series_) {
    if (series.column != nullptr) {
      series.advance(series.column->values);
      continue;
    }
    std::uint64_t rows = series.sheet->rows;
    series.advance({&rows, 1});
    cells += cells_in(*series.sheet, rows);
    require_sound(cells <= kMostCells, "a tick is too large");
    series.sheet->resize(rows);
  }
  --ticks_left_;
}

}  // namespace skerry
