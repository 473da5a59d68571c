#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rebond {

using Choices = std::vector<std::string>;
using Value = std::variant<bool, double, std::string, Choices>;
using Parameters = std::map<std::string, Value, std::less<>>;

/// Names a parameter together with its type. A lab has one constant for each, so that a misspelt id or a
/// value of the wrong type fails to compile.
template <class Type>
struct Key {
  using Stored = Type;

  constexpr Key() = default;
  /// The text must outlive the key.
  constexpr explicit Key(std::string_view text) : id(text) {}
  bool operator==(const Key&) const = default;

  /// An entry of Parameters.
  Parameters::value_type is(Stored value) const { return {std::string(id), std::move(value)}; }

  std::string_view id;
};

using SwitchKey = Key<bool>;
using NumberKey = Key<double>;
using ListKey = Key<Choices>;
struct ChoiceKey : Key<std::string> {
  using Key::Key;
};
struct FormulaKey : Key<std::string> {
  using Key::Key;
};

struct PointKey {
  NumberKey x;
  NumberKey y;
};

Choices idsOf(const auto&... keys) {
  return {std::string(keys.id)...};
}

}  // namespace rebond
