#pragma once

#include <QGridLayout>
#include <QScrollArea>

#include "app/session.h"
#include "app/window/card.h"

namespace rebond {

/// The first screen: resume, the course, the teacher's own lessons and the labs.
class Home : public QScrollArea {
  Q_OBJECT

 public:
  explicit Home(Session& session);

 signals:
  void lessonChosen(const QString& key, int step);
  void labChosen(const QString& id);
  void newLessonChosen();

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Shelf {
    QString title;
    std::vector<QWidget*> cards = {};
  };

  int columnsThatFit() const;
  void rebuild();
  Card* lessonCard(const QString& key);
  QWidget* resumeButton();
  std::vector<Shelf> shelves();

  Session& session_;
  int columns_ = 0;
};

/// Such as "5 · The separating axis theorem". Only built-in lessons have a number.
QString numberedTitle(const Lesson& lesson);

}  // namespace rebond
