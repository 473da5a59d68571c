#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace rebond {

/// Keeps the order within both groups. Clang finds fault with libstdc++ 12's own stable_partition.
template <class Item, class Test, class Projection = std::identity>
void putFirst(std::vector<Item>& items, const Test& test, const Projection& projection = {}) {
  std::vector<Item> first;
  std::vector<Item> rest;
  for (Item& item : items)
    (test(std::invoke(projection, item)) ? first : rest).push_back(std::move(item));
  std::ranges::move(rest, std::back_inserter(first));
  items = std::move(first);
}

}  // namespace rebond
