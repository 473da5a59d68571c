#include <QDir>
#include <QRegularExpression>

#include "lessons/format/lesson.h"
#include "lessons/text/files.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/run/goal.h"

namespace rebond {

/// Reads the numbers in the course's own words, and holds each to a line of `numbers/LESSON.txt`:
///
///     STEP[.THEN][@TICK] | NUMBER | FORMULA
///
/// The formula is over the scene's named values, at that tick or at the end, and its size must round to the
/// number. It is `given` for a number that the text chooses, such as the data of an exercise.
class CourseNumbersTest : public QObject {
  Q_OBJECT

  /// Outside code, without signs, and with a decimal point.
  static QStringList numbersOf(const StepText& step, Language language) {
    QString words;
    step.forEachNode([&](const Node& node) {
      if (node.kind == Node::Kind::Text || node.isFormula())
        words += node.text + ' ';
    });
    words.replace("{,}", language == Language::French ? "," : "");
    words.remove(QRegularExpression(R"((?<=\d)(\\,|[\x{a0}\x{202f}])(?=\d))"));
    if (language == Language::English)
      words.remove(QRegularExpression(R"((?<=\d),(?=\d{3}\b))"));
    QStringList numbers;
    const QRegularExpression number(language == Language::French ? R"(\d+(,\d+)?)" : R"(\d+(\.\d+)?)");
    for (const QRegularExpressionMatch& match : number.globalMatch(words))
      numbers << match.captured().replace(',', '.');
    return numbers;
  }

  static bool roundsTo(const SavedScene& saved, Moment moment, const QString& formula,
                       const QString& number) {
    Timeline timeline = playThrough(saved.scene);
    const auto decimals = static_cast<double>(number.section('.', 1).size());
    return isGoalMet(
        QString("abs(abs(%1) - %2) <= %3").arg(formula, number).arg(0.500001 * std::pow(10, -decimals)),
        compose(timeline, saved, specOf(saved.scene), moment));
  }

 private slots:
  void theTextSaysWhatIsWorkedOut_data() {
    QTest::addColumn<QString>("id");
    for (const QString& id :
         QDir(REBOND_SOURCE_DIR "/lessons/course").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
      QTest::newRow(qPrintable(id)) << id;
  }
  void theTextSaysWhatIsWorkedOut() {
    QFETCH(const QString, id);
    const LanguageScope english(Language::English);
    const Lesson lesson = openLesson(REBOND_SOURCE_DIR "/lessons/course/" + id);
    const QRegularExpression form(R"(^(\d+)(?:\.(\d+))?(?:@(\d+))? *\| *([\d.]+) *\| *(.+)$)");
    std::map<int, QStringList> accountedFor;
    QStringList faults;
    for (const QString& line : readTextFile(REBOND_SOURCE_DIR "/tests/lessons/numbers/" + id + ".txt")
                                   .split('\n', Qt::SkipEmptyParts)) {
      const QRegularExpressionMatch match = form.match(line);
      QVERIFY2(match.hasMatch(), qPrintable(line));
      const int step = match.captured(1).toInt() - 1;
      const Moment moment = match.captured(3).isEmpty() ? finalMoment : Moment{match.captured(3).toInt(), 0};
      accountedFor[step] << match.captured(4);
      try {
        if (match.captured(5) != "given" &&
            !roundsTo(readLaterScene(lesson, step, match.captured(2).toInt(), labSpecs()), moment,
                      match.captured(5), match.captured(4)))
          faults << "false: " + line;
      } catch (const InputError& error) {
        faults << line + ": " + error.message();
      }
    }
    for (const auto& [language, text] : lesson.texts) {
      for (int step = 0; step < lesson.stepCount(); ++step) {
        const QStringList said = numbersOf(text.steps.at(step), language);
        const QString place = QString("%1, step %2: ").arg(codeOf(language)).arg(step + 1);
        for (const QString& number : accountedFor[step]) {
          if (!said.contains(number))
            faults << place + "the text does not say " + number;
        }
        for (const QString& number : said.filter(".")) {
          if (!accountedFor[step].contains(number))
            faults << place + "nothing accounts for " + number;
        }
      }
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }
};

REBOND_SUITE(CourseNumbersTest)

}  // namespace rebond

#include "course_numbers_test.moc"
