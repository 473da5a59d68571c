#pragma once

#include <variant>

#include "lessons/format/lesson_folder.h"
#include "lessons/format/passage.h"
#include "views/render/figure.h"

namespace rebond {

// What a handout, a deck or an exam says, in order, whatever it is then written as. Its text holds no live
// value.

struct Illustration {
  Subject subject;
  Figure figure;

  Artwork artwork() const { return artworkOf(subject, figure); }
};

struct Words {
  Passage text;
  Role role = Role::Ink;
};

struct Choice {
  Passage text;
  bool isTicked = false;
  Passage remark = {};
};

/// Dotted lines to write on.
struct Room {
  int lines = 0;
  std::optional<QString> unit = {};  ///< If they end with a place for a number.
};

/// Side by side on paper, and one after the other on a slide.
struct Panels {
  std::vector<Illustration> all;
  QString label = {};
};

struct Callout {
  QString label;
  Role role = Role::Muted;
  std::vector<std::variant<Words, Choice, Room>> parts = {};
};

using Piece = std::variant<Words, Callout, Panels>;
using PieceList = std::vector<Piece>;

/// In a deck, one slide.
struct Section {
  Passage heading;
  PieceList pieces = {};
  LessonFolder folder = {};  ///< Where its pictures are.
  int number = 0;            ///< Of the lesson's step.
};

/// It starts on a page of its own, and numbers its pages from 1.
struct Booklet {
  Passage heading;
  QString note = {};  ///< Under the title and at the foot of each page, such as "Answer copy".
  bool asksName = false;
  std::vector<Section> sections = {};

  QString footer() const { return plainTextOf(heading) + (note.isEmpty() ? QString() : " · " + note); }
};

struct HandoutText {
  Q_DECLARE_TR_FUNCTIONS(HandoutText)
};

/// The most that a figure takes of an A4 page, in centimetres.
inline constexpr QSizeF roomOnPaper{17.4, 8};

void forEachPassageOf(const Booklet& booklet, const std::function<void(const Passage&)>& visit);

}  // namespace rebond
