// State tables, tick after tick, as blocks of bytes. Each value is guessed from its own past and
// only the error is kept, so whatever stands still or moves evenly costs nothing.
#pragma once

#include "replay/state_table.hpp"

namespace skerry {

/// Of all the sheets in one tick. It bounds the memory that a damaged file can ask for.
inline constexpr std::size_t kMostCells = 1 << 25;

/// The table must outlive an encoder or a decoder, which leave out any columns added later.
class TickEncoder {
 public:
  explicit TickEncoder(const StateTable& table);

  /// Adds the table as it is now. Throws InputError if it has too many cells.
  void add_tick();

  std::size_t bytes_in_block() const;
  std::string take_block();

 private:
  struct Errors {
    std::string gaps;  ///< How many guesses were right before each that was not.
    std::string sizes;
    std::uint64_t right_since = 0;

    void add(std::uint64_t error);
    std::size_t bytes() const { return gaps.size() + sizes.size(); }
  };

  /// One column, or a sheet's count of rows. It tries both ways of guessing, and keeps the better.
  struct Series {
    const StateSheet* sheet = nullptr;
    const StateColumn* column = nullptr;
    std::vector<std::uint64_t> last = {};
    std::vector<std::uint64_t> change = {};
    Errors if_still = {};
    Errors if_moving = {};

    void add(std::span<const std::uint64_t> values);
  };

  std::vector<Series> series_;
  std::size_t ticks_ = 0;
};

/// Every method throws Damage if the bytes make no sense.
class TickDecoder {
 public:
  explicit TickDecoder(StateTable& table);
  TickDecoder(const TickDecoder&) = delete;
  TickDecoder& operator=(const TickDecoder&) = delete;

  bool needs_block() const { return ticks_left_ == 0; }
  void start_block(std::string block);

  /// Moves the table on by one tick.
  void next_tick();

 private:
  struct Series {
    StateSheet* sheet = nullptr;
    StateColumn* column = nullptr;
    std::vector<std::uint64_t> change = {};
    bool is_moving = false;
    std::string_view gaps = {};
    std::string_view sizes = {};
    std::uint64_t right_for = 0;

    void take_gap();
    void advance(std::span<std::uint64_t> values);
  };

  std::vector<Series> series_;
  std::string block_;
  std::uint64_t ticks_left_ = 0;
};

}  // namespace skerry
