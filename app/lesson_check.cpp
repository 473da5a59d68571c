#include "app/lesson_check.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/exercises/variant.h"
#include "app/giveaways.h"
#include "app/handout/scene_walk.h"
#include "lessons/format/markers.h"
#include "lessons/format/presses.h"
#include "lessons/scene/json_node.h"
#include "views/labs/registry.h"
#include "views/render/lesson_picture.h"
#include "views/render/typesetter.h"
#include "views/run/compose.h"
#include "views/run/goal.h"

namespace rebond {
namespace {

struct CheckText {
  Q_DECLARE_TR_FUNCTIONS(CheckText)
};

std::vector<std::vector<bool>> answerKeyOf(const StepText& step) {
  std::vector<std::vector<bool>> key;
  for (const Question& question : step.questions()) {
    key.emplace_back();
    for (const Question::Answer& answer : question.answers)
      key.back().push_back(answer.isRight);
  }
  return key;
}

QStringList sceneFilesOf(const StepText& step) {
  QStringList files{step.sceneFile.toCaseFolded()};
  for (const SceneLink& later : step.laterScenes)
    files << later.file.toCaseFolded();
  return files;
}

class Checker {
 public:
  explicit Checker(Progress progress) : progress_(std::move(progress)) {}

  LessonReport check(const Lesson& lesson) {
    for (const auto& [language, text] : lesson.texts)
      steps_ += static_cast<double>(text.steps.size());
    for (const auto& [language, text] : lesson.texts)
      checkText({lesson.folder, {{language, text}}});
    if (lesson.texts.size() == 2)
      compareLanguages(lesson);
    else if (lesson.isBuiltIn())
      report(
          InputError(CheckText::tr("A built-in lesson needs both en.md and fr.md."), lesson.folder.path()));
    return {faults_, advice_};
  }

 private:
  void tellProgress(double ofStep) const { progress_((stepsBegun_ - 1 + ofStep) / steps_); }

  /// Both languages name the same scenes, whose faults are told once.
  void report(const InputError& fault) {
    if (std::ranges::count(faults_, fault.message(), &InputError::message) == 0)
      faults_.push_back(fault);
  }

  void checkText(const Lesson& lesson) {
    folder_ = lesson.folder;
    file_ = lesson.textPath(lesson.language());
    language_ = lesson.language();
    for (const InputError& slip : lesson.text().slips)
      report(InputError(slip.cause(), file_, slip.line()));
    if (lesson.text().title.isEmpty())
      report(InputError(
          CheckText::tr("The lesson has no title. Start the file with a line such as “# Title”."), file_, 1));
    std::optional<Frame> frame;
    for (int index = 0; index < lesson.stepCount(); ++index) {
      ++stepsBegun_;
      tellProgress(0);
      const StepText& step = lesson.text().steps[index];
      if (step.title.isEmpty())
        report(InputError(CheckText::tr("This step has no title."), file_, step.line));
      goal_.clear();
      isExercise_ = false;
      if (!step.sceneFile.isEmpty() || index == 0)
        frame = checkScene(lesson, index);
      checkNumbers(lesson, index, frame);
      const auto checkNode = [&](const Node& node) {
        try {
          checkInset(node, frame);
        } catch (const InputError& error) {
          report(InputError(error.cause(), file_, node.line));
        }
      };
      if (index == 0) {
        forEachNode(lesson.text().heading, checkNode);
        forEachNode(lesson.text().introduction, checkNode);
      }
      step.forEachNode(checkNode);
      checkQuestions(step, index == 0 ? lesson.text().introduction : Passage(), frame);
      if (std::optional<Frame> last = checkLaterScenes(lesson, index))
        frame = std::move(last);
    }
  }

