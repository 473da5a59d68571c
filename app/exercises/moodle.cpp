#include "app/exercises/moodle.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include "app/handout/html_passage.h"
#include "lessons/format/tex_formula.h"
#include "views/render/lesson_picture.h"

namespace rebond {
namespace {

constexpr QSizeF roomInMoodle{14, 7.5};
constexpr int moodleDpi = 120;

/// With a point and no exponent, which is all that a gap takes in every language.
QString moodleNumber(double number) {
  return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// A text with the pictures that it shows.
class MoodleText {
 public:
  explicit MoodleText(LessonFolder folder) : folder_(std::move(folder)) {}

  MoodleText& add(const Passage& passage) {
    html_ += HtmlPassage{[this](const Node& node) { return inset(node); }}.of(passage);
    return *this;
  }
  MoodleText& addHtml(const QString& html) {
    html_ += html;
    return *this;
  }
  MoodleText& addFigure(const QByteArray& png, double centimetres) {
    return addHtml(
        "<p>" +
        image(png, HandoutText::tr("The figure of this step"), qRound(centimetres * pixelsPerCentimetre)) +
        "</p>");
  }

  void write(QXmlStreamWriter& xml, const QString& name, const QXmlStreamAttributes& more = {}) const {
    xml.writeStartElement(name);
    xml.writeAttributes(more);
    xml.writeAttribute("format", "html");
    xml.writeTextElement("text", html_);
    for (qsizetype i = 0; i < files_.size(); ++i) {
      xml.writeStartElement("file");
      xml.writeAttribute("name", fileName(i));
      xml.writeAttribute("path", "/");
      xml.writeAttribute("encoding", "base64");
      xml.writeCharacters(QString::fromLatin1(files_[i].toBase64()));
      xml.writeEndElement();
    }
  }

 private:
  static QString fileName(qsizetype index) { return QString("figure-%1.png").arg(index + 1); }

  QString image(const QByteArray& png, const QString& description, int width) {
    files_ << png;
    return QString(R"(<img src="@@PLUGINFILE@@/%1" style="max-width:100%;height:auto" width="%2" alt="%3">)")
        .arg(fileName(files_.size() - 1), QString::number(width), htmlText(description));
  }

  QString inset(const Node& node) {
    if (node.kind == Node::Kind::LiveValue)
      return htmlText("{{" + node.text + "}}");
    if (node.isFormula()) {
      // A brace before a digit and a colon would open a gap.
      const QString tex = withoutControlCharacters(formulaOf(node).tex)
                              .toHtmlEscaped()
                              .replace(QRegularExpression(R"(\{(?=\d*:))"), "{ ")
                              .replace('@', "&#64;");
      return node.kind == Node::Kind::Formula ? "\\(" + tex + "\\)" : "\\[" + tex + "\\]";
    }
    const QImage picture = lessonPicture(folder_, node.text).value_or(QImage());
    QBuffer png;
    picture.save(&png, "PNG");
    return image(png.data(), plainTextOf(node.children), qRound(picture.deviceIndependentSize().width()));
  }

  LessonFolder folder_;
  QString html_;
  QByteArrayList files_;
};

struct MoodleFigure {
  explicit MoodleFigure(Illustration shown) : centimetres(shown.figure.centimetres.width()) {
    shown.figure.theme = "light";
    QBuffer buffer;
    toImage(shown.artwork(), moodleDpi).save(&buffer, "PNG", 70);  // which packs three times as fast
    png = buffer.data();
  }

  double centimetres;
  QByteArray png;
};

class MoodleProblem {
 public:
  MoodleProblem(QXmlStreamWriter& xml, const Problem& problem, int variant)
      : xml_(xml),
        problem_(problem),
        figure_(problem.figure(roomInMoodle)),
        solution_(problem.solutionFigure(roomInMoodle)),
        name_(withoutControlCharacters(plainTextOf(problem.heading)).left(200) +
              (problem.isDrawn() ? QString(" %1").arg(variant, 3, 10, QChar('0')) : QString())) {}

  /// Its numeric questions stay together, since they share their values.
  void write() {
    std::vector<const Problem::Part*> numeric;
    for (const Problem::Part& part : problem_.parts) {
      if (part.expected)
        numeric.push_back(&part);
      else
        part.question.answers.empty() ? writeEssay(part) : writeChoices(part);
    }
    if (numeric.size() > 1)
      writeGaps(numeric);
    else if (!numeric.empty())
      writeNumerical(*numeric.front(), numeric.front()->expected.value_or(Expected{}));
  }

 private:
  MoodleText text() const { return MoodleText(problem_.folder); }
  MoodleText statement() const {
    return text().add(problem_.statement).addFigure(figure_.png, figure_.centimetres);
  }
  MoodleText statementOf(const Problem::Part& part) const {
    MoodleText all = statement();
    for (const Problem::Part& earlier : std::span(problem_.parts.data(), &part + 1))
      all.add(earlier.lead);
    return all.add(part.question.prompt);
  }

  void open(const char* type, const MoodleText& question, MoodleText feedback) {
    xml_.writeStartElement("question");
    xml_.writeAttribute("type", type);
    xml_.writeStartElement("name");
    xml_.writeTextElement("text", name_ + (++written_ > 1 ? QString(" (%1)").arg(written_) : QString()));
    xml_.writeEndElement();
    question.write(xml_, "questiontext");
    xml_.writeEndElement();
    feedback.addFigure(solution_.png, solution_.centimetres).write(xml_, "generalfeedback");
    xml_.writeEndElement();
  }

  void writeEssay(const Problem::Part& part) {
    open("essay", statementOf(part), text().add(part.question.explanation));
    xml_.writeTextElement("responseformat", "editor");
    xml_.writeEndElement();
  }

  void writeChoices(const Problem::Part& part) {
    if (std::ranges::none_of(part.question.answers, &Question::Answer::isRight) ||
        part.question.answers.size() < 2)
      throw InputError(HandoutText::tr("Moodle needs two answers or more, and a right one, in the step %1.")
                           .arg(quoted(name_)));
    open("multichoice", statementOf(part), text().add(part.question.explanation));
    xml_.writeTextElement("single", "true");
    xml_.writeTextElement("shuffleanswers", "false");  // an answer may speak of those above it
    xml_.writeTextElement("answernumbering", "abc");
    for (const Question::Answer& answer : part.question.answers) {
      QXmlStreamAttributes fraction;
      fraction.append("fraction", answer.isRight ? "100" : "0");
      text().add(answer.text).write(xml_, "answer", fraction);
      text().add(answer.feedback).write(xml_, "feedback");
      xml_.writeEndElement();
      xml_.writeEndElement();
    }
    xml_.writeEndElement();
  }

  void writeNumerical(const Problem::Part& part, const Expected& expected) {
    MoodleText question = statementOf(part);
    if (!expected.unit.isEmpty())
      question.addHtml("<p>" + htmlText(HandoutText::tr("Give the number alone, in %1.").arg(expected.unit)) +
                       "</p>");
    open("numerical", question, text().add(part.question.explanation));
    const auto writeAnswer = [&](const char* fraction, double value, const Passage& feedback) {
      xml_.writeStartElement("answer");
      xml_.writeAttribute("fraction", fraction);
      xml_.writeTextElement("text", moodleNumber(value));
      xml_.writeTextElement("tolerance",
                            moodleNumber(expected.tolerance > 0 ? expected.tolerance : expected.reach()));
      text().add(feedback).write(xml_, "feedback");
      xml_.writeEndElement();
      xml_.writeEndElement();
    };
    writeAnswer("100", expected.value, {});
    for (const Expected::Mistake& mistake : expected.mistakes)
      writeAnswer("0", mistake.value, mistake.feedback);
    xml_.writeEndElement();
  }

  void writeGaps(const std::vector<const Problem::Part*>& parts) {
    MoodleText question = statement();
    MoodleText feedback = text();
    for (const Problem::Part* part : parts) {
      const Expected expected = part->expected.value_or(Expected{});
      question.add(part->lead)
          .add(part->question.prompt)
          .addHtml(QString("<p>{1:NUMERICAL:=%1:%2} %3</p>")
                       .arg(moodleNumber(expected.value),
                            moodleNumber(expected.tolerance > 0 ? expected.tolerance : expected.reach()),
                            htmlText(expected.unit)));
      feedback.add(part->question.explanation);
    }
    open("cloze", question, feedback);
    xml_.writeEndElement();
  }

  QXmlStreamWriter& xml_;
  const Problem& problem_;
  MoodleFigure figure_;
  MoodleFigure solution_;
  QString name_;
  int written_ = 0;
};

}  // namespace

QByteArray moodleXmlOf(const Paper& paper, const Progress& progress) {
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  xml.writeStartElement("quiz");
  QString category;
  const auto level = [](const QString& name) -> QString {
    return '/' + withoutControlCharacters(name).trimmed().replace('/', "//");
  };
  paper.forEachProblem([&](const Problem& problem, int variant) {
    progress((variant - 1.0) / static_cast<double>(paper.variants.size()));
    const QString path = "$course$/top" + level(paper.title.isEmpty() ? "Rebond" : paper.title) +
                         (problem.category == paper.title ? QString() : level(problem.category));
    if (std::exchange(category, path) != path) {
      xml.writeStartElement("question");
      xml.writeAttribute("type", "category");
      xml.writeStartElement("category");
      xml.writeTextElement("text", path);
      xml.writeEndElement();
      xml.writeEndElement();
    }
    MoodleProblem(xml, problem, variant).write();
  });
  xml.writeEndDocument();
  return bytes;
}

}  // namespace rebond
