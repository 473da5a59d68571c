#include "app/handout/chapter.h"

#include "lessons/format/course.h"

namespace rebond {
namespace {

constexpr std::size_t mostPanelsOnPaper = 4;
constexpr std::size_t mostOverlays = 24;
constexpr QSizeF roomOfAPanel{8.6, 6.2};

/// The scenes that a reader may see: a student gets none that comes after a question or a challenge.
struct Visibility {
  std::size_t scenes = 1;
  bool endsOnQuestion = false;
  bool endsOnChallenge = false;
};

Visibility visibilityOf(const ShownStep& step, bool hasAnswers) {
  Visibility seen;
  for (const Press& press : step.presses) {
    if (press.tellsAnswer && !hasAnswers)
      return {seen.scenes, press.question.has_value(), press.solvesChallenge};
    seen.scenes += press.then > 0 ? 1 : 0;
  }
  return seen;
}

QString labelOfScene(const ShownStep& step, std::size_t scene) {
  const auto press = std::ranges::find(step.presses, static_cast<int>(scene), &Press::then);
  if (scene == 0 || press == step.presses.end())
    return {};
  QString changes = step.changesIn(scene);
  if (!press->solvesChallenge)
    return changes;
  return changes.isEmpty() ? HandoutText::tr("A solution") : HandoutText::tr("A solution: %1").arg(changes);
}

/// The presses at which the caption changes.
std::vector<Moment> tellingLines(SceneWalk& walk) {
  std::vector<Moment> telling;
  QString last;
  for (const Moment moment : evenlyChosen(walk.lines(), 60)) {
    if (const QString caption = walk.frameAt(moment).caption; std::exchange(last, caption) != caption)
      telling.push_back(moment);
  }
  return telling.size() > 1 ? telling : std::vector<Moment>();
}

/// Passages are cut at the lines of later scenes, so that a figure can stand where its line does.
std::vector<Block> blocksBetweenScenes(const StepText& step) {
  std::vector<Block> blocks;
  for (const Block& block : step.blocks) {
    const auto* passage = std::get_if<Passage>(&block);
    if (!passage) {
      blocks.push_back(block);
      continue;
    }
    for (const Node& node : *passage)
      blocks.emplace_back(Passage{node});
  }
  return blocks;
}

class StepSetter {
 public:
  StepSetter(ShownStep& step, Edition edition)
      : step_(step), edition_(edition), seen_(visibilityOf(step, edition.hasAnswers)) {}

  std::size_t sceneCount() const { return seen_.scenes; }
  bool isToAnswer(std::size_t scene) const { return scene + 1 == seen_.scenes && seen_.endsOnQuestion; }
  Frame frameOf(std::size_t scene) const {
    SceneWalk& walk = step_.scenes[scene];
    return isToAnswer(scene) ? walk.frameToAnswer() : walk.frameAt(walk.end());
  }

  /// `before` is called ahead of each block, with whether it is one that the reader works on.
  void addText(PieceList& pieces, const NamedValues& values,
               const std::function<void(int line, bool isTask)>& before) const {
    StepText text = step_.text;
    forEachPassage(text, [&](Passage& passage) { passage = withLiveValues(std::move(passage), values); });
    int questions = 0;
    for (const Block& block : blocksBetweenScenes(text)) {
      const bool isChallenge = step_.challenge() && std::holds_alternative<Aside>(block) &&
                               lineOf(block) == step_.challenge()->line;
      before(lineOf(block), isChallenge || std::holds_alternative<Question>(block));
      if (const auto* passage = std::get_if<Passage>(&block))
        pieces.emplace_back(Words{*passage});
      else if (const auto* question = std::get_if<Question>(&block))
        pieces.emplace_back(calloutOf(*question, step_.expectedOf(questions++), edition_));
      else if (const std::optional<Piece> piece = pieceOf(std::get<Aside>(block), isChallenge, edition_))
        pieces.push_back(*piece);
    }
  }

  Panels panelsOf(std::size_t scene, std::size_t most, QSizeF room, QSizeF roomOfOne) const {
    SceneWalk& walk = step_.scenes[scene];
    Panels panels{{}, labelOfScene(step_, scene)};
    const std::vector<Moment> lines =
        most > 1 && !isToAnswer(scene) ? tellingLines(walk) : std::vector<Moment>();
    if (lines.empty()) {
      panels.all = {isToAnswer(scene) ? walk.toAnswer(room) : walk.outcome(room)};
      if (scene + 1 == seen_.scenes && seen_.endsOnChallenge)
        putOnGraphPaper(panels.all[0].subject, panels.all[0].figure);
    } else if (edition_.isSlides || walk.frameAt(walk.end()).charts.empty()) {
      const bool hasOddOne = !edition_.isSlides && lines.size() == 3;
      panels.all = walk.series(evenlyChosen(lines, hasOddOne ? 2 : most), true, roomOfOne);
    } else {
      // Charts need the page's width, and so are printed once, where most of the construction shows.
      const auto drawn = [&](Moment moment) {
        std::size_t items = 0;
        for (const Chart& chart : walk.frameAt(moment).charts)
          items += chart.construction.size();
        return std::pair(items, moment);
      };
      panels.all = walk.series({std::ranges::max(lines, {}, drawn)}, true, room);
      panels.all[0].subject.caption.remove(0, 3);  // its number
    }
    return panels;
  }

  /// The first frame of the walk that has any.
  Passage code() const {
    Passage listing;
    for (std::size_t scene = 0; scene < seen_.scenes && listing.empty(); ++scene) {
      SceneWalk& walk = step_.scenes[scene];
      for (const Moment moment : {walk.opening(), walk.end()})
        listing = listing.empty() ? step_.codeIn(walk.frameAt(moment)) : listing;
    }
    return listing;
  }

