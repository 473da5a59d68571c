#include "lessons/format/lesson_text.h"

#include <algorithm>
#include <map>
#include <utility>

#include <QRegularExpression>

#include "lessons/format/code_links.h"
#include "lessons/format/insets.h"
#include "lessons/format/lesson_slips.h"
#include "lessons/format/markdown.h"
#include "lessons/format/markers.h"

namespace rebond {
namespace {

QString headingSource(const QString& line) {
  static const QRegularExpression hashes(R"(^ *#+|[ \t]#++[ \t]*$)");
  return withoutEndSpaces(QString(line).remove(hashes));
}

/// Blanks the line of each step's scene, and gives the files by line.
std::map<int, QString> takeSceneLinks(QStringList& lines, const FencedCode& code) {
  static const QRegularExpression stepHeading("^ {0,3}##(?!#)");
  static const QRegularExpression sceneLink(R"(^\h*\[\h*sc[eè]ne\h*\]\h*\((.+)\)\h*$)",
                                            QRegularExpression::CaseInsensitiveOption);
  std::map<int, QString> files;
  bool lacksScene = false;
  for (int number = 1; number <= lines.size(); ++number) {
    if (code.lines.contains(number))
      continue;
    lacksScene = lacksScene || lines[number - 1].contains(stepHeading);
    if (const auto link = sceneLink.match(lines[number - 1]);
        link.hasMatch() && std::exchange(lacksScene, false)) {
      files[number] = linkTarget(link.captured(1));
      lines[number - 1].clear();
    }
  }
  return files;
}

/// Blanks the line of each later scene.
std::vector<SceneLink> takeLaterScenes(QStringList& lines, const FencedCode& code) {
  static const QRegularExpression stepHeading("^ {0,3}##(?!#)");
  static const QRegularExpression thenLink(R"(^\h*\[\h*(?:then|puis)\h*\]\h*\((.+)\)\h*$)",
                                           QRegularExpression::CaseInsensitiveOption);
  std::vector<SceneLink> links;
  bool isInStep = false;
  for (int number = 1; number <= lines.size(); ++number) {
    if (code.lines.contains(number))
      continue;
    isInStep = isInStep || lines[number - 1].contains(stepHeading);
    if (const auto link = thenLink.match(lines[number - 1]); link.hasMatch() && isInStep) {
      links.push_back({linkTarget(link.captured(1)), number});
      lines[number - 1].clear();
    }
  }
  return links;
}

bool isAnswer(const Node& item) {
  return !item.children.empty() && !item.children.front().children.empty() &&
         item.children.front().children.front().kind == Node::Kind::AnswerBox;
}

/// The last paragraph so far, which answers now follow.
Passage takePrompt(std::vector<Block>& blocks) {
  Passage* above = blocks.empty() ? nullptr : std::get_if<Passage>(&blocks.back());
  if (!above || above->back().kind == Node::Kind::Rule)
    return {};
  Passage prompt{std::move(above->back())};
  above->pop_back();
  if (above->empty())
    blocks.pop_back();
  return prompt;
}

/// The question that more answers, or an explanation, may still join.
Question* openQuestion(std::vector<Block>& blocks) {
  Question* question = blocks.empty() ? nullptr : std::get_if<Question>(&blocks.back());
  return question && !question->answers.empty() && question->explanation.empty() ? question : nullptr;
}

/// Takes out the formula that follows the marker of an answer or of a mistake.
QString takeMarkedFormula(Passage& text) {
  if (text.empty() || text.front().children.empty() ||
      text.front().children.front().kind != Node::Kind::CodeSpan)
    return {};
  Passage& words = text.front().children;
  QString formula = words.front().text;
  words.erase(words.begin());
  if (!words.empty() && words.front().kind == Node::Kind::Text && words.front().text.trimmed().isEmpty())
    words.erase(words.begin());
  if (words.empty())
    text.erase(text.begin());
  return formula;
}

/// False if the quotation is an ordinary one.
bool addMarked(MarkedQuotation& quotation, std::vector<Block>& blocks) {
  const auto addAside = [&](Aside::Kind kind) {
    blocks.emplace_back(Aside{std::move(quotation.text), kind, quotation.line});
  };
  Question* last = blocks.empty() ? nullptr : std::get_if<Question>(&blocks.back());
  switch (quotation.marker) {
    case Marker::None: return false;
    case Marker::More: addAside(Aside::Kind::More); break;
    case Marker::Teacher: addAside(Aside::Kind::Teacher); break;
    case Marker::Screen: addAside(Aside::Kind::Screen); break;
    case Marker::Paper: addAside(Aside::Kind::Paper); break;
    case Marker::Feedback:
      if (last && !last->answers.empty())
        std::ranges::move(quotation.text, std::back_inserter(last->answers.back().feedback));
      else
        addAside(Aside::Kind::Teacher);  // it belongs to no answer, and may tell one
      break;
    case Marker::Answer: {
      NumericAnswer answer{takeMarkedFormula(quotation.text)};
      Passage prompt = takePrompt(blocks);
      blocks.emplace_back(
          Question{std::move(prompt), {}, std::move(quotation.text), quotation.line, std::move(answer)});
      break;
    }
    case Marker::Mistake:
      if (last && last->numeric) {
        QString formula = takeMarkedFormula(quotation.text);
        last->numeric->mistakes.push_back({std::move(formula), std::move(quotation.text), quotation.line});
      } else {
        addAside(Aside::Kind::Teacher);
      }
      break;
    case Marker::Solution:
      if (last) {
        std::ranges::move(quotation.text, std::back_inserter(last->explanation));
      } else {
        Passage prompt = takePrompt(blocks);
        blocks.emplace_back(Question{std::move(prompt), {}, std::move(quotation.text), quotation.line});
      }
  }
  return true;
}

void addQuotation(Node node, std::vector<Block>& blocks) {
  const int firstLine = node.line;
  for (MarkedQuotation& quotation : splitAtMarkers(std::move(node))) {
    if (Aside* above = blocks.empty() ? nullptr : std::get_if<Aside>(&blocks.back());
        quotation.marker == Marker::Paper && above && above->kind == Aside::Kind::Plain &&
        above->line == firstLine) {
      above->onPaper = std::move(quotation.text);
      continue;
    }
    if (addMarked(quotation, blocks))
      continue;
    if (Question* question = openQuestion(blocks))
      question->explanation = std::move(quotation.text);
    else
      blocks.emplace_back(Aside{std::move(quotation.text), Aside::Kind::Plain, quotation.line});
  }
}

/// What is not for every reader goes to the first step, where it is shown as it should be.
void moveMarkedToFirstStep(LessonText& text) {
  Passage plain;
  std::vector<Block> marked;
  for (Node& node : std::exchange(text.introduction, {})) {
    if (node.kind != Node::Kind::Quotation) {
      plain.push_back(std::move(node));
      continue;
    }
    for (MarkedQuotation& quotation : splitAtMarkers(std::move(node))) {
      if (!addMarked(quotation, marked))
        plain.push_back({Node::Kind::Quotation, quotation.line, {}, 0, std::move(quotation.text)});
    }
  }
  text.introduction = std::move(plain);
  std::vector<Block>& blocks = text.steps.front().blocks;
  blocks.insert(blocks.begin(), marked.begin(), marked.end());
}

void addToBlocks(Node node, std::vector<Block>& blocks);

void addAnswer(Node item, std::vector<Block>& blocks) {
  if (!openQuestion(blocks)) {
    Passage prompt = takePrompt(blocks);
    blocks.emplace_back(Question{std::move(prompt), {}, {}, item.line});
  }
  Passage& words = item.children.front().children;
  const Node box = words.front();
  words.erase(words.begin());
  // An explanation may be indented under the last answer.
  const auto quotation = std::ranges::find(item.children, Node::Kind::Quotation, &Node::kind);
  std::get<Question>(blocks.back())
      .answers.push_back({{item.children.begin(), quotation}, box.number == 1, box.line});
  std::for_each(quotation, item.children.end(), [&](Node& after) { addToBlocks(std::move(after), blocks); });
}

void addToBlocks(Node node, std::vector<Block>& blocks) {
  if (node.kind == Node::Kind::Bullets && std::ranges::any_of(node.children, isAnswer)) {
    for (auto item = node.children.begin(); item != node.children.end();) {
      const auto answer = std::find_if(item, node.children.end(), isAnswer);
      if (answer == item)
        addAnswer(std::move(*item++), blocks);
      else
        addToBlocks({Node::Kind::Bullets, item->line, {}, 0, {std::exchange(item, answer), answer}}, blocks);
    }
  } else if (node.kind == Node::Kind::Quotation) {
    addQuotation(std::move(node), blocks);
  } else if (!blocks.empty() && std::holds_alternative<Passage>(blocks.back())) {
    std::get<Passage>(blocks.back()).push_back(std::move(node));
  } else {
    blocks.emplace_back(Passage{std::move(node)});
  }
}

}  // namespace

std::vector<Question> StepText::questions() const {
  std::vector<Question> all;
  for (const Block& block : blocks) {
    if (const auto* question = std::get_if<Question>(&block))
      all.push_back(*question);
  }
  return all;
}

const Aside* StepText::lastAside() const {
  const Aside* last = nullptr;
  for (const Block& block : blocks) {
    if (const auto* aside = std::get_if<Aside>(&block); aside && aside->kind == Aside::Kind::Plain)
      last = aside;
  }
  return last;
}

Passage StepText::asides(Aside::Kind kind) const {
  Passage all;
  for (const Block& block : blocks) {
    if (const auto* aside = std::get_if<Aside>(&block); aside && aside->kind == kind)
      all.insert(all.end(), aside->text.begin(), aside->text.end());
  }
  return all;
}

void StepText::forEachNode(const std::function<void(const Node&)>& visit) const {
  forEachPassage(*this, [&](const Passage& passage) { rebond::forEachNode(passage, visit); });
}

void LessonText::forEachNode(const std::function<void(const Node&)>& visit) const {
  rebond::forEachNode(heading, visit);
  rebond::forEachNode(introduction, visit);
  for (const StepText& step : steps)
    step.forEachNode(visit);
}

QStringList LessonText::namedFiles() const {
  QStringList names;
  for (const StepText& step : steps) {
    names << step.sceneFile;
    for (const SceneLink& later : step.laterScenes)
      names << later.file;
  }
  forEachNode([&](const Node& node) {
    if (node.kind == Node::Kind::Picture)
      names << node.text;
  });
  names.removeDuplicates();
  names.removeAll(QString());
  return names;
}

LessonText parseLessonText(const QString& markdown) {
  QStringList lines = markdown.split('\n');
  const FencedCode code = fencedCodeOf(lines);
  const std::map<int, QString> scenes = takeSceneLinks(lines, code);
  QStringList words = lines;  // the editor shows `[then]` lines where they stand
  const std::vector<SceneLink> laterScenes = takeLaterScenes(words, code);
  Passage all = parseMarkdown(words, code);

  LessonText text;
  text.slips = slipsIn(all, words, code);
  bool hasTitle = false;
  for (Node& node : all) {
    const int level =
        node.kind == Node::Kind::Heading && isHashed(lines.value(node.line - 1)) ? node.number : 0;
    if (level == 2) {
      text.steps.push_back({plainTextOf(node.children), std::move(node.children), node.line});
    } else if (!text.steps.empty()) {
      Passage resolved{std::move(node)};
      resolveCodeLinks(resolved, text.steps.back().codeOffers, text.slips);
      for (Node& each : resolved)
        addToBlocks(std::move(each), text.steps.back().blocks);
    } else if (level == 1 && !std::exchange(hasTitle, true)) {
      text.title = plainTextOf(node.children);
      text.heading = std::move(node.children);
      text.source.title = headingSource(std::exchange(lines[node.line - 1], {}));
    } else {
      text.introduction.push_back(std::move(node));
    }
  }

  if (!text.steps.empty())
    moveMarkedToFirstStep(text);
  const auto startOf = [&](std::size_t step) {
    return step < text.steps.size() ? text.steps[step].line : static_cast<int>(lines.size()) + 1;
  };
  const auto between = [&](int above, int below) {
    return withoutEndLines(lines.mid(above, below - above - 1).join('\n'));
  };
  text.source.introduction = between(0, startOf(0));
  for (std::size_t i = 0; i < text.steps.size(); ++i) {
    StepText& step = text.steps[i];
    if (const auto link = scenes.upper_bound(step.line); link != scenes.end() && link->first < startOf(i + 1))
      std::tie(step.sceneLine, step.sceneFile) = *link;
    const auto firstFrom = [&](int line) {
      return std::ranges::lower_bound(laterScenes, line, {}, &SceneLink::line);
    };
    step.laterScenes.assign(firstFrom(step.line), firstFrom(startOf(i + 1)));
    text.source.steps.push_back(
        {headingSource(lines[step.line - 1]), step.sceneFile, between(step.line, startOf(i + 1))});
  }
  return text;
}

}  // namespace rebond
