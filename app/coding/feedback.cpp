#include "app/coding/feedback.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include "app/export/csv_writer.h"
#include "app/handout/html_passage.h"
#include "app/handout/scene_walk.h"
#include "lessons/text/files.h"

namespace rebond {

namespace {

Node strongLine(const QString& text) {
  return paragraphOf({{Node::Kind::Strong, 0, {}, 0, plainPassage(text)}});
}

QStringList adviceIn(const Grade& grade) {
  QStringList advice;
  for (const Mistake& mistake : grade.mistakes)
    advice << mistake.advice;
  return advice;
}

QJsonObject gradeToJson(const Grade& grade) {
  QJsonArray tests;
  for (const GroupResult& group : grade.groups) {
    QStringList output = group.hasPassed() ? QStringList() : adviceIn(grade) << failureText(grade, group);
    output << (&group == grade.groups.data() ? grade.printed : QString())
           << group.failure.value_or(Trial{}).reply.printed;
    output.removeAll(QString());
    output.removeDuplicates();
    tests << QJsonObject{{"name", group.name},
                         {"status", group.hasPassed() ? "passed" : "failed"},
                         {"score", group.hasPassed() ? 1 : 0},
                         {"max_score", 1},
                         {"output", output.join('\n')}};
  }
  QJsonArray mistakes;
  for (const Mistake& mistake : grade.mistakes)
    mistakes << mistake.id;
  return {{"file", grade.file}, {"score", grade.score()}, {"tests", tests}, {"mistakes", mistakes}};
}

void writeGradeBook(const std::vector<Grade>& grades, const ByteSink& sink) {
  sink("\xef\xbb\xbf");  // names have accents
  CsvWriter csv(sink);
  const QStringList titles = QStringList{CodeText::tr("File"), CodeText::tr("Score")} +
                             grades.front().task->groups() + QStringList{CodeText::tr("Remark")};
  for (const QString& title : titles)
    csv.text(title);
  csv.endRow();
  for (const Grade& grade : grades) {
    csv.text(grade.file);
    csv.number(std::round(1000 * grade.score()) / 1000);
    for (const GroupResult& group : grade.groups)
      csv.number(group.hasPassed() ? 1 : 0);
    csv.text(summaryOf(grade));
    csv.endRow();
  }
  csv.flush();
}

QString failurePicture(const Grade& grade) {
  if (!grade.view)
    return {};
  Illustration shown =
      SceneWalk({grade.task->sceneOf(grade.shown()->failure.value_or(Trial{}).arguments)}).outcome({16, 10});
  Drawing unseen;
  grade.view->layOver(shown.subject.drawing ? *shown.subject.drawing : unseen, shown.subject.charts);
  shown.figure.theme = "light";
  return QString(R"(<img width="640" alt="%1" src="data:image/svg+xml;base64,%2">)")
      .arg(htmlText(CodeText::tr("The failing case, with your code's answer")),
           QString::fromLatin1(toSvg(shown.artwork()).toBase64()));
}

QByteArray feedbackPage(const std::vector<Grade>& grades, const Progress& progress) {
  const QString title = htmlText(grades.front().task->title());
  QString html =
      QString(
          R"(<!DOCTYPE html><html lang="%1"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)")
          .arg(codeOf(currentLanguage())) +
      "<title>" + title + "</title><style>" + readTextFile(":/web/page.css") +
      "pre { white-space: pre-wrap; } article + article { break-before: page; }</style><h1>" + title +
      "</h1>\n";
  for (const Grade& grade : grades) {
    progress(static_cast<double>(&grade - grades.data()) / static_cast<double>(grades.size()));
    html += "<article><h2>" + htmlText(grade.file) + "</h2>" + HtmlPassage{}.of(feedbackOf(grade)) +
            failurePicture(grade) + "</article>\n";
  }
  return (html + "</html>\n").toUtf8();
}

}  // namespace

QString failureText(const Grade& grade, const GroupResult& group) {
  const auto [given, reply] = group.failure.value_or(Trial{});
  const Signature& signature = grade.task->signature();
  QStringList lines;
  if (!given.empty())
    lines << signature.callText(given, grade.language);
  lines << (reply.fault ? reply.fault->message()
                        : CodeText::tr("Your code returns %1")
                              .arg(signature.answerText(reply.answer, grade.language).left(300)));
  if (!reply.fault)
    lines << CodeText::tr("The answer is %1")
                 .arg(signature.answerText(grade.task->solve(given), grade.language));
  return lines.join('\n');
}

QString summaryOf(const Grade& grade) {
  const GroupResult* shown = grade.shown();
  if (!shown || !grade.mistakes.empty())
    return adviceIn(grade).join(' ');
  const std::optional<CodeFault> fault = shown->failure.value_or(Trial{}).reply.fault;
  return fault ? fault->message() : CodeText::tr("Wrong answer: %1").arg(shown->name);
}

Passage feedbackOf(const Grade& grade) {
  const GroupResult* shown = grade.shown();
  const Trial failure = shown ? shown->failure.value_or(Trial{}) : Trial{};

  Passage text{strongLine(
      !shown ? CodeText::tr("Every case passes.")
             : CodeText::tr("Groups passed: %1 of %2").arg(grade.passedGroups()).arg(grade.groups.size()))};
  for (const QString& advice : adviceIn(grade))
    text.push_back(paragraphOf(plainPassage(advice)));
  if (shown && grade.hasRun())
    text.push_back(strongLine(CodeText::tr("The simplest failure found: %1").arg(shown->name)));
  if (shown)
    text.push_back({Node::Kind::Code, 0, failureText(grade, *shown)});
  if (const QString printed = grade.printed + failure.reply.printed; !printed.isEmpty())
    text.insert(text.end(),
                {strongLine(CodeText::tr("Your program printed")), {Node::Kind::Code, 0, printed.trimmed()}});
  Node groups{Node::Kind::Paragraph};
  for (const GroupResult& group : grade.groups)
    groups.children.insert(
        groups.children.end(),
        {{Node::Kind::Text, 0, (group.hasPassed() ? "✓ " : "✗ ") + group.name}, {Node::Kind::LineBreak}});
  if (grade.hasRun())
    text.push_back(groups);
  return text;
}

void checkReportName(const QString& path) {
  if (!QStringList{"csv", "json", "html"}.contains(QFileInfo(path).suffix().toLower()))
    throw InputError(CodeText::tr("End a report's name with .csv, .json or .html."), path);
}

void writeReport(const std::vector<Grade>& grades, const QString& path, const Progress& progress) {
  checkReportName(path);
  const QString extension = QFileInfo(path).suffix().toLower();
  if (extension == "csv") {
    writeFile(path, [&](const ByteSink& sink) { writeGradeBook(grades, sink); });
  } else if (extension == "html") {
    writeFile(path, feedbackPage(grades, progress));
  } else {
    QJsonArray items;
    for (const Grade& grade : grades)
      items << gradeToJson(grade);
    writeFile(path, QJsonDocument(items).toJson());
  }
}

}  // namespace rebond
