#include <QDirIterator>
#include <QRegularExpression>

#include "lessons/text/files.h"
#include "tests/support/suite.h"

namespace rebond {

class LayersTest : public QObject {
  Q_OBJECT

  /// Each may include itself and those before it.
  static QStringList layers() {
    return {"model",        "lessons/text",  "lessons/data", "lessons/scene",     "lessons/format",
            "views/figure", "views/editing", "views/run",    "views/labs/shared", "views/labs",
            "views/render", "views/widgets", "app"};
  }

  static qsizetype layerOf(const QString& path) {
    const QStringList all = layers();
    return std::ranges::find_if(all, [&](const QString& layer) { return path.startsWith(layer + '/'); }) -
           all.begin();
  }

  static bool mayInclude(const QString& file, const QString& header) {
    if (header.startsWith('<')) {
      static const QRegularExpression outsideTheModel("^<(Q|chrono|ctime|iostream)");
      static const QRegularExpression outsideALab("^<(QFile|QTimer)");
      return !(file.startsWith("model/") && header.contains(outsideTheModel)) &&
             !(file.startsWith("views/labs/") && header.contains(outsideALab));
    }
    if (header.startsWith("views/labs/") && file.startsWith("views/render/"))
      return false;
    const QString lab = header.section('/', 0, 2) + '/';
    if (header.startsWith("views/labs/") && header.count('/') > 2 && !file.startsWith(lab))
      return file == "views/labs/registry.cpp" ||
             (lab == "views/labs/shared/" && file.startsWith("views/labs/"));
    return layerOf(header) <= layerOf(file);
  }

 private slots:
  void theRuleSeesEveryKindOfFolder() {
    QVERIFY(!mayInclude("app/document.cpp", "views/labs/broad-phase/broad_phase_lab.h"));
    QVERIFY(!mayInclude("views/labs/sat/sat_lab.cpp", "views/labs/frame-rate/frame_rate_keys.h"));
    QVERIFY(!mayInclude("views/figure/frame.h", "views/run/lab.h"));
    QVERIFY(!mayInclude("app/main.cpp", "tests/support/suite.h"));
    QVERIFY(!mayInclude("model/core/vec2.h", "<QString>"));
  }

  void includesRunOneWay() {
    const QDir root(REBOND_SOURCE_DIR);
    const QRegularExpression include(R"re(#include (?:"(.*)"|(<.*>)))re");
    for (const char* folder : {"model", "lessons", "views", "app"}) {
      int read = 0;
      for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                              QDirIterator::Subdirectories);
           files.hasNext(); ++read) {
        const QString file = root.relativeFilePath(files.next());
        if (file.startsWith("lessons/tasks/") || file.startsWith("lessons/programs/"))
          continue;  // listings for students, which Rebond does not compile
        QVERIFY2(layerOf(file) < layers().size(), qPrintable(file + " is in no layer"));
        for (const QRegularExpressionMatch& match : include.globalMatch(readTextFile(files.filePath()))) {
          const QString header = match.captured(match.lastCapturedIndex());
          QVERIFY2(header.endsWith(".moc") || mayInclude(file, header), qPrintable(file + ": " + header));
        }
      }
      QVERIFY(read > 0);
    }
  }
};

REBOND_SUITE(LayersTest)

}  // namespace rebond

#include "layers_test.moc"
