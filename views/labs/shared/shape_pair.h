#pragma once

#include "model/collision/contact.h"
#include "model/scene/scene.h"
#include "views/figure/frame.h"

namespace rebond {

/// The first two bodies of a scene, which most detection labs are about.
struct ShapePair {
  struct Member {
    Phrase name;
    Outline outline;
    Convex hull;
    std::vector<Convex> pieces;
  };

  explicit ShapePair(Scene shown);

  bool isConcave() const { return a.pieces.size() > 1 || b.pieces.size() > 1; }
  double tolerance() const { return touchTolerance(a.hull, b.hull); }
  /// A length with as many decimals as suit the pair's size. Never "0.00" for what is not 0.
  QString number(double metres) const;
  QString metres(double value) const;
  QString pointText(Vec2 point) const;

  Scene scene;
  Member a;
  Member b;
  Verdict verdict;  ///< The true one, also for concave shapes.
  Vec2 centre;
  double radius = 0;  ///< Of a disc about `centre` that holds both shapes.
  int decimals = 2;
};

/// Gives every body its tone, and draws those after the first two, faintly.
void drawSpareBodies(const Scene& scene, Frame& frame);
/// Both shapes with their names, in view together with their handles.
void drawPair(const ShapePair& pair, Frame& frame);
/// The second shape where the push would leave it.
void drawPushOut(Drawing& drawing, const Outline& second, const Push& push, const QString& text);

NamedValue verdictValue(const char* id, Verdict verdict);
/// `contact`, `apart`, `touching` and `overlapping`.
std::vector<NamedValue> verdictValues(Verdict verdict);
/// As `rebond eval` prints it: the verdict, and on overlap the push.
QJsonObject contactToJson(const Contact& contact);

}  // namespace rebond
