#pragma once

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

#include "app/session.h"
#include "app/window/card.h"

namespace rebond {

/// The first screen: resume, a search, the course, the labs and the teacher's own lessons.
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
    QWidget** heading = nullptr;  ///< Where to note its heading, for a button to scroll to.
  };

  int columnsThatFit() const;
  void rebuild();
  QLayout* finder();
  /// Whether every word of the search is among these.
  bool isFound(const QString& words) const;
  bool isLessonFound(const QString& key, const QString& summary);
  Card* lessonCard(const QString& key, const QString& summary = {});
  QWidget* resumeButton();
  std::vector<Shelf> shelves();

  Session& session_;
  int columns_ = 0;
  QLineEdit* search_ = new QLineEdit(this);
  QWidget* labsHeading_ = nullptr;
  QWidget* ownHeading_ = nullptr;
};

/// Such as "5 · The separating axis theorem". Only built-in lessons have a number.
QString numberedTitle(const Lesson& lesson);

}  // namespace rebond
