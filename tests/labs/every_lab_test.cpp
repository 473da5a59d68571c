#include <QPainter>
#include <QSvgRenderer>

#include "app/export/export.h"
#include "lessons/format/course.h"
#include "lessons/format/lesson.h"
#include "tests/support/digest.h"
#include "tests/support/lab_variants.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/render/scene_painter.h"
#include "views/render/stroking.h"
#include "views/run/compose.h"
#include "views/run/fit.h"
#include "views/run/listing.h"

namespace rebond {

/// What must hold for any lab. It runs on each lab's default scene, on that scene with each switch and choice
/// changed in turn, and on every scene of the course.
class EveryLabTest : public QObject {
  Q_OBJECT

  static QString digest(const Frame& frame) {
    QString text = digestOf(frame).whole() + QString::number(frame.source.line);
    for (const NamedValue& value : frame.values)
      text += QString::number(value.number, 'g', 17);
    return text;
  }

  /// Each step of the first ticks, and the end.
  static std::vector<Moment> momentsOf(Timeline& timeline) {
    std::vector<Moment> moments{finalMoment};
    for (Tick tick = 0; tick <= std::min<Tick>(timeline.length(), 1); ++tick) {
      for (int step = 0; step < timeline.frameAt({tick, 0}).traceStepCount; ++step)
        moments.push_back({tick, step});
    }
    return moments;
  }

  static QByteArray exported(Timeline& timeline, const Scene& scene, const QString& view, Format format) {
    QByteArray bytes;
    SavedScene saved{scene};
    if (view == "residuals")
      saved.data = Measurements{"Simulated",
                                simulatedMeasurements(specOf(scene).defaultScene(), specOf(scene), 6).asRead};
    exportTo({timeline, saved, {.views = {view}, .dpi = 60, .mayGrow = true}}, format,
             [&](const QByteArray& more) { bytes += more; });
    return bytes;
  }

  static void addScenes() {
    QTest::addColumn<Scene>("scene");
    addLabVariants();
    for (const CourseEntry& entry : course()) {
      const Lesson lesson = openLesson(entry.id);
      for (int step = 0; step < lesson.stepCount(); ++step)
        QTest::addRow("lesson %s %d", qPrintable(entry.id), step + 1)
            << readStepScene(lesson, step, labSpecs()).scene;
    }
  }

  static void addLabs() {
    QTest::addColumn<Scene>("scene");
    for (const LabSpec& lab : labSpecs())
      QTest::newRow(lab.id.c_str()) << lab.defaultScene();
  }

 private slots:
  void cleanup() { setLanguage(Language::English); }

  void seekingEqualsPlaying_data() { addScenes(); }
  void seekingEqualsPlaying() {
    QFETCH(const Scene, scene);
    Timeline timeline = playThrough(scene);
    const std::unique_ptr<Lab> played = startLab(scene);
    std::vector<QJsonObject> results;
    for (Tick tick = 0; tick <= timeline.length(); ++tick, played->advance()) {
      if (const auto input = std::ranges::find(scene.inputs, tick, &Input::tick); input != scene.inputs.end())
        played->receive(*input);
      results.push_back(played->results());
    }
    for (Tick tick = timeline.length(); tick >= 0; --tick)
      QCOMPARE(timeline.labAt(tick).results(), results[tick]);
  }

  void backThenForwardGivesTheSameFrame_data() { addScenes(); }
  void backThenForwardGivesTheSameFrame() {
    QFETCH(const Scene, scene);
    Timeline timeline = playThrough(scene);
    std::map<Moment, QString> forwards;
    for (const Moment moment : momentsOf(timeline))
      forwards[moment] = digest(timeline.frameAt(moment));
    for (auto back = forwards.rbegin(); back != forwards.rend(); ++back)
      QCOMPARE(digest(timeline.frameAt(back->first)), back->second);
  }

  void everyStepHasACaptionAndASourceLine_data() { addScenes(); }
  void everyStepHasACaptionAndASourceLine() {
    QFETCH(const Scene, scene);
    Timeline timeline = playThrough(scene);
    for (const Moment moment : momentsOf(timeline)) {
      setLanguage(Language::French);
      const QString french = timeline.frameAt(moment).caption;
      setLanguage(Language::English);
      const Frame frame = timeline.frameAt(moment);
      QVERIFY2(!french.isEmpty() && !frame.caption.isEmpty() && french != frame.caption, qPrintable(french));
      QVERIFY2(!french.contains(QRegularExpression(R"(%\d|\d\.\d| [:;?!]|-\d|\bnan\b)")), qPrintable(french));
      const Listing listing = listingAt(frame.source);
      QVERIFY(listing.running >= 0 && listing.running < listing.lines.size());
      QVERIFY(listing.lines[listing.running].trimmed().size() > 1);
      QVERIFY(listing.lines.size() <= 25);
      for (const QString& line : listing.lines)
        QVERIFY2(line.size() <= 48 && !line.contains("trace"), qPrintable(line));
    }
  }

