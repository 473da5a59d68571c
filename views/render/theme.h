#pragma once

#include <array>
#include <optional>

#include <QColor>
#include <QFont>
#include <QPen>

#include "views/figure/drawing.h"

namespace rebond {

enum class TextSize : std::uint8_t { Small, Normal, Large, Title };

/// Maps meanings to colours, widths and dashes. Sizes are in pixels at 96 to the inch.
struct Theme {
  struct Colours {
    QColor line;
    QColor text;  ///< Deeper than the line, to be read as letters.
    bool operator==(const Colours&) const = default;
  };

  QString id;
  QColor page;
  QColor panel;
  QColor border;
  QColor grid;

  QColor accent;
  QColor onAccent;
  QColor runningLine;
  std::array<Colours, Tone::count> tones;
  double textPixels = 15;
  double linePixels = 2;
  /// For files. Inter's contextual forms of brackets and signs would be lost to a reader of the PDF's text.
  bool hasPlainLetters = false;
  std::optional<QColor> fineGrid = {};  ///< Between the graduations, for a figure that is plotted on by hand.
  bool operator==(const Theme&) const = default;

  QColor colour(Tone tone) const { return tones.at(tone.index()).line; }
  QColor textColour(Tone tone = Role::Ink) const { return tones.at(tone.index()).text; }
  /// A colour thinned with the page: opaque, so that it prints as it shows.
  QColor wash(const QColor& colour, double strength) const;
  QPen pen(const Style& style) const;
  QBrush brush(const Style& style) const;
  QFont font(TextSize size = TextSize::Normal, QFont::Weight weight = QFont::Normal) const;
  QFont codeFont(int pixels) const;
  /// A length that grows with the text.
  int em(double multiple) const { return qRound(multiple * textPixels); }
  Theme forFiles() const;
  /// Text and lines, larger or smaller together.
  Theme scaled(double factor) const;
};

QStringList themeIds();
QString themeTitle(const QString& id);
/// Throws InputError for an unknown id.
Theme themeNamed(const QString& id);

}  // namespace rebond
