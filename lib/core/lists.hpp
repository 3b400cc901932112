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
  Lists(std::size_t key_count, const std::vector<std::pair<std::uint32_t, T>>& entries)
      : starts_(key_count + 2), items_(entries.size()) {
    for (const auto& entry : entries) ++starts_[entry.first + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& [key, value] : entries) items_[starts_[key + 1]++] = value;
    starts_.pop_back();
  }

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
