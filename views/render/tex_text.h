#pragma once

#include <QString>

namespace rebond {

/// Plain text, with its subscript marks, as LaTeX that pdflatex prints as it is, whatever the font encoding
/// and the language. A character that it has no glyph for is printed as its code point.
QString toTexText(const QString& text);

}  // namespace rebond