  /// Gives the frame the values of a variant, if the step is an exercise.
  void checkNumbers(const Lesson& lesson, int index, std::optional<Frame>& frame) {
    const Progress progress = [this](double /*fraction*/) { tellProgress(1); };
    try {
      if (!frame)
        return;
      std::map<int, Expected>& expected = expected_[language_][index];
      if (!isExercise_) {
        expected = expectedIn(lesson, index, progress);
      } else {
        const Variant variant = Dealer(lesson, index, 1).next(progress);
        frame->values = variant.values;
        expected = variant.expected;
        for (const QString& name : unstatedValues(lesson.text().steps[index], variant))
          advice_.emplace_back(
              CheckText::tr("%1 is drawn, and the statement does not give it. Write {{%2}} there.")
                  .arg(quoted(name), name),
              file_, lesson.text().steps[index].line);
      }
      for (const auto& [place, answer] : expected) {
        if (const Expected::Mistake* mistake = answer.forgivenMistake())
          report(
              InputError(CheckText::tr("This mistake gives nearly the right answer. Tighten the tolerance."),
                         file_, mistake->line));
      }
    } catch (const InputError& error) {
      report(error);
      if (isExercise_)
        frame.reset();
    }
  }

  bool haveSameNumbers(int step) {
    return std::ranges::equal(
        expected_[Language::French][step], expected_[Language::English][step],
        [](const auto& one, const auto& other) {
          const auto& [place, french] = one;
          return french.value == other.second.value && french.tolerance == other.second.tolerance &&
                 std::ranges::equal(french.mistakes, other.second.mistakes, {}, &Expected::Mistake::value,
                                    &Expected::Mistake::value);
        });
  }

  void checkQuestions(const StepText& step, const Passage& introduction, const std::optional<Frame>& frame) {
    for (const Question& question : step.questions()) {
      if (!question.answers.empty() && std::ranges::none_of(question.answers, &Question::Answer::isRight))
        report(InputError(CheckText::tr("This question has no right answer. Mark one with [x]."), file_,
                          question.answers.front().line));
      if (const QString how = giveaway(question, step, introduction, frame ? &*frame : nullptr);
          !how.isEmpty())
        advice_.emplace_back(how, file_, question.line);
    }
  }

  /// Gives the frame of the last of them, which a step with no scene keeps.
  std::optional<Frame> checkLaterScenes(const Lesson& lesson, int index) {
    const StepText& step = lesson.text().steps[index];
    std::optional<Frame> frame;
    int solutionLine = 0;
    bool isSettled = false;
    for (const Press& press : pressesOf(step, !goal_.isEmpty())) {
      if (press.then == 0)
        continue;
      solutionLine = press.solvesChallenge ? step.laterScenes[press.then - 1].line : solutionLine;
      try {
        const SavedScene saved = readLaterScene(lesson, index, press.then, labSpecs());
        frame = walkedFrame(saved);
        isSettled = isSettled || (press.solvesChallenge && isGoalMet(goal_, *frame));
      } catch (const InputError& error) {
        report(error.file().isEmpty()
                   ? InputError(error.cause(), file_, step.laterScenes[press.then - 1].line)
                   : error);
        isSettled = true;
      }
    }
    if (solutionLine > 0 && !isSettled)
      report(InputError(CheckText::tr("This solution misses the goal %1.").arg(quoted(goal_)), file_,
                        solutionLine));
    if (solutionLine == 0 && !goal_.isEmpty())
      advice_.emplace_back(CheckText::tr("This challenge has no solution. Put [then](file.json) under it."),
                           file_, step.lastAside() ? step.lastAside()->line : step.line);
    return frame;
  }

  /// As the clicker leaves it.
  Frame walkedFrame(const SavedScene& saved) const {
    SceneWalk walk(saved, [this](double fraction) { tellProgress(fraction); });
    return walk.frameAt(walk.end());
  }

  std::optional<Frame> checkScene(const Lesson& lesson, int index) {
    try {
      const SavedScene saved = readStepScene(lesson, index, labSpecs());
      isExercise_ = !saved.draw.isEmpty();
      Timeline timeline = playThrough(saved.scene, saved.moment.value_or(Moment{}),
                                      [this](double fraction) { tellProgress(fraction); });
      Frame frame = composeForVote(timeline, saved, specOf(saved.scene), openingMoment(saved, timeline));
      if (!saved.goal.isEmpty())
        checkGoal(saved, frame, folder_.require(lesson.text().steps[index].sceneFile));
      return frame;
    } catch (const InputError& error) {
      report(error);
      return std::nullopt;
    }
  }

