#pragma once

#include <QAbstractScrollArea>

#include "views/figure/frame.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// A frame's table. Its type shrinks to fit the width, and long tables scroll under their headers.
class TableView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  explicit TableView(const Appearance& appearance);
  void showTable(const Table& table);

 signals:
  void partPointed(std::optional<int> part);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  int rowHeight() const { return appearance_.panelTheme().em(1.8); }
  void resizeToRows();
  bool hasHeaders() const { return !std::ranges::all_of(table_.headers, &QString::isEmpty); }
  QFont cellFont(const Theme& theme, std::size_t column) const;
  /// Of the rows in sight.
  std::vector<double> columnWidths(const Theme& theme) const;
  std::span<const Table::Row> visibleRows() const;

  const Appearance& appearance_;
  Table table_;
};

}  // namespace rebond
