#pragma once

#include "app/lesson_session.h"
#include "app/preferences.h"

namespace rebond {

/// The state behind the window. Nothing in it is a widget.
struct Session {
  Session() {
    appearance.setAnimates(preferences.animates());
    QObject::connect(&appearance, &Appearance::changed, &document, [this] {
      document.refresh();
      lesson.refresh();
    });
  }

  void chooseCodeLanguage(CodeLanguage language) {
    preferences.setCodeLanguage(language);
    setCodeLanguage(language);
    lesson.readAgain();
    emit appearance.changed();
  }

  Preferences preferences;
  Appearance appearance{preferences.skin(false)};
  FormulaCache formulas;
  Document document;
  Player player{document, appearance};
  LessonSession lesson{document, player};
};

}  // namespace rebond
