#include "views/widgets/table_view.h"

#include <numeric>

#include <QMouseEvent>
#include <QScrollBar>

#include "views/render/plain_text.h"
#include "views/render/stroking.h"

namespace rebond {
namespace {

constexpr int mostRowsInSight = 8;

}  // namespace

TableView::TableView(const Appearance& appearance) : appearance_(appearance) {
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::TabFocus);
  viewport()->setAutoFillBackground(false);
  viewport()->setMouseTracking(true);
  appearance.follow(this, [this] { resizeToRows(); });
}

void TableView::resizeToRows() {
  const int rows = static_cast<int>(table_.rows.size());
  setFixedHeight(((hasHeaders() ? 1 : 0) + std::min(rows, mostRowsInSight)) * rowHeight());
  verticalScrollBar()->setRange(0, std::max(0, rows - mostRowsInSight));
  verticalScrollBar()->setPageStep(mostRowsInSight);
  viewport()->update();
}

void TableView::showTable(const Table& table) {
  if (table == table_)
    return;
  table_ = table;
  resizeToRows();
  // One that is pointed at comes into sight too, unless it is pointed at here.
  auto marked = std::ranges::find(table.rows, Tone(Role::Glow), &Table::Row::highlight);
  if (marked == table.rows.end())
    marked =
        std::ranges::find_if(table.rows, [](const Table::Row& row) { return row.highlight.has_value(); });
  if (marked != table.rows.end() && !underMouse()) {
    const int row = static_cast<int>(marked - table.rows.begin());
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row + 1 - mostRowsInSight, row));
  }
  QString spoken;
  for (const Table::Row& row : visibleRows()) {
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      spoken += table.headers[column] + ' ' + row.cells[column].text +
                (column + 1 == row.cells.size() ? ".\n" : ", ");
  }
  setAccessibleName(table.title);
  setAccessibleDescription(spoken);
}

std::span<const Table::Row> TableView::visibleRows() const {
  const std::span rest =
      std::span(table_.rows).subspan(std::min<std::size_t>(verticalScrollBar()->value(), table_.rows.size()));
  return rest.first(std::min<std::size_t>(rest.size(), mostRowsInSight));
}

QFont TableView::cellFont(const Theme& theme, std::size_t column) const {
  return theme.font(TextSize::Normal, column == 0 ? QFont::DemiBold : QFont::Medium);
}

std::vector<double> TableView::columnWidths(const Theme& theme) const {
  std::vector<double> widths;
  for (std::size_t column = 0; column < table_.headers.size(); ++column) {
    double widest = textSize(table_.headers[column], theme.font(TextSize::Small)).width();
    for (const Table::Row& row : visibleRows())
      widest = std::max(widest, textSize(row.cells[column].text, cellFont(theme, column)).width());
    // In whole steps, so that columns do not tremble as digits change.
    widths.push_back(std::ceil(widest / theme.em(0.6)) * theme.em(0.6) + theme.em(column == 0 ? 0 : 0.4));
  }
  return widths;
}

void TableView::mouseMoveEvent(QMouseEvent* event) {
  const int row = qFloor(event->position().y() / rowHeight()) - (hasHeaders() ? 1 : 0);
  emit partPointed(row >= 0 && row < std::ssize(visibleRows()) ? visibleRows()[row].part : std::nullopt);
}

void TableView::leaveEvent(QEvent* /*event*/) {
  emit partPointed(std::nullopt);
}

void TableView::paintEvent(QPaintEvent* /*event*/) {
  constexpr double inset = 6;
  const double room = viewport()->width() - 2 * inset;
  Theme theme = appearance_.panelTheme().scaled(0.95);
  std::vector<double> widths = columnWidths(theme);
  while (std::reduce(widths.begin(), widths.end()) > room && theme.textPixels > 9) {
    theme = theme.scaled(0.93);
    widths = columnWidths(theme);
  }
  const double spare = (room - std::reduce(widths.begin(), widths.end())) /
                       std::max(1.0, static_cast<double>(widths.size()) - 1);

  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  QRectF line(0, 0, viewport()->width(), rowHeight());
  const auto paintCells = [&](const auto& paintCell) {
    double left = inset;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const double width = widths[column] + (column == 0 ? 0 : spare);
      paintCell(column, QRectF(left, line.top(), width, line.height()),
                column == 0 ? Qt::AlignLeft : Qt::AlignRight);
      left += width;
    }
    line.translate(0, rowHeight());
  };
  if (!hasHeaders())
    line.translate(0, -rowHeight());
  paintCells([&](std::size_t column, const QRectF& box, Qt::Alignment alignment) {
    paintText(painter, box, alignment, table_.headers[column], theme.font(TextSize::Small),
              theme.textColour(Role::Muted));
  });
  for (const Table::Row& row : visibleRows()) {
    if (row.highlight) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(
          theme.wash(theme.colour(*row.highlight),
                     *row.highlight == Role::Muted || *row.highlight == Role::Glow ? 0.3 : 0.15));
      painter.drawRoundedRect(line, 6, 6);
    }
    paintCells([&](std::size_t column, const QRectF& box, Qt::Alignment alignment) {
      paintText(painter, box, alignment, row.cells[column].text, cellFont(theme, column),
                theme.textColour(row.cells[column].tone));
    });
  }
}

}  // namespace rebond
