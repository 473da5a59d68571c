#pragma once

#include <optional>

#include "lessons/text/language.h"
#include "views/figure/frame.h"
#include "views/figure/withholding.h"
#include "views/render/artwork.h"

namespace rebond {

enum class LegendPlace : std::uint8_t { Above, Below, None };

/// How a moment of a lab is set on a page.
struct Figure {
  QStringList views{"scene"};  ///< One picture at most, and any charts.
  QSizeF centimetres{16, 10};
  int dpi = 300;
  QString theme = "light";
  std::optional<Framing> framing = {};  ///< Of the picture. Without it, everything shows.
  std::optional<Language> language = {};

  QString title = {};
  QString xLabel = {};
  QStringList yLabels = {};  ///< One for each chart, or for the picture alone. An empty one keeps the lab's.
  std::optional<Interval> xRange = {};
  std::vector<std::optional<Interval>> yRanges = {};
  LegendPlace legend = LegendPlace::Above;
  Withholding withholding = {};  ///< Without the answers, the grid is strong enough to draw on.
  bool readsFormulas = false;    ///< In its title, between dollars.
  bool statesParameters = false;
  bool isTransparent = false;
  std::optional<double> metresPerCentimetre = {};
  bool hasFineGrid = false;
  bool mayGrow = false;  ///< No size was asked for, so a table may enlarge the page.
};

/// What a figure shows.
struct Subject {
  std::optional<Drawing> drawing;
  std::vector<Chart> charts;
  Arrangement arrangement = Arrangement::SceneAbove;
  QString caption;
  QString parameters = {};  ///< As a line of text.
  bool showsCaption = false;
  int captionLines = 1;  ///< The room that it takes at least.
  bool showsCursor = false;
  std::optional<Table> table = {};  ///< In the place of a picture.
};

/// Type of about 9.5 pt on a figure for a page, never under 8 pt, and larger on a slide or a poster.
Theme themeFor(const Figure& figure);
/// Throws InputError if the picture does not fit at the figure's scale.
void paintFigure(Canvas& canvas, const QRectF& page, const Subject& subject, const Figure& figure,
                 const Theme& theme);
Artwork artworkOf(Subject subject, const Figure& figure);
int captionLinesOf(const QString& caption, double width, const Theme& theme);

}  // namespace rebond
