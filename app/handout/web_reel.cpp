#include "app/handout/web_reel.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rebond {
namespace {

constexpr QSizeF roomOnPhone{11.5, 8.5};
constexpr int mostFilmFrames = 48;
constexpr int lineMilliseconds = 1'800;

struct Still {
  Illustration shown;
  Frame frame;
  int after = -1;
  bool isSolution = false;
  int delay = lineMilliseconds;
};

/// Qt writes every attribute of every group, and groups that hold nothing.
QString compactSvg(const Artwork& artwork) {
  static const QRegularExpression idle(
      R"(<g [^>]*>\s*</g>|<\?xml.*?\?>|<title>.*?</metadata>| vector-effect="none"| xml:space="preserve")",
      QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression digits(R"((?<=[\d]\.\d\d)\d+(?=[ ,][-\dLMCZ"]|[ "]))");
  static const QRegularExpression outline(R"( (?:d|points)="[^"]*")");
  const QString svg = QString::fromUtf8(toSvg(artwork)).remove(idle);
  QString compact;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& match : outline.globalMatch(svg)) {
    compact += svg.mid(copied, match.capturedStart() - copied) + match.captured().remove(digits);
    copied = match.capturedEnd();
  }
  return (compact + svg.mid(copied)).simplified();
}

/// A crowd weighs less as pixels.
QString pictureOf(Illustration shown, qsizetype mostBytes) {
  shown.figure.theme = "light";
  shown.figure.hasFineGrid = false;
  shown.subject.showsCaption = false;
  const Artwork artwork = shown.artwork();
  QString svg = compactSvg(artwork);
  if (qCompress(svg.toUtf8()).size() <= std::clamp<qsizetype>(mostBytes, 8'000, 25'000))
    return svg;
  QBuffer buffer;
  toImage(artwork, 150).save(&buffer, "JPEG", 70);
  return QString(
             R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2"><image width="%1" height="%2" href="data:image/jpeg;base64,%3"/></svg>)")
      .arg(artwork.page().width())
      .arg(artwork.page().height())
      .arg(QString::fromLatin1(buffer.data().toBase64()));
}

std::vector<Still> stillsOf(ShownStep& step, int mostFrames) {
  std::vector<Still> stills;
  int after = -1;
  bool isSolution = false;
  bool isTold = false;  // a scene that answers one question is not hidden for the sake of the next
  const auto addScene = [&](SceneWalk& walk, std::optional<int> asked) {
    if (asked && !std::exchange(isTold, true) && walk.saved().withholds) {
      stills.push_back({walk.toAnswer(roomOnPhone), walk.frameToAnswer(), after, isSolution});
      after = step.expected.empty() ? *asked : std::max(*asked, step.expected.rbegin()->first);
    }
    const std::vector<Moment> lines = evenlyChosen(walk.lines(), mostFrames);
    const std::vector<Moment> moments = lines.empty() ? walk.film(mostFrames) : lines;
    const double delay = 1000 * Interval{2, 8}.clamp(walk.seconds()) / static_cast<double>(moments.size());
    std::vector<Illustration> series = walk.series(moments, !lines.empty(), roomOnPhone);
    for (std::size_t i = 0; i < moments.size(); ++i) {
      const bool isInFilm = lines.empty() && i + 1 < moments.size();
      stills.push_back({std::move(series[i]), walk.frameAt(moments[i]), after, isSolution,
                        isInFilm ? qRound(delay) : lineMilliseconds});
      if (isInFilm)
        stills.back().frame.caption = stills.back().shown.subject.caption;
    }
  };
  std::size_t scene = 0;
  std::optional<int> asked;
  for (const Press& press : step.presses) {
    asked = asked ? asked : press.question;
    if (press.then == 0)
      continue;
    addScene(step.scenes[std::exchange(scene, press.then)], std::exchange(asked, std::nullopt));
    after = std::max(after, press.question.value_or(-1));
    isSolution = isSolution || press.solvesChallenge;
  }
  addScene(step.scenes[scene], asked);
  return stills;
}

QJsonObject frameToJson(const Still& still, const QStringList& liveValues) {
  QJsonArray texts;
  for (const QString& source : liveValues)
    texts << plainTextOf(withLiveValues({{Node::Kind::LiveValue, 0, source}}, still.frame.values));
  return {{"caption", withoutSubscriptMarks(still.frame.caption)},
          {"values", texts},
          {"after", still.after},
          {"solution", still.isSolution},
          {"delay", still.delay}};
}

}  // namespace

QJsonObject reelOf(ShownStep& step, const QStringList& liveValues, qsizetype mostBytes,
                   const Progress& progress) {
  for (qsizetype most = mostFilmFrames;;) {
    const std::vector<Still> stills = stillsOf(step, static_cast<int>(most));
    QJsonArray pictures;
    QJsonArray frames;
    for (const Still& still : stills) {
      progress(1);
      pictures << pictureOf(still.shown, mostBytes / std::ssize(stills));
      frames << frameToJson(still, liveValues);
    }
    // Qt puts the length before the stream.
    const QByteArray packed =
        qCompress(QJsonDocument(pictures).toJson(QJsonDocument::Compact), 9).mid(4).toBase64();
    if (packed.size() <= mostBytes || most == 1)
      return {{"pictures", QString::fromLatin1(packed)}, {"frames", frames}};
    most = std::max<qsizetype>(
        1, std::min<qsizetype>(most, std::ssize(stills)) * 9 * mostBytes / (10 * packed.size()));
  }
}

}  // namespace rebond
