#include "views/render/table_painter.h"

#include <QCoreApplication>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "views/render/artwork.h"
#include "views/render/plain_text.h"
#include "views/render/stroking.h"

namespace rebond {
namespace {

// In ems.
constexpr Interval rowHeights{1.3, 2.4};
constexpr double leastCellWidth = 4.2;
constexpr double firstCellShare = 0.5;  // of the others' width
constexpr double headerHeight = 2.8;
constexpr double titleHeight = 1.8;
constexpr double tableGap = 0.6;

double leastBlockWidth(const Table& table, const Theme& theme) {
  double cellWidth = theme.em(leastCellWidth);
  for (const Table::Row& row : table.rows) {
    for (const Phrase& cell : row.cells)
      cellWidth =
          std::max(cellWidth, textSize(cell.text, theme.font(TextSize::Small)).width() + theme.em(0.8));
  }
  return cellWidth * (static_cast<double>(table.headers.size()) - 1 + firstCellShare);
}

void paintBlock(QPainter& painter, QRectF box, const Table& table, std::span<const Table::Row> rows,
                double rowHeight, const Theme& theme) {
  const auto columns = static_cast<double>(table.headers.size());
  const double width = box.width() / (columns - 1 + firstCellShare);
  const double top = box.top() + theme.em(headerHeight);
  box.setBottom(top + rowHeight * static_cast<double>(rows.size()));
  const auto leftOf = [&](std::size_t column) {
    return box.left() + (column == 0 ? 0 : (static_cast<double>(column) - 1 + firstCellShare) * width);
  };
  const QPen rule(theme.colour(Role::Muted), 0.4 * theme.linePixels);
  painter.fillRect(QRectF(box.topLeft(), QPointF(box.right(), top)), theme.panel);
  strokeRun(painter, QPolygonF(box), rule, Medium::File);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double y = top + rowHeight * static_cast<double>(row);
    strokeRun(painter, {{box.left(), y}, {box.right(), y}}, rule, Medium::File);
  }
  const QFont font = theme.font(TextSize::Small);
  const QFont strong = theme.font(TextSize::Small, QFont::DemiBold);
  for (std::size_t column = 0; column < table.headers.size(); ++column) {
    QRectF cell(QPointF(leftOf(column), box.top()), QPointF(leftOf(column + 1), top));
    if (column > 0)
      strokeRun(painter, {cell.topLeft(), {cell.left(), box.bottom()}}, rule, Medium::File);
    paintText(painter, cell, Qt::AlignHCenter, wrapped(table.headers[column], strong, cell.width(), 2),
              strong, theme.textColour());
    for (const Table::Row& row : rows) {
      cell = QRectF(cell.bottomLeft(), QSizeF(cell.width(), rowHeight));
      paintText(painter, cell.adjusted(0, 0, -theme.em(0.4), 0), Qt::AlignRight, row.cells[column].text, font,
                theme.textColour(row.cells[column].tone));
    }
  }
}

}  // namespace

QSizeF tableSize(const Table& table, double width, const Theme& theme) {
  width = std::max(width, leastBlockWidth(table, theme) + 2 * theme.em(tableGap) + 1);
  const double blocks = std::max(
      1.0, std::floor((width - theme.em(tableGap)) / (leastBlockWidth(table, theme) + theme.em(tableGap))));
  return {width, theme.em(titleHeight) + theme.em(headerHeight) + theme.em(tableGap) + 1 +
                     std::ceil(static_cast<double>(table.rows.size()) / blocks) * theme.em(rowHeights.min)};
}

void paintTable(QPainter& painter, const QRectF& page, const Table& table, const Theme& theme) {
  const double gap = theme.em(tableGap);
  const QRectF room = page.adjusted(gap, theme.em(titleHeight), -gap, -gap);
  const double leastWidth = leastBlockWidth(table, theme);
  const auto rows = static_cast<double>(table.rows.size());
  const double height = room.height() - theme.em(headerHeight);
  const double mostBlocks = std::floor((room.width() + gap) / (leastWidth + gap));
  const double blocks = std::ceil(rows / std::max(0.0, std::floor(height / theme.em(rowHeights.min))));
  if (!(blocks <= mostBlocks)) {
    const auto centimetres = [](double pixels) {
      return withUnit(fixed(std::ceil(pixels / pixelsPerCentimetre), 0), "cm");
    };
    throw InputError(
        mostBlocks < 1
            ? QCoreApplication::translate("LayoutText", "The table does not fit. Make the figure %1 wider.")
                  .arg(centimetres(leastWidth - room.width()))
            : QCoreApplication::translate(
                  "LayoutText", "The table does not fit. Make the figure %1 taller, or export it as CSV.")
                  .arg(centimetres(tableSize(table, page.width(), theme).height() - page.height())));
  }
  paintText(painter, {room.left(), page.top(), room.width(), 1.0 * theme.em(titleHeight)}, Qt::AlignLeft,
            table.title, theme.font(TextSize::Small, QFont::DemiBold), theme.textColour());
  const double each = std::ceil(rows / blocks);
  QRectF box(room.topLeft(), QSizeF((room.width() + gap) / blocks - gap, 0));
  for (std::span rest(table.rows); !rest.empty(); box.translate(box.width() + gap, 0)) {
    const std::span block = rest.first(std::min(rest.size(), static_cast<std::size_t>(each)));
    paintBlock(painter, box, table, block, std::min(height / each, 1.0 * theme.em(rowHeights.max)), theme);
    rest = rest.subspan(block.size());
  }
}

}  // namespace rebond