  void labelsStayApartAndInView_data() { addScenes(); }
  void labelsStayApartAndInView() {
    QFETCH(const Scene, scene);
    setLanguage(Language::French);
    Timeline timeline = playThrough(scene);
    const Theme theme = themeNamed("projector");
    QImage image(800, 560, QImage::Format_RGB32);
    QPainter painter(&image);
    for (const Moment moment : momentsOf(timeline)) {
      const Drawing drawing = timeline.frameAt(moment).drawing;
      const TextBoxes painted = paintScene(painter, image.rect(), drawing,
                                           cameraFor(drawing, image.rect(), theme), theme, Medium::Screen);
      QVERIFY(std::ssize(painted.labels) >= std::ranges::count_if(drawing.items, [](const Item& item) {
                const auto* label = std::get_if<Label>(&item.content);
                return label && label->kind != Label::Kind::Optional;
              }));
      std::vector<QRectF> boxes = painted.labels;
      std::ranges::copy(painted.others, std::back_inserter(boxes));
      for (const QRectF& box : boxes) {
        QVERIFY(QRectF(image.rect()).contains(box));
        QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }), 1);
      }
    }
  }

  void theSceneSurvivesSaveAndLoad_data() { addScenes(); }
  void theSceneSurvivesSaveAndLoad() {
    QFETCH(const Scene, scene);
    const SavedScene saved{scene,        Moment{3, Moment::last},
                           Moment{5, 2}, Framing{{0.1, -2}, {8, 4.5}},
                           "a < \"b\"",  {specOf(scene).parameters[0].id}};
    QVERIFY(parseScene(sceneToJson(saved, specOf(scene)), "", labSpecs()) == saved);
  }

  void everyViewExportsInEveryFormat_data() { addLabs(); }
  void everyViewExportsInEveryFormat() {
    QFETCH(const Scene, scene);
    Timeline timeline = playThrough(scene);
    QSet<QByteArray> pictures;
    for (const ViewSpec& view : specOf(scene).views) {
      QVERIFY(exported(timeline, scene, view.id, Format::Pdf).startsWith("%PDF"));
      QVERIFY(QSvgRenderer(exported(timeline, scene, view.id, Format::Svg)).isValid());
      QVERIFY(exported(timeline, scene, view.id, Format::Csv).count('\n') > 2);
      const QByteArray png = exported(timeline, scene, view.id, Format::Png);
      const QImage image = QImage::fromData(png);
      int coloured = 0;
      for (int i = 0; i < image.width() * image.height(); ++i)
        coloured += image.pixelColor(i % image.width(), i / image.width()).saturation() > 100 ? 1 : 0;
      const std::vector<Chart> charts = timeline.frameAt(finalMoment, {.view = view.id}).charts;
      const auto chart = std::ranges::find(charts, view.id, &Chart::view);
      QCOMPARE(view.kind >= ViewSpec::Kind::Picture, chart == charts.end());
      QCOMPARE(view.kind == ViewSpec::Kind::LogarithmicChart,
               chart != charts.end() && chart->plot.y.isLogarithmic);
      const bool hasOneColouredCurve =
          chart != charts.end() && std::ranges::count_if(chart->plot.series, [](const Series& series) {
                                     return series.isLine() && series.name.tone != Look::Thin;
                                   }) == 1;
      QVERIFY2(coloured > (hasOneColouredCurve || view.kind == ViewSpec::Kind::Table ? 200 : 400),
               qPrintable(view.id + QString::number(coloured)));
      pictures << png;
    }
    QCOMPARE(pictures.size(), specOf(scene).views.size());
  }

  void bothEndsOfEveryRangeGiveAFiniteFigure_data() { addLabs(); }
  void bothEndsOfEveryRangeGiveAFiniteFigure() {
    QFETCH(const Scene, scene);
    const LabSpec& lab = specOf(scene);
    for (const ParameterSpec& spec : lab.parameters) {
      const auto* kind = std::get_if<NumberKind>(&spec.kind);
      for (const double end :
           kind ? std::vector{kind->allowed.min, kind->allowed.max, kind->slider.min, kind->slider.max}
                : std::vector<double>()) {
        Scene extreme = whereItMatters(scene, spec);
        QVERIFY2(spec.matters(extreme), spec.id.c_str());
        spec.setIn(extreme, kind->toStored(end));
        Timeline timeline(startLab(extreme));
        timeline.record(300);
        const Frame frame = timeline.frameAt(finalMoment);
        QVERIFY2(std::ranges::all_of(frame.drawing.focus,
                                     [](const Tagged<Vec2>& point) { return isFinite(point.content); }),
                 spec.id.c_str());
        for (const ViewSpec& view : lab.views) {
          // Less the scene that it carries, whose numbers may have exponents.
          const QByteArray whole = exported(timeline, extreme, view.id, Format::Svg);
          const QByteArray svg =
              whole.left(whole.indexOf("<metadata>")) + whole.mid(whole.indexOf("</metadata>"));
          QVERIFY2(!QString(svg).contains(QRegularExpression(R"(\b(nan|inf)\b|e\+\d)")),
                   qPrintable(view.id + ' ' + spec.id.c_str()));
        }
      }
    }
  }

 private:
  static Scene whereItMatters(Scene scene, const ParameterSpec& wanted) {
    if (wanted.id == "density")
      scene.parameters["fluid_density"] = 1000.0;
    for (const ParameterSpec& spec : specOf(scene).parameters) {
      if (std::holds_alternative<SwitchKind>(spec.kind) && !wanted.matters(scene))
        scene.parameters[spec.id] = true;
      const auto* choice = std::get_if<ChoiceKind>(&spec.kind);
      for (const Option& option : choice ? choice->options : std::vector<Option>()) {
        Scene tried = scene;
        tried.parameters[spec.id] = choice->multiple ? Value(Choices{option.id}) : Value(option.id);
        if (!wanted.matters(scene) && (!choice->multiple || wanted.matters(tried)))
          scene = tried;
      }
    }
    return scene;
  }
};

REBOND_SUITE(EveryLabTest)

}  // namespace rebond

#include "every_lab_test.moc"
