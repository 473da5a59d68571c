#pragma once

#include "views/figure/primitive.h"
#include "views/figure/tag.h"

namespace rebond {

using Item = Tagged<Primitive>;
using Items = std::vector<Item>;

/// A picture. Whatever is added to it is a given, unless an AsAnswer or an InSeries is alive.
struct Drawing {
  Items items;
  std::vector<Tagged<Vec2>> focus;    ///< Points that the camera keeps in view.
  std::vector<Tagged<Label>> margin;  ///< Labels at the edge of the focus, for which the camera leaves room.
  double turn = 0;                    ///< Of the whole picture on the page, in radians anticlockwise.
  bool toScale = true;                ///< False for lanes, where only the graduated direction is a length.
  bool isProjection = false;  ///< Of a space of three dimensions: its coordinates are not the scene's.
  bool hasGrid = true;
  bool isSquared = false;               ///< Graduated like squared paper, on which coordinates can be read.
  bool isForRuler = false;              ///< It is exported at a round scale, which the figure states.
  std::optional<double> speedPerMetre;  ///< Of its velocity arrows, which such a figure states too.
  QString heightChart;          ///< The view of a chart of the same y, whose scale it takes when beside it.
  bool followsSubject = false;  ///< The focus travels, so an animation must not hold it still.

  QString xTitle;  ///< A titled direction is graduated. With neither, a bar gives the scale.
  QString yTitle;
  std::vector<SeriesName> series;  ///< All that its items belong to.
  std::vector<SeriesName> legend;
  Phrase badge;          ///< The verdict, in a corner.
  QString roomForBadge;  ///< In a sequence, the longest that any step has.
  Tag tagInForce;

  void add(Primitive primitive) { items.emplace_back(std::move(primitive), tagInForce); }
  void keepInView(Vec2 point) { focus.emplace_back(point, tagInForce); }
  void makeRoomFor(const Label& label) { margin.emplace_back(label, tagInForce); }
  void setBadge(const Phrase& phrase) { badge = {phrase.text, phrase.tone, tagInForce}; }
  /// A label for which the camera makes room.
  void addInView(const Label& label);
  void frame(const Bounds& bounds);
  bool isGraduated() const { return !xTitle.isEmpty() || !yTitle.isEmpty(); }
};

/// Puts a drawing's tag back as it was, when it goes.
class TagScope {
 public:
  TagScope(const TagScope&) = delete;
  TagScope& operator=(const TagScope&) = delete;
  ~TagScope() { drawing_.tagInForce = before_; }

 protected:
  explicit TagScope(Drawing& drawing) : drawing_(drawing), before_(drawing.tagInForce) {}

 private:
  Drawing& drawing_;
  Tag before_;
};

/// While it lives, all that is added to the drawing gives the outcome away.
struct AsAnswer : TagScope {
  explicit AsAnswer(Drawing& drawing);
};

/// While it lives, all that is added to the drawing belongs to a series.
struct InSeries : TagScope {
  InSeries(Drawing& drawing, const SeriesName& name);
};

}  // namespace rebond
