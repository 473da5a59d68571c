#include "app/handout/column.h"

#include "model/core/overloaded.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

constexpr double cardIndent = 1;  // in em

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

void append(Strips& strips, Strips more, double gap) {
  if (!more.empty())
    more.front().gapAbove = gap;
  strips.insert(strips.end(), more.begin(), more.end());
}

Strip Column::heading(const Passage& text, TextSize size) const {
  const auto rich =
      std::make_shared<RichText>(text, context, context.theme.font(size, QFont::Bold), context.theme.accent);
  return {rich->heightAt(width), [=](Canvas& canvas, QPointF at) { rich->paint(canvas.painter(), at); }, 0,
          true};
}

Strips Column::passage(const Passage& text, double indent, Role role) const {
  if (text.empty())
    return {};
  const auto rich =
      std::make_shared<RichText>(text, context, context.theme.font(), context.theme.textColour(role));
  const double height = rich->heightAt(width - indent);
  const double longestWhole = text.back().kind == Node::Kind::Code ? 520 : 300;  // pixels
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

Strip Column::blank(const QString& before, const QString& after, double indent, double share) const {
  constexpr double height = 0.8 * pixelsPerCentimetre;
  return {height,
          [=, theme = context.theme, right = indent + share * (width - indent)](Canvas& canvas, QPointF at) {
            QPainter& painter = canvas.painter();
            const double left =
                indent + (before.isEmpty() ? 0 : textSize(before, theme.font()).width() + theme.em(0.5));
            const QRectF line(at + QPointF(indent, height - theme.em(1.3)), QSizeF(0, theme.em(1.3)));
            paintText(painter, line, Qt::AlignLeft, before, theme.font(), theme.textColour());
            paintText(painter, line.translated(right - indent + theme.em(0.5), 0), Qt::AlignLeft, after,
                      theme.font(), theme.textColour());
            painter.setPen(QPen(theme.colour(Role::Muted), 0.6, Qt::DotLine));
            painter.drawLine(at + QPointF(left, height - 1), at + QPointF(right, height - 1));
          }};
}

Strips Column::room(const Room& left) const {
  const double indent = context.theme.em(cardIndent);
  Strips strips(left.lines, blank({}, {}, indent, 1));
  if (left.unit)
    strips.push_back(blank(HandoutText::tr("Answer:"), *left.unit, indent, 0.4));
  return strips;
}

Strips Column::choice(const Choice& offered) const {
  const Theme& theme = context.theme;
  Strips lines = passage(offered.text, theme.em(cardIndent + 1.5));
  if (lines.empty())
    return {};
  lines.front().paint = [=, text = lines.front().paint, isTicked = offered.isTicked](Canvas& canvas,
                                                                                     QPointF at) {
    paintCheckBox(canvas.painter(),
                  {at + QPointF(theme.em(cardIndent), theme.em(0.22)), QSizeF(theme.em(0.8), theme.em(0.8))},
                  isTicked, theme);
    text(canvas, at);
  };
  append(lines, passage(offered.remark, theme.em(cardIndent + 1.5), Role::Muted), theme.em(0.1));
  return lines;
}

Strips Column::callout(const Callout& shown) const {
  constexpr double longestWhole = 330;  // pixels
  const Theme theme = context.theme;
  const double indent = theme.em(cardIndent);
  Strips strips;
  if (!shown.label.isEmpty())
    strips.push_back(
        {1.0 * theme.em(1.3), [=, label = shown.label, role = shown.role](Canvas& canvas, QPointF at) {
           paintText(canvas.painter(), {at + QPointF(indent, 0), QSizeF(0, theme.em(1.3))}, Qt::AlignLeft,
                     label, theme.font(TextSize::Small, QFont::Bold), theme.textColour(role));
         }});
  for (const auto& part : shown.parts) {
    append(strips,
           std::visit(Overloaded{[&](const Words& words) { return passage(words.text, indent, words.role); },
                                 [&](const Choice& offered) { return choice(offered); },
                                 [&](const Room& left) { return room(left); }},
                      part),
           theme.em(std::holds_alternative<Words>(part) && strips.size() > 1 ? 0.4 : 0.2));
  }
  const bool staysWhole = heightOf(strips) <= longestWhole;
  for (Strip& strip : strips) {
    strip.keepsWithNext = &strip != &strips.back() && (staysWhole || &strip == strips.data());
    strip.paint = [=, role = shown.role, inner = strip,
                   above = &strip == strips.data() ? 0 : strip.gapAbove + 0.5](Canvas& canvas, QPointF at) {
      canvas.painter().fillRect(QRectF(at.x(), at.y() - above, 1.4 * theme.linePixels, inner.height + above),
                                theme.colour(role));
      inner.paint(canvas, at);
    };
  }
  return strips;
}

Strips Column::panels(const Panels& shown) const {
  Strips strips = passage(shown.label.isEmpty() ? Passage() : plainPassage(shown.label), 0, Role::Muted);
  for (Strip& label : strips)
    label.keepsWithNext = true;
  const QSizeF size = shown.all.front().figure.centimetres * pixelsPerCentimetre;
  const auto across = static_cast<std::size_t>(std::max(1.0, width / size.width()));
  for (std::span rest(shown.all); !rest.empty(); rest = rest.subspan(std::min(across, rest.size()))) {
    const std::span row = rest.first(std::min(across, rest.size()));
    const auto atHeight = [=, panels = std::vector(row.begin(), row.end()), full = width](double height) {
      return Strip{height, [=](Canvas& canvas, QPointF at) {
                     const double each = full / static_cast<double>(panels.size());
                     for (const Illustration& panel : panels) {
                       const QPointF corner = at + QPointF((each - size.width()) / 2, 0);
                       paintFigure(canvas, {corner.toPoint(), QSizeF(size.width(), std::floor(height))},
                                   panel.subject, panel.figure, themeFor(panel.figure));
                       at.rx() += each;
                     }
                   }};
    };
    Strip strip = atHeight(size.height());
    strip.atHeight = atHeight;
    append(strips, {strip}, context.theme.em(0.2));
  }
  return strips;
}

Strips Column::pieces(std::span<const Piece> all) const {
  Strips strips;
  for (const Piece& piece : all) {
    // A few lines go over the page with the figure that they speak of.
    if (constexpr double fewLines = 130;
        std::holds_alternative<Panels>(piece) && heightOf(strips) <= fewLines) {
      for (Strip& strip : strips)
        strip.keepsWithNext = true;
    }
    if (std::holds_alternative<Callout>(piece) && !strips.empty() && strips.back().atHeight)
      strips.back().keepsWithNext = true;  // and so does a figure with its question
    append(strips,
           std::visit(Overloaded{[&](const Words& words) { return passage(words.text, 0, words.role); },
                                 [&](const Callout& shown) { return callout(shown); },
                                 [&](const Panels& shown) { return panels(shown); }},
                      piece),
           context.theme.em(0.7));
  }
  return strips;
}

}  // namespace rebond
