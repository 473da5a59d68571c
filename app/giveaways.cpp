#include "app/giveaways.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace rebond {
namespace {

struct GiveawayText {
  Q_DECLARE_TR_FUNCTIONS(GiveawayText)
};

/// Words and numbers between single spaces, with no case, no units' spacing and no trailing zeros.
QString comparable(QString text) {
  static const QRegularExpression piece(R"([-\x{2212}]?\d++(?:[.,]\d++)?|\p{L}++)");
  static const QRegularExpression articles("^(a|an|the|le|la|les|l|un|une)$");
  QStringList pieces;
  text.replace(QChar(0x2212), '-');
  for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
    QString word = match.captured().toCaseFolded().replace(',', '.');
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    if (!pieces.isEmpty() || !word.contains(articles))
      pieces << (isNumber ? QString::number(number) : word);
  }
  return pieces.isEmpty() ? QString() : ' ' + pieces.join(' ') + ' ';
}

/// Text that names every answer, as a list of the choices would, favours none.
bool namesOnlyTheRightAnswer(const QString& text, const Question& question) {
  static const QRegularExpression yesOrNo("^ (yes|no|oui|non) $");
  const QString words = comparable(text);
  bool namesRight = false;
  for (const Question::Answer& answer : question.answers) {
    const QString wanted = comparable(plainTextOf(answer.text));
    const bool isNamed = !wanted.isEmpty() && !wanted.contains(yesOrNo) && words.contains(wanted);
    if (isNamed && !answer.isRight)
      return false;
    namesRight = namesRight || isNamed;
  }
  return namesRight;
}

Passage shownBeforeTheVote(const StepText& step, Passage shown) {
  for (const Block& block : step.blocks) {
    const auto* aside = std::get_if<Aside>(&block);
    if (const auto* passage = std::get_if<Passage>(&block))
      shown.insert(shown.end(), passage->begin(), passage->end());
    else if (aside && (aside->kind == Aside::Kind::Plain || aside->kind == Aside::Kind::Screen))
      shown.insert(shown.end(), aside->text.begin(), aside->text.end());
  }
  return shown;
}

}  // namespace

QString giveaway(const Question& question, const StepText& step, const Passage& introduction,
                 const Frame* frame) {
  if (namesOnlyTheRightAnswer(step.title, question))
    return GiveawayText::tr("The step's title gives away the answer to this question.");
  Passage shown = shownBeforeTheVote(step, introduction);
  if (namesOnlyTheRightAnswer(plainTextOf(shown), question))
    return GiveawayText::tr("The step's text gives away the answer to this question.");
  if (!frame)
    return {};
  shown.insert(shown.end(), question.prompt.begin(), question.prompt.end());
  QString telling;
  forEachNode(shown, [&](const Node& node) {
    const NamedValue* value = node.kind == Node::Kind::LiveValue ? frame->value(node.text) : nullptr;
    if (value && namesOnlyTheRightAnswer(value->text, question))
      telling = "{{" + node.text + "}}";
  });
  if (!telling.isEmpty())
    return GiveawayText::tr("The live value %1 gives away the answer to this question.").arg(telling);
  if (namesOnlyTheRightAnswer(frame->drawing.badge.text + ' ' + frame->caption, question))
    return GiveawayText::tr("The scene gives away the answer to this question.");
  return {};
}

}  // namespace rebond
