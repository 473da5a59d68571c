#pragma once

#include <QStringList>

#include "views/figure/tone.h"

namespace rebond {

/// What a lab declares about a piece of a frame, so that it can be withheld.
struct Tag {
  bool isAnswer = false;    ///< It gives the outcome away.
  QStringList series = {};  ///< The ids of those that it belongs to. It goes if any of them is left off.
  bool operator==(const Tag&) const = default;
};

template <class Content>
struct Tagged {
  Tagged(Content given, Tag declared = {}) : content(std::move(given)), tag(std::move(declared)) {}

  Content content;
  Tag tag;
};

struct Phrase {
  QString text;
  Tone tone = Role::Ink;
  Tag tag = {};
  bool operator==(const Phrase&) const = default;
};

/// The identity of a series, which is the same in the picture and in every chart.
struct SeriesName {
  QString id;  ///< The same in every language. Those such as exact/1 and exact/2 also answer to exact.
  QString text;
  Tone tone;
  bool isGiven = false;  ///< It is what a student works from, so their figure keeps it.
  bool operator==(const SeriesName&) const = default;

  operator Phrase() const { return {text, tone}; }
  Tag tag() const { return {.series = {id}}; }
  /// A sentence that goes with the series.
  Phrase note(const QString& sentence) const { return {sentence, tone, tag()}; }
};

}  // namespace rebond
