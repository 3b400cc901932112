#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace skerry {

/// A list for each of the keys 0, 1, 2..., all in one array.
template <class T>
class Lists {
 public:
  Lists() = default;

  /// Groups the values by key, keeping their order.
  Lists(std::size_t key_count, const std::vector<std::pair<std::uint32_t, T>>& entries) {
    regroup(key_count, [&](auto add) {
      for (const auto& [key, value] : entries) add(key, value);
    });
  }

  /// The same without a list of entries. `produce(add)` runs twice, and calls `add(key, value)`.
  template <class Produce>
  void regroup(std::size_t key_count, Produce produce) {
    starts_.assign(key_count + 2, 0);
    produce([&](std::uint32_t key, const T& /*value*/) { ++starts_[key + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    produce([&](std::uint32_t key, const T& value) { items_[starts_[key + 1]++] = value; });
    starts_.pop_back();
  }

  void reserve(std::size_t key_count, std::size_t item_count) {
    starts_.reserve(key_count + 1);
    items_.reserve(item_count);
  }

  /// Every list, end to end.
  std::span<const T> all() const { return items_; }

  /// Adds the list of the next key.
  void push_back(std::span<const T> list) {
    items_.insert(items_.end(), list.begin(), list.end());
    starts_.push_back(static_cast<std::uint32_t>(items_.size()));
  }

  std::span<const T> operator[](std::size_t key) const {
    return {items_.data() + starts_[key], items_.data() + starts_[key + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<T> items_;
};

}  // namespace skerry
