#include <QDirIterator>

#include "lessons/text/files.h"
#include "tests/support/suite.h"
#include "views/run/listing.h"

namespace rebond {

class ListingsTest : public QObject {
  Q_OBJECT

  /// The listing around each trace line of a file of the model.
  static QList<Listing> listingsOf(const QString& file) {
    const QByteArray path = file.toUtf8();
    const QStringList lines = readTextFile(REBOND_SOURCE_DIR "/" + file).split('\n');
    QList<Listing> listings;
    for (int i = 0; i < lines.size(); ++i) {
      if (const QString code = lines[i].trimmed(); code.startsWith("trace(") || code.startsWith("trace."))
        listings << listingAt({path.constData(), i + 1, code.startsWith("trace(") ? -1 : 1});
    }
    return listings;
  }

 private slots:
  void eachIsAWholeFunctionThatFitsAProjector() {
    QSet<QString> names;
    QStringList tooLarge;
    for (QDirIterator files(REBOND_SOURCE_DIR "/model", {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
      const QString file = QDir(REBOND_SOURCE_DIR).relativeFilePath(files.next());
      for (const Listing& listing : listingsOf(file)) {
        const QString code = listing.lines.join('\n');
        QVERIFY2(code.contains(QRegularExpression(R"(\A\S+ \w+\([^;]*\) \{\n)")) && code.endsWith("\n}"),
                 qPrintable(file + code));
        QCOMPARE(code.count('{'), code.count('}'));
        QVERIFY2(!code.contains("trace", Qt::CaseInsensitive) && !code.contains("//"), qPrintable(code));
        names << file + listing.name;
        tooLarge << listing.lines.filter(QRegularExpression(".{49}"))
                 << (listing.lines.size() > 25 ? QStringList{listing.name} : QStringList());
      }
    }
    tooLarge.removeDuplicates();
    QVERIFY2(tooLarge.isEmpty(), qPrintable(tooLarge.join('\n')));
    QVERIFY(names.size() > 50);
  }

  void theBoxTestReadsAsInAnyBook() {
    const QList<Listing> listings = listingsOf("model/collision/boxes.h");
    QCOMPARE(listings[0].lines.join('\n'), R"(bool boxesOverlap(const Bounds& a,
    const Bounds& b) {
  bool hit =
      a.x.min < b.x.max &&
      b.x.min < a.x.max &&
      a.y.min < b.y.max &&
      b.y.min < a.y.max;
  return hit;
})");
    for (int term = 0; term < 4; ++term)
      QCOMPARE(listings[term].running, 3 + term);
  }
};

REBOND_SUITE(ListingsTest)

}  // namespace rebond

#include "listings_test.moc"
