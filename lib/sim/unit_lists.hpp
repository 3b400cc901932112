#pragma once

#include <vector>

#include "sim/unit.hpp"

namespace skerry {

/// A list for each unit, all in one array, so that a fork copies it in one piece and a unit with
/// nothing costs nothing. A `Row` has a `unit` and a `next`. Rows are reused, and never removed.
template <class Row>
class UnitLists {
 public:
  /// Good until a row is added.
  template <class Visited>
  struct Range {
    Visited* rows;
    std::uint32_t index;

    Range begin() const { return *this; }
    Range end() const { return {rows, kNone}; }
    Visited& operator*() const { return rows[index]; }
    void operator++() { index = rows[index].next; }
    bool operator!=(const Range& other) const { return index != other.index; }
  };

  Range<Row> of(UnitId id) { return {rows.data(), first_of(id)}; }
  Range<const Row> of(UnitId id) const { return {rows.data(), first_of(id)}; }
  bool has_any(UnitId id) const { return first_of(id) != kNone; }

  /// The first of a unit's rows that `is_wanted`; or else a new one, at the end of its list.
  template <class IsWanted>
  Row& find_or_add(UnitId id, IsWanted is_wanted) {
    for (Row& row : of(id)) {
      if (is_wanted(row)) return row;
    }
    if (firsts_.size() <= id) firsts_.resize(id + 1, kNone);
    link_to(id, kNone) = static_cast<std::uint32_t>(rows.size());
    rows.emplace_back().unit = id;
    return rows.back();
  }

  void move_to_back(Row& row) {
    const auto index = static_cast<std::uint32_t>(&row - rows.data());
    link_to(row.unit, index) = row.next;
    row.next = kNone;
    link_to(row.unit, kNone) = index;
  }

  void clear() {
    rows.clear();
    firsts_.clear();
  }

  std::vector<Row> rows;

 private:
  std::uint32_t first_of(UnitId id) const { return id < firsts_.size() ? firsts_[id] : kNone; }

  std::uint32_t& link_to(UnitId id, std::uint32_t index) {
    std::uint32_t* link = &firsts_[id];
    while (*link != index) link = &rows[*link].next;
    return *link;
  }

  std::vector<std::uint32_t> firsts_;
};

}  // namespace skerry
