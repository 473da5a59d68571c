#include "lessons/format/lesson_text.h"

#include <QRegularExpression>
#include <QUrl>

#include "lessons/format/verbatim_tracker.h"

namespace rebond {
namespace {

QString linkTarget(QString target) {
  static const QRegularExpression title(R"(\s+"[^"]*"$)");
  target = target.trimmed().remove(title);
  if (target.startsWith('<') && target.endsWith('>'))
    target = target.mid(1).chopped(1);
  return QUrl::fromPercentEncoding(target.toUtf8());
}

void appendLine(Passage& passage, const QString& text, int line) {
  if (passage.line == 0)
    passage.line = line;
  else
    passage.markdown += '\n';
  passage.markdown += text;
}

void trim(Passage& passage) {
  const QString& text = passage.markdown;
  qsizetype start = 0;
  for (qsizetype i = 0; i < text.size() && text[i].isSpace(); ++i) {
    if (text[i] == '\n') {
      start = i + 1;
      ++passage.line;
    }
  }
  qsizetype end = text.size();
  while (end > start && text[end - 1].isSpace())
    --end;
  passage.markdown = text.mid(start, end - start);
}

/// A body as it may stand under its heading: it starts no step of its own, and swallows none.
QString confined(const QString& body) {
  static const QRegularExpression stepHeading("^ {0,3}##(?!#)");
  VerbatimTracker verbatim;
  QStringList lines = body.split('\n');
  for (QString& line : lines) {
    if (!verbatim.isCode(line))
      line.replace(stepHeading, "###");
  }
  if (!verbatim.openFence().isEmpty())
    lines << verbatim.openFence();
  return lines.join('\n');
}

/// Sorts a body's lines into passages, questions and asides.
class BlockReader {
 public:
  std::vector<Block> read(const Passage& body) {
    int number = std::max(body.line, 1);  // text that is being typed has no line yet
    for (const QString& line : body.markdown.split('\n'))
      take(line, number++);
    flush(text_);
    flush(paragraph_);
    return blocks_;
  }

 private:
  void flush(Passage& passage) {
    trim(passage);
    if (!passage.markdown.isEmpty())
      blocks_.emplace_back(passage);
    passage = {};
  }

  /// The last paragraph is held back, since it is the prompt if answers follow.
  void closeParagraph() {
    if (paragraph_.line != 0)
      appendLine(text_, paragraph_.markdown, paragraph_.line);
    paragraph_ = {};
  }

  template <class Kind>
  Kind* open() {
    return paragraph_.line == 0 && text_.line == 0 && !blocks_.empty() ? std::get_if<Kind>(&blocks_.back())
                                                                       : nullptr;
  }

  void takeAnswer(const QRegularExpressionMatch& task, int number) {
    if (const auto* question = open<Question>(); !question || question->explanation.line != 0) {
      Passage prompt = std::exchange(paragraph_, {});
      trim(prompt);
      prompt.line = prompt.line == 0 ? number : prompt.line;
      flush(text_);
      blocks_.emplace_back(Question{prompt, {}, {}});
    }
    std::get<Question>(blocks_.back())
        .answers.push_back({{task.captured(2), number}, !task.captured(1).isEmpty()});
    continued_ = &std::get<Question>(blocks_.back()).answers.back().text;
  }

  void takeQuotation(const QString& text, int number) {
    auto* question = open<Question>();
    if (question && (question->explanation.line == 0 || !afterBlank_)) {
      continued_ = &question->explanation;
    } else if (!open<Aside>() || afterBlank_) {
      closeParagraph();
      flush(text_);
      continued_ = &std::get<Aside>(blocks_.emplace_back(Aside{})).text;
    }
    appendLine(*continued_, text, number);
  }

  void take(const QString& line, int number) {
    static const QRegularExpression task(R"(^\s*(?:[-*+]|\d+[.)])\s*\[\s*([xX]?)\s*\](?!\()\s*(.*)$)");
    static const QRegularExpression quotation(R"(^\s{0,3}>\s?(.*)$)");
    const bool isCode = verbatim_.isCode(line);
    const bool isBlank = !isCode && line.trimmed().isEmpty();
    if (isBlank) {
      if (paragraph_.line != 0)
        appendLine(paragraph_, {}, number);
    } else if (const auto answer = task.match(line); !isCode && answer.hasMatch()) {
      takeAnswer(answer, number);
    } else if (const auto quoted = quotation.match(line); !isCode && quoted.hasMatch()) {
      takeQuotation(quoted.captured(1), number);
    } else if (continued_ && !afterBlank_ && !isCode) {
      appendLine(*continued_, line.trimmed(), number);
    } else {
      if (afterBlank_)
        closeParagraph();
      continued_ = nullptr;
      appendLine(paragraph_, line, number);
    }
    afterBlank_ = isBlank;
  }

  std::vector<Block> blocks_;
  VerbatimTracker verbatim_;
  Passage text_;
  Passage paragraph_;
  Passage* continued_ = nullptr;  ///< The answer or the quotation that a wrapped line belongs to.
  bool afterBlank_ = false;
};

void extractFromProse(const Passage& prose, MarkedPassage& marked) {
  // Escapes and code spans are matched only to be passed over. A dollar opens a formula as it does in Pandoc,
  // so that "5 $ or 6 $" stays text.
  static const QRegularExpression inset(
      R"(\\.|(`++).+?\1|\$\$(?<displayed>.+?)\$\$|\$(?!\s)(?<formula>(?:\\.|(?!\n\n)[^$`\\])++)(?<!\s)\$(?!\d))"
      R"(|\{\{\s*+(?<value>[^{}\n]++)\}\}|!\[(?<description>[^\]\[]*+)\]\((?<picture>(?:[^()\n]|\([^()\n]*+\))++)\))",
      QRegularExpression::DotMatchesEverythingOption);
  qsizetype copied = 0;
  int line = prose.line;
  qsizetype counted = 0;
  for (const QRegularExpressionMatch& match : inset.globalMatch(prose.markdown)) {
    line += static_cast<int>(
        QStringView(prose.markdown).mid(counted, match.capturedStart() - counted).count('\n'));
    counted = match.capturedStart();
    if (match.hasCaptured("displayed"))
      marked.insets.push_back({Inset::Kind::DisplayedFormula, match.captured("displayed").trimmed(), line});
    else if (match.hasCaptured("formula"))
      marked.insets.push_back({Inset::Kind::Formula, match.captured("formula"), line});
    else if (match.hasCaptured("value"))
      marked.insets.push_back({Inset::Kind::LiveValue, match.captured("value").trimmed().toLower(), line});
    else if (match.hasCaptured("picture"))
      marked.insets.push_back(
          {Inset::Kind::Picture, linkTarget(match.captured("picture")), line, match.captured("description")});
    else
      continue;
    const QString around = match.hasCaptured("displayed") ? "\n\n" : "";
    marked.markdown +=
        prose.markdown.mid(copied, match.capturedStart() - copied) + around + insetMark + around;
    copied = match.capturedEnd();
  }
  marked.markdown += prose.markdown.mid(copied) + '\n';
}

}  // namespace

LessonText parseLessonText(const QString& markdown) {
  static const QRegularExpression heading(R"(^ {0,3}(#{1,2})(?!#)(?:\h+|$|(?<=##))(.*?)(?:\h+#+)?\h*$)");
  static const QRegularExpression sceneLink(R"(^\h*\[\h*sc[eè]ne\h*\]\h*\((.+)\)\h*$)",
                                            QRegularExpression::CaseInsensitiveOption);
  LessonText text;
  VerbatimTracker verbatim;
  int number = 0;
  for (QString line : markdown.split('\n')) {
    ++number;
    const QString prose = verbatim.isCode(line) ? QString() : line;
    const QRegularExpressionMatch head = heading.match(prose);
    if (head.capturedLength(1) == 2) {
      text.steps.push_back({head.captured(2), number, {}, 0, {}});
      continue;
    }
    if (head.hasMatch() && text.steps.empty() && text.title.isEmpty()) {
      text.title = head.captured(2);
      line.clear();
    }
    if (const auto link = sceneLink.match(prose);
        link.hasMatch() && !text.steps.empty() && text.steps.back().sceneLine == 0) {
      text.steps.back().sceneFile = linkTarget(link.captured(1));
      text.steps.back().sceneLine = number;
      line.clear();
    }
    appendLine(text.steps.empty() ? text.introduction : text.steps.back().body, line, number);
  }
  trim(text.introduction);
  for (StepText& step : text.steps)
    trim(step.body);
  return text;
}

QString toMarkdown(const LessonText& text) {
  QStringList parts{"# " + text.title, text.introduction.markdown};
  for (const StepText& step : text.steps) {
    const QString link = QString::fromUtf8(QUrl::toPercentEncoding(step.sceneFile, "/"));
    parts << "## " + step.title + (link.isEmpty() ? QString() : "\n[scene](" + link + ')')
          << confined(step.body.markdown);
  }
  parts.removeAll(QString());
  return parts.join("\n\n") + '\n';
}

std::vector<Block> blocksOf(const Passage& body) {
  return BlockReader().read(body);
}

std::vector<Question> questionsOf(const StepText& step) {
  std::vector<Question> questions;
  for (const Block& block : blocksOf(step.body)) {
    if (const auto* question = std::get_if<Question>(&block))
      questions.push_back(*question);
  }
  return questions;
}

MarkedPassage extractInsets(const Passage& passage) {
  MarkedPassage marked;
  VerbatimTracker verbatim;
  Passage prose;
  int number = std::max(passage.line, 1);
  for (const QString& line : QString(passage.markdown).remove(insetMark).split('\n')) {
    if (!verbatim.isCode(line)) {
      appendLine(prose, line, number++);
      continue;
    }
    if (prose.line != 0)
      extractFromProse(std::exchange(prose, {}), marked);
    marked.markdown += line + '\n';
    ++number;
  }
  extractFromProse(prose, marked);
  return marked;
}

}  // namespace rebond
