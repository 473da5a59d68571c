#include <QSlider>

#include "app/coding/coding_panel.h"
#include "app/export/export.h"
#include "lessons/format/course.h"
#include "lessons/scene/scene_file.h"
#include "tests/support/driver.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

/// Works the window at random, also in the middle of a drag or of play. REBOND_MONKEY_ACTIONS lengthens it.
class MonkeyTest : public QObject {
  Q_OBJECT

  template <class Widget>
  Widget* anyVisible(const Driver& driver) {
    QList<Widget*> widgets = driver.window.workspace().findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return widgets.isEmpty() ? nullptr : widgets[random_.below(static_cast<int>(widgets.size()))];
  }

  template <class Item>
  Item anyOf(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  QPointF anyPoint(const QWidget& widget) {
    return {random_.between(-20, widget.width() + 20), random_.between(-20, widget.height() + 20)};
  }

  void dragScene(Driver& driver, bool mayNest) {
    SceneView& view = driver.sceneView();
    std::vector<QPointF> grips{anyPoint(view)};
    for (const Handle& handle : view.handles())
      grips.push_back(view.camera().toPixels(handle.at));
    for (const Body& body : driver.scene().bodies)
      grips.insert(grips.end(), 3, view.camera().toPixels(centroidOf(body.outline())));
    const QPointF grip = anyOf(grips);
    if (QRectF(view.rect()).contains(grip)) {
      Driver::dragPixels(view, grip, anyPoint(view),
                         random_.below(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier, [&] {
                           if (mayNest)
                             act(driver, false);
                         });
    }
  }

  void workAControl(Driver& driver) {
    if (auto* toggle = anyVisible<Switch>(driver); toggle && random_.below(3) == 0) {
      toggle->click();
    } else if (auto* combo = anyVisible<QComboBox>(driver); combo && random_.below(2) == 0) {
      combo->setCurrentIndex(random_.below(combo->count()));
      emit combo->activated(combo->currentIndex());
    } else if (auto* field = anyVisible<NumberField>(driver); field && random_.below(2) == 0) {
      Driver::type(field, anyOf<QString>({"0", "-3", "1/7", "2,5", "1e9", "1e-9", "x", "1000"}));
      driver.sceneView().setFocus();
    } else if (auto* slider = anyVisible<Slider>(driver)) {
      slider->setValue(random_.below(slider->maximum() + 1));
    }
  }

  void exportSomething(Driver& driver) {
    Document& document = driver.session.document;
    const auto format = static_cast<Format>(random_.below(static_cast<int>(formatNames().size())));
    ExportJob job{document.timeline(),
                  driver.window.workspace().currentScene(),
                  {.views = viewsOnScreen(driver.frame()),
                   .dpi = 20,
                   .language = Language::French,
                   .statesParameters = true}};
    int reports = 0;
    job.progress = [&](double /*fraction*/) {
      if (++reports > 8)
        throw InputError("cancelled");
    };
    qsizetype bytes = 0;
    const QString error =
        errorOf([&] { exportTo(job, format, [&](const QByteArray& more) { bytes += more.size(); }); });
    QVERIFY(bytes > 0 || !error.isEmpty());
  }

  /// Keys, a pull or a contact, with some ticks of play.
  void takePart(Driver& driver) {
    const auto key = static_cast<Qt::Key>(Qt::Key_Left + random_.below(4));
    random_.below(2) == 0 ? QTest::keyPress(&driver.sceneView(), key)
                          : QTest::keyRelease(&driver.sceneView(), key);
    driver.session.document.seek({driver.session.document.moment().tick + random_.below(30), 0});
  }

  /// What a student does in a lesson's text, or in the panel of a task.
  void study(Driver& driver) {
    if (auto* editor = anyVisible<CodeEditor>(driver)) {
      const QString task = driver.window.findChild<CodingPanel*>()->task()->id();
      const QString source = listingNamed(task, currentCodeLanguage());
      editor->replaceSource(anyOf<QString>({source, source, QString(source).replace('+', '-'),
                                            QString(source).replace('*', '/'), source.left(40)}));
      QTest::keyClick(editor, anyOf<Qt::Key>({Qt::Key_Return, Qt::Key_End, Qt::Key_End, Qt::Key_Backtab}));
      driver.click(anyOf<QString>({"runCode", "runCode", "showFailure"}));
      QTest::qWait(random_.below(300));  // so that the next actions fall in any stage of the run
      return;
    }
    QList<QWidget*> offered = driver.page().findChildren<QWidget*>();
    offered.removeIf([](const QWidget* one) {
      return !one->isVisible() || one->objectName().endsWith("-ball");
    });  // which asks for a file
    QWidget* chosen = offered.value(random_.below(static_cast<int>(offered.size()) + 1));
    if (qobject_cast<QLineEdit*>(chosen))
      Driver::type(chosen, anyOf<QString>({"", "2", "-1,5 m", "1/0", "x"}));
    else if (auto* button = qobject_cast<QAbstractButton*>(chosen))
      button->click();
  }

  void openSomething(Driver& driver) {
    driver.session.document.undoStack().setClean();  // so that nothing asks to save
    const int kind = random_.below(8);
    if (kind < 3)
      driver.window.openLesson(anyOf(course()).id, random_.below(11));
    else if (kind == 3)
      driver.window.openLesson(anyOf(builtInExercises()).id);
    else if (kind == 4)
      driver.window.openCode(codeTasks()[random_.below(static_cast<int>(codeTasks().size()))]->id());
    else
      driver.window.openLab(labSpecs()[random_.below(static_cast<int>(labSpecs().size()))].id.c_str());
    if (auto* more = driver.window.findChild<QAbstractButton*>("more"))
      more->click();
  }

  void act(Driver& driver, bool mayNest) {
    QWidget* figure = random_.below(2) == 0 ? static_cast<QWidget*>(&driver.sceneView())
                                            : &driver.window.workspace().stage().charts();
    const int kind = random_.below(48) - 8;
    if (kind < -4) {
      study(driver);
    } else if (kind == -4) {
      exportSomething(driver);
    } else if (kind < 0) {
      takePart(driver);
    } else if (kind < 9) {
      dragScene(driver, mayNest);
    } else if (kind < 18) {
      workAControl(driver);
    } else if (kind < 31) {
      driver.window
          .findChild<QAction*>(anyOf<QString>(
              {"undo",        "redo",      "walkForward", "walkForward", "walkBack",  "nextStep",  "play",
               "stepForward", "stepBack",  "toEnd",       "restore",     "fit",       "duplicate", "delete",
               "testFirst",   "addShape1", "addShape3",   "animations",  "pin",       "rod",       "unjoin",
               "openContact", "keep",      "forgetRuns",  "simulate",    "forgetData"}))
          ->trigger();
    } else if (kind < 35) {
      QWheelEvent wheel(anyPoint(*figure), {}, {}, {0, 400 * (random_.below(21) - 10)}, {}, {},
                        Qt::NoScrollPhase, false);
      QApplication::sendEvent(figure, &wheel);
    } else if (kind < 37) {
      Driver::dragPixels(*figure, anyPoint(*figure), anyPoint(*figure));
    } else if (kind < 39) {
      driver.window
          .findChild<QAction*>(anyOf<QString>(
              {"fr", "en", "dark", "light", "projector", "right-panel", "copy", "python", "js", "js"}))
          ->trigger();
    } else {
      openSomething(driver);
    }
    QApplication::processEvents();
    driver.session.document.stopComputing();
    for (QDialog* dialog : driver.window.findChildren<QDialog*>())
      dialog->reject();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);  // as the event loop would
  }

  RandomShapes random_{7U + static_cast<unsigned>(qEnvironmentVariableIntValue("REBOND_MONKEY_SEED"))};

 private slots:
  void theSceneStaysSound() {
    Driver driver(false, {1280, 720});
    driver.window.openLab("sat");
    for (int action = 0; action < std::max(600, qEnvironmentVariableIntValue("REBOND_MONKEY_ACTIONS"));
         ++action) {
      driver.answering({}, [&] { act(driver, true); });  // which closes any message
      if ((action + 1) % 5'000 == 0)
        QTextStream(stderr) << action + 1 << " actions" << Qt::endl;
      const SavedScene saved = driver.window.workspace().currentScene();
      QCOMPARE(errorOf([&] {
                 QVERIFY(parseScene(sceneToJson(saved, specOf(saved.scene)), "", labSpecs()) == saved);
               }),
               "");
      QVERIFY(!driver.frame().caption.isEmpty() || driver.session.document.isWithholding());
      QVERIFY(isFinite(driver.sceneView().camera().centre) && isFinite(driver.sceneView().camera().scale));
    }
  }
};

REBOND_SUITE(MonkeyTest)

}  // namespace rebond

#include "monkey_test.moc"