  void checkGoal(const SavedScene& saved, const Frame& frame, const QString& name) {
    try {
      if (isGoalMet(saved.goal, frame))
        throw InputError(CheckText::tr("The goal is already met when the step opens."));
      goal_ = saved.goal;
    } catch (const InputError& error) {
      const QString path = folder_.pathOf(name);
      report(InputError(error.cause(), path,
                        JsonNode::parse(folder_.readText(name), path).require("goal").line()));
    }
  }

  void checkInset(const Node& inset, const std::optional<Frame>& frame) {
    if (const QString marker = strayMarkerIn(inset); !marker.isEmpty())
      advice_.emplace_back(
          CheckText::tr(
              "Students would see %1. A quotation may start with [!MORE], [!TEACHER], [!SOLUTION], [!ANSWER], [!MISTAKE], [!FEEDBACK], [!SCREEN] or [!PAPER].")
              .arg(quoted(marker)),
          file_, inset.line);
    if (inset.kind == Node::Kind::Picture) {
      lessonPicture(folder_, inset.text);
    } else if (inset.isFormula()) {
      const QString error =
          typesetter_.typeset(formulaOf(inset, language_), [this](double /*fraction*/) { tellProgress(1); })
              .error;
      if (!error.isEmpty())
        throw InputError(CheckText::tr("Bad TeX in %1: %2").arg(quoted(inset.text.simplified()), error));
    } else if (inset.kind == Node::Kind::LiveValue && frame && !frame->value(inset.text) &&
               !(isExercise_ && inset.text == workingName)) {
      if (inset.text.contains(QRegularExpression(R"(\W)"))) {
        liveText(inset.text, frame->values);
        return;
      }
      QStringList ids;
      for (const NamedValue& value : frame->values)
        ids << value.id;
      throw InputError(CheckText::tr("Unknown value %1.").arg(quoted(inset.text)) + ' ' +
                       suggestion(inset.text, ids));
    }
  }

  void compareLanguages(const Lesson& lesson) {
    const std::vector<StepText>& french = lesson.texts.at(Language::French).steps;
    const std::vector<StepText>& english = lesson.texts.at(Language::English).steps;
    const QString file = lesson.textPath(Language::French);
    const std::size_t shared = std::min(french.size(), english.size());
    for (std::size_t i = 0; i < shared; ++i) {
      if (sceneFilesOf(french[i]) != sceneFilesOf(english[i])) {
        report(
            InputError(CheckText::tr("The languages differ: step %1 has another scene in en.md, at line %2.")
                           .arg(i + 1)
                           .arg(english[i].line),
                       file, std::max(french[i].line, french[i].sceneLine)));
      } else if (answerKeyOf(french[i]) != answerKeyOf(english[i]) || !haveSameNumbers(static_cast<int>(i))) {
        report(InputError(
            CheckText::tr(
                "The languages differ: step %1 has other questions or right answers in en.md, at line %2.")
                .arg(i + 1)
                .arg(english[i].line),
            file, french[i].line));
      }
    }
    if (french.size() != english.size()) {
      const Language longer = french.size() > shared ? Language::French : Language::English;
      report(InputError(
          CheckText::tr("The languages differ in their number of steps: %1 in fr.md and %2 in en.md.")
              .arg(french.size())
              .arg(english.size()),
          lesson.textPath(longer), lesson.texts.at(longer).steps[shared].line));
    }
  }

  Progress progress_;
  double steps_ = 0;  ///< In all its languages.
  int stepsBegun_ = 0;
  std::vector<InputError> faults_;
  std::vector<InputError> advice_;
  QString goal_;  ///< Of the step being checked.
  bool isExercise_ = false;
  std::map<Language, std::map<int, std::map<int, Expected>>> expected_;  ///< By step, then by question.
  Typesetter typesetter_;
  LessonFolder folder_;
  Language language_ = Language::English;
  QString file_;
};

}  // namespace

LessonReport checkLesson(const Lesson& lesson, const Progress& progress) {
  return Checker(progress).check(lesson);
}

LessonReport checkLesson(const QString& name, const Progress& progress) {
  try {
    return checkLesson(openLesson(name), progress);
  } catch (const InputError& error) {
    return {{error}};
  }
}

}  // namespace rebond
