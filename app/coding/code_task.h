#pragma once

#include "app/coding/student_process.h"
#include "lessons/format/passage.h"
#include "lessons/scene/settings.h"
#include "model/core/random.h"
#include "views/figure/frame.h"

namespace rebond {

/// What a student's code makes of a scene, to be laid over the lab's own figure.
struct StudentView {
  Drawing drawing = {};
  std::vector<std::pair<QString, Series>> curves = {};  ///< Each with the view of its chart.
  QString remark = {};
  bool isRight = false;
  Reply reply = {};  ///< The last one.

  void layOver(Drawing& picture, std::vector<Chart>& charts) const;
};

/// A classic one.
struct Mistake {
  QString id;
  QString advice;
};

/// A case, and what the student's code made of it.
struct Trial {
  Case arguments;
  Reply reply;
};

/// Draws numbers for cases: whole ones, or ones with decimals that never tie.
struct Dice {
  Random& random;
  bool isWhole;

  double operator()(double least, double most) const;
  int among(int count) const { return static_cast<int>(random.between(0, count)); }
};

/// A function for students to write. Its statement and its solutions are in `lessons/tasks/ID/`.
class CodeTask {
 public:
  /// How a program with these mistakes answers. Not a number stands for any number.
  struct WrongMethod {
    std::vector<Mistake> mistakes;
    std::function<Numbers(const Case&)> answer;
  };
  struct Facts {
    QString id;
    QString lesson;
    Signature signature;
    Case example;         ///< The starter file runs it, and the lab opens on it.
    Numbers placeholder;  ///< What the starter file returns.
  };

  explicit CodeTask(Facts given) : facts_(std::move(given)) {}
  virtual ~CodeTask() = default;

  const Facts& facts() const { return facts_; }
  const QString& id() const { return facts_.id; }
  const Signature& signature() const { return facts_.signature; }
  QString title() const;
  /// As Markdown, under the title.
  QString statement() const;

  /// The names of the groups of cases.
  virtual QStringList groups() const = 0;
  /// It may belong to any group, or to none.
  virtual Case draw(Dice dice) const = 0;
  /// -1 for what is not a fair case.
  virtual int groupOf(const Case& given) const = 0;
  virtual Numbers solve(const Case& given) const = 0;
  /// Any right answer, where there are several.
  virtual bool accepts(const Case& given, const Numbers& answer) const { return agree(answer, solve(given)); }
  /// From trials that have answers, and decimals that leave no tie.
  virtual std::vector<Mistake> mistakesIn(const std::vector<Trial>& trials) const;

  virtual Scene sceneOf(const Case& given) const = 0;
  virtual Scene openingScene() const { return sceneOf(facts_.example); }
  virtual StudentView viewOf(const Scene& scene, StudentProcess& student) const = 0;

 protected:
  /// The simplest come first.
  virtual std::vector<WrongMethod> wrongMethods() const = 0;
  virtual bool resembles(const Numbers& answer, const Numbers& other) const { return agree(answer, other); }
  /// To within rounding.
  static bool agree(const Numbers& answer, const Numbers& expected);

 private:
  Facts facts_;
};

/// One whose scene is a single case.
class StillTask : public CodeTask {
 public:
  using CodeTask::CodeTask;
  StudentView viewOf(const Scene& scene, StudentProcess& student) const final;

 protected:
  /// Throws InputError, to say what the scene must hold.
  virtual Case caseIn(const Scene& scene) const = 0;
  virtual void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const = 0;
};

/// The colour of all that a student's code answers.
inline constexpr Look studentLook = Look::Purple;

/// In the order of the course.
const std::vector<std::unique_ptr<CodeTask>>& codeTasks();
/// Throws InputError for an unknown id.
const CodeTask& findCodeTask(const QString& id);

}  // namespace rebond
