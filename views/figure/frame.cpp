#include "views/figure/frame.h"

#include <QCoreApplication>

#include "lessons/text/numbers.h"

namespace rebond {

void Frame::addTable(Table table, std::size_t givenColumns) {
  for (Table::Row& row : table.rows) {
    for (std::size_t column = givenColumns; column < row.cells.size(); ++column)
      row.cells[column].tag.isAnswer = true;
  }
  tables.push_back(std::move(table));
}

NamedValue measured(const QString& id, double number, const QString& unit) {
  return {id, number,
          std::isfinite(number) ? withUnit(significant(std::abs(number) < 1e-12 ? 0 : number), unit)
                                : fixed(number, 0)};
}

NamedValue withDecimals(const QString& id, double number, int decimals, const QString& unit) {
  return {id, number, std::isfinite(number) ? fixed(number, decimals, unit) : fixed(number, 0)};
}

NamedValue counted(const QString& id, std::size_t number) {
  return {id, static_cast<double>(number), wholeNumber(number)};
}

NamedValue flagged(const QString& id, bool isTrue) {
  return {id, isTrue ? 1.0 : 0.0,
          isTrue ? QCoreApplication::translate("ValueText", "yes")
                 : QCoreApplication::translate("ValueText", "no")};
}

QJsonObject valuesToJson(const std::vector<NamedValue>& values) {
  QJsonObject json;
  for (const NamedValue& value : values)
    json[value.id] = std::isfinite(value.number) ? QJsonValue(value.number + 0.0) : QJsonValue();
  return json;
}

}  // namespace rebond
