#include "app/closing_card.h"

#include <QCoreApplication>

#include "lessons/format/course.h"

namespace rebond {
namespace {

struct ClosingText {
  Q_DECLARE_TR_FUNCTIONS(ClosingText)
};

}  // namespace

StepContent closingCard(const Lesson& lesson, const QString& next) {
  StepContent card;
  card.index = card.count = lesson.stepCount();
  card.folder = lesson.folder;
  card.text.title = lesson.text().title;
  card.text.heading = lesson.text().heading;
  for (const CourseEntry& entry : course()) {
    if (entry.id == lesson.key())
      card.text.blocks.emplace_back(Passage{paragraphOf(plainPassage(entry.summary))});
    if (entry.id != next)
      continue;
    const QString title =
        ClosingText::tr("Next: %1 · %2").arg(QString::number(entry.number), outlineOfLesson(next).title);
    card.text.blocks.emplace_back(Aside{{paragraphOf({{Node::Kind::Strong, 0, {}, 0, plainPassage(title)}}),
                                         paragraphOf(plainPassage(entry.summary))}});
  }
  return card;
}

}  // namespace rebond
