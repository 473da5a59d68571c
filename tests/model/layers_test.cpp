#include <QDirIterator>
#include <QRegularExpression>

#include "lessons/text/files.h"
#include "tests/support/suite.h"

namespace rebond {

class LayersTest : public QObject {
  Q_OBJECT

 private slots:
  void includesRunOneWay_data() {
    QTest::addColumn<QString>("forbidden");
    QTest::newRow("model") << "[\"<](lessons|views|app|tests)/|<Q|<chrono|<ctime|<iostream";
    QTest::newRow("lessons") << "\"(views|app|tests)/";
    QTest::newRow("views/frame") << "\"(views/(labs|render|widgets)|app|tests)/";
    QTest::newRow("views/labs") << "\"(views/(render|widgets)|app|tests)/|<QFile|<QTimer";
    QTest::newRow("views/render") << "\"(views/(labs|widgets)|app|tests)/";
    QTest::newRow("views/widgets") << "\"(views/labs/\\w+|app|tests)/";
    QTest::newRow("app") << "\"(views/labs/\\w+|tests)/";
  }

  void includesRunOneWay() {
    QFETCH(const QString, forbidden);
    const QRegularExpression pattern("#include (" + forbidden + ").*");
    int read = 0;
    for (QDirIterator files(QString(REBOND_SOURCE_DIR "/") + QTest::currentDataTag(), {"*.h", "*.cpp"},
                            QDir::Files, QDirIterator::Subdirectories);
         files.hasNext(); ++read) {
      const QString found = pattern.match(readTextFile(files.next())).captured();
      QVERIFY2(found.isEmpty(), qPrintable(files.filePath() + ": " + found));
    }
    QVERIFY(read > 0);
  }
};

REBOND_SUITE(LayersTest)

}  // namespace rebond

#include "layers_test.moc"