 private:
  ShownStep& step_;
  Edition edition_;
  Visibility seen_;
};

void addWords(PieceList& pieces, Passage text, Role role = Role::Ink) {
  if (!text.empty())
    pieces.emplace_back(Words{std::move(text), role});
}

/// `printedIn` holds the step in which each listing was first printed.
PieceList piecesOnPaper(ShownStep& step, bool hasAnswers, int number, std::map<QString, int>& printedIn) {
  const StepSetter setter(step, {hasAnswers});
  PieceList pieces;
  std::size_t printed = 0;
  Passage lastTables;
  const auto addScene = [&] {
    pieces.emplace_back(setter.panelsOf(printed, mostPanelsOnPaper, roomOnPaper, roomOfAPanel));
    if (Passage tables = step.tablesIn(setter.frameOf(printed)); std::exchange(lastTables, tables) != tables)
      addWords(pieces, tables);
    if (const Passage code = printed++ == 0 ? setter.code() : Passage(); !code.empty()) {
      const auto [first, isNew] = printedIn.try_emplace(code.front().text, number);
      addWords(
          pieces,
          isNew ? code : plainPassage(HandoutText::tr("The code is printed in step %1.").arg(first->second)),
          isNew ? Role::Ink : Role::Muted);
    }
  };
  const NamedValues values = setter.frameOf(0).values;
  setter.addText(pieces, values, [&](int line, bool isTask) {
    while (printed < setter.sceneCount() &&
           (printed > 0 ? step.lineOfScene(printed) < line
                        : isTask || (step.scenes.size() > 1 && step.lineOfScene(1) < line)))
      addScene();
  });
  while (printed < setter.sceneCount())
    addScene();
  for (const Node& node : withLiveValues(step.text.asides(Aside::Kind::More), values))
    addWords(pieces, {node});
  return pieces;
}

QString noteOfCopy(bool hasAnswers) {
  return hasAnswers ? HandoutText::tr("Answer copy") : QString();
}

}  // namespace

void forEachStep(const Lesson& lesson, bool withExercises, const Progress& progress,
                 const std::function<void(ShownStep&, const Lesson&, int)>& visit) {
  const QStringList exercises =
      withExercises && lesson.isBuiltIn() ? exercisesOfLesson(lesson.key()) : QStringList();
  const int count = lesson.stepCount() + static_cast<int>(exercises.size());
  for (int index = 0; index < count; ++index) {
    const Progress ofStep = [&](double fraction) { progress((index + fraction) / count); };
    ofStep(0);
    const bool isOwn = index < lesson.stepCount();
    const Lesson& owner = isOwn ? lesson : openLesson(exercises[index - lesson.stepCount()]);
    ShownStep step = showStep(owner, isOwn ? index : 0, ofStep);
    if (!isOwn)
      step.text.heading.insert(step.text.heading.begin(),
                               plainPassage(HandoutText::tr("Exercise:") + ' ').front());
    visit(step, owner, index + 1);
  }
}

Booklet chapterOf(const Lesson& lesson, bool hasAnswers, const Progress& progress) {
  Booklet chapter{lesson.text().heading, noteOfCopy(hasAnswers)};
  std::map<QString, int> printedIn;
  forEachStep(lesson, true, progress, [&](ShownStep& step, const Lesson& owner, int number) {
    const NamedValues values = step.scenes[0].frameAt(step.scenes[0].opening()).values;
    if (number == 1 && !lesson.text().introduction.empty())
      chapter.sections.push_back(
          {{}, {Words{withLiveValues(lesson.text().introduction, values)}}, owner.folder});
    chapter.sections.push_back({numberedHeading(number, withLiveValues(step.text.heading, values)),
                                piecesOnPaper(step, hasAnswers, number, printedIn), owner.folder, number});
  });
  return chapter;
}

Booklet deckOf(const Lesson& lesson, bool hasAnswers, bool isStepped, const Progress& progress) {
  constexpr QSizeF roomOnSlide{11, 9};
  Booklet deck{lesson.text().heading, noteOfCopy(hasAnswers)};
  forEachStep(lesson, false, progress, [&](ShownStep& step, const Lesson& owner, int number) {
    const StepSetter setter(step, {hasAnswers, true});
    Section slide;
    for (std::size_t scene = 0; scene < setter.sceneCount(); ++scene) {
      const NamedValues values = setter.frameOf(scene).values;
      slide = {numberedHeading(number, withLiveValues(step.text.heading, values)), {}, owner.folder, number};
      if (number == 1 && !isStepped)
        addWords(slide.pieces, withLiveValues(lesson.text().introduction, values), Role::Muted);
      setter.addText(slide.pieces, values, [](int /*line*/, bool /*isTask*/) {});
      Panels panels = setter.panelsOf(scene, isStepped ? mostOverlays : 1, roomOnSlide, roomOnSlide);
      for (Illustration& panel : panels.all) {
        panel.figure.theme = "light";
        panel.figure.centimetres = roomOnSlide;
        panel.figure.hasFineGrid = false;
      }
      slide.pieces.emplace_back(std::move(panels));
      deck.sections.push_back(slide);
    }
    for (const Passage& apart : {step.tablesIn(setter.frameOf(setter.sceneCount() - 1)), setter.code()}) {
      if (isStepped && !apart.empty())
        deck.sections.push_back({slide.heading, {Words{apart}}, owner.folder, number});
    }
  });
  return deck;
}

}  // namespace rebond
