#include "app/handout/step_column.h"

#include <QCoreApplication>

#include "model/core/overloaded.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

struct ColumnText {
  Q_DECLARE_TR_FUNCTIONS(ColumnText)
};

constexpr double cardIndent = 1;  // in em

void append(Strips& strips, Strips more, double gap) {
  if (!more.empty())
    more.front().gapAbove = gap;
  strips.insert(strips.end(), more.begin(), more.end());
}

void paintCheckBox(QPainter& painter, const QRectF& box, bool isTicked, const Theme& theme) {
  painter.setPen(QPen(theme.textColour(), 0.45 * theme.linePixels));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(box);
  painter.setPen(
      QPen(theme.textColour(Role::Gap), 1.2 * theme.linePixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const auto at = [&](double x, double y) { return box.topLeft() + box.width() * QPointF(x, y); };
  if (isTicked)
    painter.drawPolyline(QPolygonF{at(0.15, 0.5), at(0.45, 0.82), at(1.1, -0.05)});
}

}  // namespace

Strip StepColumn::heading(const Passage& text, TextSize size) const {
  const auto rich =
      std::make_shared<RichText>(text, context, context.theme.font(size, QFont::Bold), context.theme.accent);
  rich->setValues(values);
  return {rich->heightAt(width), [=](Canvas& canvas, QPointF at) { rich->paint(canvas.painter(), at); }, 0,
          true};
}

Strips StepColumn::passage(const Passage& text, double indent, Role role) const {
  if (text.empty())
    return {};
  const auto rich =
      std::make_shared<RichText>(text, context, context.theme.font(), context.theme.textColour(role));
  rich->setValues(values);
  const double height = rich->heightAt(width - indent);
  constexpr double longestWhole = 300;  // pixels
  const std::vector<double> cuts = height <= longestWhole ? std::vector{height} : rich->lineBottoms();
  Strips strips;
  double top = 0;
  for (const double bottom : cuts) {
    if (bottom - top < longestWhole / 4 && bottom < cuts.back())
      continue;
    strips.push_back({bottom - top, [=](Canvas& canvas, QPointF at) {
                        rich->paint(canvas.painter(), at + QPointF(indent, -top),
                                    cuts.size() > 1 ? Interval{top, bottom} : Interval{});
                      }});
    top = bottom;
  }
  return strips;
}

Strips StepColumn::card(const QString& label, Role role, Strips content, bool isToAnswer) const {
  const Theme theme = context.theme;
  const double indent = theme.em(cardIndent);
  Strips strips;
  if (!label.isEmpty())
    strips.push_back({1.0 * theme.em(1.3), [=](Canvas& canvas, QPointF at) {
                        paintText(canvas.painter(), {at + QPointF(indent, 0), QSizeF(0, theme.em(1.3))},
                                  Qt::AlignLeft, label, theme.font(TextSize::Small, QFont::Bold),
                                  theme.textColour(role));
                      }});
  append(strips, std::move(content), theme.em(0.15));
  for (int i = 0; isToAnswer && !showsAnswers && i < linesToAnswer; ++i) {
    const double height = 0.8 * pixelsPerCentimetre;
    strips.push_back({height, [=, right = width](Canvas& canvas, QPointF at) {
                        canvas.painter().setPen(QPen(theme.colour(Role::Muted), 0.6, Qt::DotLine));
                        canvas.painter().drawLine(at + QPointF(indent, height - 1),
                                                  at + QPointF(right, height - 1));
                      }});
  }
  for (Strip& strip : strips) {
    strip.keepsWithNext = &strip != &strips.back();
    strip.paint = [=, inner = strip, above = &strip == strips.data() ? 0 : strip.gapAbove + 0.5](
                      Canvas& canvas, QPointF at) {
      canvas.painter().fillRect(QRectF(at.x(), at.y() - above, 1.4 * theme.linePixels, inner.height + above),
                                theme.colour(role));
      inner.paint(canvas, at);
    };
  }
  return strips;
}

Strips StepColumn::question(const Question& asked) const {
  const Theme theme = context.theme;
  Strips strips = passage(asked.prompt, theme.em(cardIndent));
  for (const Question::Answer& answer : asked.answers) {
    Strips lines = passage(answer.text, theme.em(cardIndent + 1.5));
    if (lines.empty())
      continue;
    lines.front().paint = [=, text = lines.front().paint, isTicked = showsAnswers && answer.isRight](
                              Canvas& canvas, QPointF at) {
      paintCheckBox(
          canvas.painter(),
          {at + QPointF(theme.em(cardIndent), theme.em(0.22)), QSizeF(theme.em(0.8), theme.em(0.8))},
          isTicked, theme);
      text(canvas, at);
    };
    append(strips, std::move(lines), theme.em(0.25));
    if (showsAnswers && !isSlide)
      append(strips, passage(answer.feedback, theme.em(cardIndent + 1.5), Role::Muted), theme.em(0.1));
  }
  if (showsAnswers)
    append(strips, passage(asked.explanation, theme.em(cardIndent), Role::Gap), theme.em(0.4));
  return card(asked.answers.empty() ? ColumnText::tr("Question") : ColumnText::tr("Predict"), Role::ShapeA,
              std::move(strips), true);
}

Strips StepColumn::aside(const Aside& aside, bool isChallenge) const {
  const double indent = context.theme.em(cardIndent);
  switch (aside.kind) {
    case Aside::Kind::Plain:
      return card(isChallenge ? ColumnText::tr("Your turn") : QString(),
                  isChallenge ? Role::ShapeB : Role::Muted, passage(aside.text, indent), isChallenge);
    case Aside::Kind::Teacher:
      return showsAnswers && !isSlide
                 ? card(ColumnText::tr("For the teacher"), Role::Muted, passage(aside.text, indent), false)
                 : Strips();
    case Aside::Kind::Screen: return isSlide ? passage(aside.text) : Strips();
    case Aside::Kind::More: return {};  // it comes after the figure, since it may tell an answer
    case Aside::Kind::Paper: break;
  }
  return isSlide ? Strips() : passage(aside.text);
}

Strips StepColumn::body(const StepText& step, bool hasGoal) const {
  const Theme& theme = context.theme;
  const Aside* challenge = hasGoal ? step.lastAside() : nullptr;
  Strips strips;
  for (const Block& block : step.blocks) {
    append(strips,
           std::visit(Overloaded{[&](const Passage& plain) { return passage(plain); },
                                 [&](const Question& asked) { return question(asked); },
                                 [&](const Aside& quoted) { return aside(quoted, &quoted == challenge); }},
                      block),
           theme.em(0.7));
  }
  return strips;
}

}  // namespace rebond
