#pragma once

#include <functional>
#include <map>

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include "lessons/text/input_error.h"

namespace rebond {

/// By the name of their file.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

template <class Suite>
bool registerSuite(const char* file) {
  suites()[QFileInfo(file).baseName()] = [] { return std::make_unique<Suite>(); };
  return true;
}

/// The message of the InputError that some work throws, with ordinary spaces. Empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// Writes a file, and gives its path.
QString put(const QTemporaryDir& folder, const QString& name, const QByteArray& content);

}  // namespace rebond

#define REBOND_SUITE(Suite) [[maybe_unused]] const bool isRegistered##Suite = registerSuite<Suite>(__FILE__);

#define CHECK_NEAR(actual, expected, tolerance)            \
  QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), \
           qPrintable(QString("%1 is %2, not %3")          \
                          .arg(#actual)                    \
                          .arg(actual, 0, 'g', 15)         \
                          .arg(static_cast<double>(expected), 0, 'g', 15)))

#define CHECK_HOLDS(text, part) \
  QVERIFY2(QString(text).contains(part), qPrintable(QString("\"%1\" is not in: %2").arg(part, text)))
