#pragma once

#include <QJsonObject>
#include <QTextStream>

namespace rebond {

// What `rebond list` prints: the labs as they declare themselves, the lessons, the exercises and the tasks.

QJsonObject catalogue();
void printCatalogue(QTextStream& out);

}  // namespace rebond
