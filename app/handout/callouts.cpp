#include "app/handout/callouts.h"

#include "lessons/text/numbers.h"

namespace rebond {
namespace {

Passage inBold(const QString& text) {
  return {paragraphOf({{Node::Kind::Strong, 0, {}, 0, plainPassage(text)}})};
}

}  // namespace

Callout calloutOf(const Question& question, const Expected* expected, Edition edition) {
  Callout callout{question.answers.empty() ? HandoutText::tr("Question") : HandoutText::tr("Predict"),
                  Role::ShapeA,
                  {Words{question.prompt}}};
  const bool hasRemarks = edition.hasAnswers && !edition.isSlides;
  for (const Question::Answer& answer : question.answers)
    callout.parts.emplace_back(
        Choice{answer.text, edition.hasAnswers && answer.isRight, hasRemarks ? answer.feedback : Passage()});
  if (!edition.hasAnswers) {
    if (!edition.isSlides)
      callout.parts.emplace_back(expected ? Room{3, expected->unit} : Room{question.answers.empty() ? 3 : 1});
    return callout;
  }
  if (expected)
    callout.parts.emplace_back(
        Words{inBold(HandoutText::tr("Answer: %1").arg(expected->textWithTolerance())), Role::Gap});
  callout.parts.emplace_back(Words{question.explanation, expected ? Role::Ink : Role::Gap});
  for (std::size_t i = 0; expected && hasRemarks && i < expected->mistakes.size(); ++i) {
    Passage remark = expected->mistakes[i].feedback;
    if (remark.empty() || remark.front().kind != Node::Kind::Paragraph)
      remark.insert(remark.begin(), paragraphOf({}));
    const QString wrong = withUnit(workedNumber(expected->mistakes[i].value), expected->unit);
    remark.front().children.insert(
        remark.front().children.begin(),
        plainPassage(HandoutText::tr("Did you find %1?").arg(wrong) + ' ').front());
    callout.parts.emplace_back(Words{remark, Role::Muted});
  }
  return callout;
}

auto pieceOf(const Aside& aside, bool isChallenge, Edition edition) -> std::optional<Piece> {
  const auto keptIf = [](bool isKept, Piece piece) {
    return isKept ? std::optional(std::move(piece)) : std::nullopt;
  };
  switch (aside.kind) {
    case Aside::Kind::Teacher:
      return keptIf(edition.hasAnswers && !edition.isSlides,
                    Callout{HandoutText::tr("For the teacher"), Role::Muted, {Words{aside.text}}});
    case Aside::Kind::Screen: return keptIf(edition.isSlides, Words{aside.text});
    case Aside::Kind::Paper: return keptIf(!edition.isSlides, Words{aside.text});
    case Aside::Kind::More: return std::nullopt;
    case Aside::Kind::Plain: break;
  }
  Callout callout{isChallenge ? HandoutText::tr("Your turn") : QString(),
                  isChallenge ? Role::ShapeB : Role::Muted,
                  {Words{edition.isSlides || aside.onPaper.empty() ? aside.text : aside.onPaper}}};
  if (isChallenge && !edition.hasAnswers && !edition.isSlides)
    callout.parts.emplace_back(Room{3});
  return callout;
}

}  // namespace rebond
