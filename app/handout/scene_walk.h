#pragma once

#include "app/export/job.h"
#include "app/handout/booklet.h"

namespace rebond {

/// A scene from its opening to where the clicker leaves it, with no window.
class SceneWalk {
 public:
  /// Throws InputError.
  explicit SceneWalk(SavedScene saved, const Progress& progress = ignoreProgress);

  const SavedScene& saved() const { return saved_; }
  Moment opening() const { return opening_; }
  Moment end() const { return end_; }
  Frame frameAt(Moment moment);
  /// As a class sees it while it votes.
  Frame frameToAnswer();

  /// Each press from the opening to the end, if the clicker goes by the lines of an algorithm. Otherwise
  /// none.
  std::vector<Moment> lines();
  /// All the steps of the algorithm at the opening's tick, wherever the scene opens. None if it has only one.
  std::vector<Moment> algorithm();
  /// The seconds of play from the opening to the end.
  double seconds() const;
  /// At most this many, evenly spread from the opening to the end, both included.
  std::vector<Moment> film(int most);

  // These are framed on what they show. Their size is the largest that it fills within `room`, in
  // centimetres.

  Illustration toAnswer(QSizeF room);
  Illustration outcome(QSizeF room);
  /// The picture holds still from one to the next.
  std::vector<Illustration> series(const std::vector<Moment>& moments, bool areSteps, QSizeF room);

 private:
  ExportJob jobAt(Moment moment);

  SavedScene saved_;
  Timeline timeline_;
  Moment opening_;
  Moment end_;
};

/// With a fine grid, numbered if the picture is to scale.
void putOnGraphPaper(Subject& subject, Figure& figure);

/// At most this many, with the last, and the first if there are two or more.
std::vector<Moment> evenlyChosen(const std::vector<Moment>& moments, std::size_t most);

}  // namespace rebond
