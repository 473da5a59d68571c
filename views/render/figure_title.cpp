#include "views/render/figure_title.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/format/insets.h"
#include "lessons/text/input_error.h"
#include "views/render/plain_text.h"
#include "views/render/rich_text.h"
#include "views/render/tex_passage.h"
#include "views/render/tex_text.h"
#include "views/render/tikz_device.h"

namespace rebond {
namespace {

/// Words and formulas, with no other Markdown.
Passage wordsAndFormulas(const QString& title) {
  const MarkedText marked({' ' + title}, {});
  Passage words = marked.expanded(marked.markdown().trimmed(), 1);
  for (Node& node : words) {
    node = node.isFormula() ? Node{Node::Kind::Formula, 1, node.text}
                            : plainPassage(plainTextOf({node}).replace("\\$", "$")).front();
  }
  return words;
}

double paintWithFormulas(QPainter* painter, const QRectF& box, const Passage& words, const QFont& font,
                         const Theme& theme) {
  FormulaCache formulas;
  QString tex;
  for (const Node& node : words) {
    if (const QString error =
            node.isFormula() ? formulas.await(formulaOf(node), ignoreProgress).error : QString();
        !error.isEmpty())
      throw InputError(
          QCoreApplication::translate("CheckText", "Bad TeX in %1: %2").arg(quoted(node.text), error));
    tex += node.isFormula() ? TexPassage{formulas, {}}.words({&node, 1}) : toTexText(node.text);
  }
  RichText text(words, {theme, {}, &formulas}, font, theme.textColour());
  const double height = text.heightAt(box.width());
  if (TikzDevice* tikz = painter ? TikzDevice::of(*painter) : nullptr)
    tikz->writeTex({box.center().x(), box.top() + height / 2}, Qt::AlignHCenter, tex, font,
                   theme.textColour());
  else if (painter)
    text.paint(*painter, box.topLeft() + QPointF((box.width() - text.usedWidth()) / 2, 0));
  return height;
}

}  // namespace

double paintTitle(QPainter* painter, const QRectF& room, const Figure& figure, const QFont& font,
                  const Theme& theme) {
  if (figure.title.isEmpty())
    return 0;
  QRectF box = room.adjusted(theme.em(0.6), theme.em(0.5), -theme.em(0.6), 0);
  if (const Passage words = figure.readsFormulas ? wordsAndFormulas(figure.title) : Passage();
      std::ranges::any_of(words, &Node::isFormula))
    return paintWithFormulas(painter, box, words, font, theme) + theme.em(0.5);
  const double line = 1.25 * font.pixelSize();
  const QString lines =
      wrapped(figure.title, font, box.width(), std::max(1, static_cast<int>(0.3 * room.height() / line)));
  box.setHeight(line * static_cast<double>(lines.count('\n') + 1));
  if (painter)
    paintText(*painter, box, Qt::AlignHCenter, lines, font, theme.textColour());
  return box.height() + theme.em(0.5);
}

QString withPlainFormulas(const QString& label) {
  static const QRegularExpression subscript(R"(_\{?(\w)\}?)");
  QString plain;
  for (const Node& node : wordsAndFormulas(label))
    plain += node.isFormula() ? plainTextOfTex(node.text).replace(subscript, subscriptMark + QString("\\1"))
                              : node.text;
  return plain;
}

}  // namespace rebond
