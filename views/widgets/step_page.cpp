#include "views/widgets/step_page.h"

#include <QPaintEvent>
#include <QPainter>

#include "lessons/text/numbers.h"
#include "lessons/text/typed_number.h"
#include "model/core/overloaded.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

constexpr double smallestType = 14;  // pixels; below this the page scrolls instead
constexpr double fieldShare = 0.6;   // of a card's width; the unit has the rest

/// Lies over an answer that the page paints, to take clicks, keys and the focus, and to be read aloud.
class AnswerButton : public QAbstractButton {
 public:
  using QAbstractButton::QAbstractButton;

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {}
};

void paintTick(QPainter& painter, QPointF centre, double size, bool isRight, const QColor& colour) {
  painter.setPen(QPen(colour, 0.32 * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const auto at = [&](double x, double y) { return centre + size * QPointF(x, y); };
  if (isRight) {
    painter.drawPolyline(QPolygonF{at(-0.9, 0), at(-0.25, 0.7), at(0.95, -0.7)});
  } else {
    painter.drawLine(at(-0.7, -0.7), at(0.7, 0.7));
    painter.drawLine(at(-0.7, 0.7), at(0.7, -0.7));
  }
}

}  // namespace

StepPage::StepPage(const Appearance& appearance, FormulaCache& formulas)
    : appearance_(appearance), context_{appearance.theme(), {}, &formulas} {
  connect(&appearance, &Appearance::changed, this, &StepPage::rebuild);
  connect(&formulas, &FormulaCache::arrived, this, &StepPage::rebuild);
  context_.mayWait = false;
  awaitingPicture_.setSingleShot(true);
  awaitingPicture_.setInterval(300);
  connect(&awaitingPicture_, &QTimer::timeout, this, &StepPage::rebuild);
}

void StepPage::showStep(const StepContent& content) {
  if (content == content_)
    return;
  if (content.text != content_.text) {
    refusals_.clear();
    for (const auto& [index, field] : fields_)
      field->clear();
  }
  content_ = content;
  rebuild();
}

void StepPage::showValues(const std::vector<NamedValue>& values) {
  values_ = values;
  QRegion changed;
  for (const Section& section : sections_) {
    for (const Item& item : section.items) {
      if (item.text->setValues(values))
        changed += bandOf(item);
    }
  }
  if (changed.isEmpty())
    return;
  if (isTooWide()) {
    rebuild();
    return;
  }
  const std::vector<QRectF> before = boxes();
  resize(room_.width(), std::max(height(), arrange()));  // never shorter, or the scroll position would slip
  update(boxes() == before ? changed : QRegion(rect()));
}

QRect StepPage::bandOf(const Item& item) const {
  const double overhang = 0.3 * context_.theme.textPixels;  // of accents, formulas and outlines
  return QRectF(0, item.box.top() - overhang, width(), item.box.height() + 2 * overhang).toAlignedRect();
}

std::vector<QRectF> StepPage::boxes() const {
  std::vector<QRectF> all;
  for (const Section& section : sections_) {
    for (const Item& item : section.items)
      all.push_back(item.box);
  }
  return all;
}

void StepPage::showGoalMet(bool isMet) {
  if (std::exchange(isGoalMet_, isMet) == isMet)
    return;
  setAccessibleDescription(plainText());
  update();
}

void StepPage::setPresenting(bool isPresenting) {
  if (std::exchange(isPresenting_, isPresenting) != isPresenting)
    rebuild();
}

void StepPage::fitInto(QSize room) {
  if (std::exchange(room_, room) != room)
    rebuild();
}

bool StepPage::isTooWide() const {
  return std::ranges::any_of(sections_, [](const Section& section) {
    return std::ranges::any_of(section.items, [](const Item& item) { return item.text->isTooWide(); });
  });
}

void StepPage::rebuild() {
  if (content_.count == 0)
    return;
  const double fullSize = 1.1 * appearance_.theme().textPixels;
  // Text made larger on purpose may scroll: it only shrinks by the same share.
  const double smallest = smallestType * appearance_.enlargement();
  double size = fullSize;
  build(size / appearance_.theme().textPixels);
  fullHeight_ = arrange();
  while ((arrange() > room_.height() || isTooWide()) && size > smallest) {
    size =
        std::max(smallest,
                 std::min(size - 1, size * std::sqrt(static_cast<double>(room_.height()) / arrange()) + 0.5));
    build(size / appearance_.theme().textPixels);
  }
  resize(room_.width(), arrange());
  for (const auto& [key, button] : buttons_)
    button->setVisible(button->isEnabled());
  for (const auto& [index, field] : fields_) {
    const bool isUsed = field->property("used").toBool();
    if (!isUsed && field->hasFocus())
      focusNextChild();
    field->setVisible(isUsed);
  }
  setAccessibleName(content_.text.title);
  setAccessibleDescription(plainText());
  update();
  emit rebuilt();
}

StepPage::Item& StepPage::addItem(const Passage& passage, Part part, double spaceAbove, const QFont& font,
                                  Role role) {
  Item& item = sections_.back().items.emplace_back(
      Item{std::make_unique<RichText>(passage, context_, font, context_.theme.textColour(role)), part,
           spaceAbove});
  item.text->setValues(values_);
  if (item.text->lacksPicture())
    awaitingPicture_.start();
  return item;
}

void StepPage::build(double scale) {
  context_.theme = appearance_.theme().scaled(scale);
  context_.folder = content_.folder;
  context_.tallestPicture = 0.6 * room_.height();
  const Theme& theme = context_.theme;
  sections_.clear();
  for (const auto& [key, button] : buttons_)
    button->setProperty("used", false);
  for (const auto& [index, field] : fields_)
    field->setProperty("used", false);

  sections_.emplace_back();
  QString place = content_.index < content_.count
                      ? tr("Step %1 of %2").arg(content_.index + 1).arg(content_.count)
                      : tr("End of the lesson");
  if (content_.isExercise && content_.count == 1)
    place = tr("Exercise");
  addItem(plainPassage(place.toUpper()), Part::Text, 0,
          theme.scaled(0.88).font(TextSize::Small, QFont::DemiBold), Role::Muted);
  addItem(content_.text.heading, Part::Text, 0.15, theme.scaled(0.92).font(TextSize::Title, QFont::Bold));
  if (!content_.introduction.empty())
    addItem(content_.introduction, Part::Text, 0.6, theme.font(), Role::Muted);

  if (!content_.problem.isEmpty())
    addItem(plainPassage(content_.problem), Part::Text, 0.6, theme.font(), Role::Overlap);

  const Aside* challenge = content_.hasGoal ? content_.text.lastAside() : nullptr;
  int questions = 0;
  for (const Block& block : content_.text.blocks) {
    std::visit(Overloaded{[&](const Passage& passage) {
                            sections_.emplace_back();
                            addItem(passage, Part::Text, 0, theme.font());
                          },
                          [&](const Question& question) { addQuestion(question, questions++); },
                          [&](const Aside& aside) {
                            &aside == challenge ? addChallenge(aside.text) : addAside(aside);
                          }},
               block);
  }
  if (content_.hasGoal && !challenge)
    addChallenge({});
  addOffer();
  addReading();
  for (const auto& [key, button] : buttons_)
    button->setEnabled(button->property("used").toBool());
}

// A class has the clicker.
void StepPage::addOffer() {
  for (const auto& [name, words] : isPresenting_ ? decltype(content_.codeButtons)() : content_.codeButtons) {
    sections_.emplace_back();
    addButton("code:" + name, plainPassage(words), Role::ShapeA,
              [this, chosen = name] { emit codeAsked(chosen); });
  }
  if (content_.offer != Offer::None && !isPresenting_) {
    const std::array words{QString(), tr("Show what comes next"), tr("Show a solution"),
                           tr("Practise with an exercise")};
    sections_.emplace_back();
    addButton("offer", plainPassage(words.at(static_cast<std::size_t>(content_.offer))), Role::ShapeA,
              [this] { emit offerTaken(); });
  }
  if (content_.isExercise && (!isPresenting_ || !content_.answers.empty())) {
    sections_.emplace_back();
    addButton("another", plainPassage(tr("Draw other values")), Role::ShapeA,
              [this] { emit anotherAsked(); });
  }
}

void StepPage::addNumberField(int index) {
  const QString& unit = content_.expected.at(index).unit;
  QLineEdit*& field = fields_[index];
  if (!field) {
    field = new QLineEdit(this);
    field->setObjectName(QString("number%1").arg(index));
    connect(field, &QLineEdit::returnPressed, this, [=, this] { takeNumber(index); }, Qt::QueuedConnection);
  }
  field->setProperty("used", true);
  field->setStyleSheet(QString("font-size: %1px").arg(context_.theme.em(1)));
  field->setPlaceholderText(tr("Your answer"));
  field->setAccessibleName(unit.isEmpty() ? tr("Your answer") : tr("Your answer, in %1").arg(unit));
  addItem(plainPassage(unit + QChar(0x00a0)), Part::Field, 0.35, context_.theme.font()).field = field;
  if (refusals_.contains(index))
    addItem(plainPassage(refusals_[index]), Part::Text, 0.2, context_.theme.font(TextSize::Small),
            Role::Overlap);
  setTabOrder(field,
              addButton(QString("check%1").arg(index), plainPassage(tr("Check")), Role::ShapeA, [=, this] {
                takeNumber(index);
              }).button);
}

void StepPage::takeNumber(int index) {
  if (!content_.expected.contains(index) || content_.answers.contains(index))
    return;
  try {
    if (fields_[index]->text().trimmed().isEmpty())
      throw InputError(tr("Type a number first."));
    const double number = readTypedNumber(fields_[index]->text(), content_.expected[index].unit);
    refusals_.erase(index);
    emit numberGiven(index, number);
  } catch (const InputError& error) {
    refusals_[index] = error.cause();
    rebuild();
  }
}

void StepPage::addMarkedNumber(const Expected& expected, int index) {
  const Theme& theme = context_.theme;
  if (const auto typed = content_.typed.find(index); typed != content_.typed.end()) {
    const bool isRight = expected.accepts(typed->second);
    Item& item =
        addButton(QString("marked%1").arg(index),
                  plainPassage(withUnit(significant(typed->second, 6), expected.unit)), Role::Ink, [] {});
    item.marking = isRight ? Marking::Right : Marking::Wrong;
    item.button->setAccessibleDescription(isRight ? tr("Right answer") : tr("Wrong answer"));
    if (const Passage diagnosis = expected.diagnosis(typed->second); !diagnosis.empty())
      addItem(diagnosis, Part::Explanation, 0.3, theme.font(), Role::Overlap);
  }
  addItem(plainPassage(tr("Answer: %1").arg(expected.textWithTolerance())), Part::Explanation, 0.45,
          theme.font(TextSize::Normal, QFont::DemiBold));
}

void StepPage::addAside(const Aside& aside) {
  if (aside.kind != Aside::Kind::Plain && aside.kind != Aside::Kind::Screen)
    return;
  sections_.push_back({aside.kind == Aside::Kind::Plain ? Card::Aside : Card::None});
  addItem(aside.text, Part::Text, 0, context_.theme.font());
}

void StepPage::addReading() {
  const Passage reading = content_.text.asides(Aside::Kind::More);
  if (reading.empty() || isPresenting_)
    return;
  sections_.emplace_back();
  addButton("reading", plainPassage(isUnfolded_ ? tr("Hide the reading") : tr("Read why")), Role::ShapeA,
            [this] {
              isUnfolded_ = !isUnfolded_;
              rebuild();
              if (isUnfolded_)
                emit readingUnfolded();
            });
  if (isUnfolded_)
    addItem(reading, Part::Reading, 0.55, context_.theme.font());
}

void StepPage::addChallenge(const Passage& text) {
  sections_.push_back({Card::Goal});
  addItem(plainPassage(QChar(0x00a0)), Part::Heading, 0, context_.theme.font(TextSize::Small));
  if (!text.empty())
    addItem(text, Part::Text, 0.2, context_.theme.font());
}

void StepPage::addOptions(const Question& question, int index) {
  const auto given = content_.answers.find(index);
  const bool isAnswered = given != content_.answers.end();
  for (int i = 0; i < std::ssize(question.answers); ++i) {
    const Question::Answer& answer = question.answers[i];
    Marking marking = Marking::Open;
    if (isAnswered)
      marking = answer.isRight ? Marking::Right : (given->second == i ? Marking::Wrong : Marking::Other);
    Item& item = addButton(QString("answer%1.%2").arg(index).arg(i), answer.text,
                           marking == Marking::Other ? Role::Muted : Role::Ink,
                           [=, this] { emit answered(index, i); });
    item.marking = marking;
    item.button->setAccessibleDescription(
        !isAnswered ? QString() : (answer.isRight ? tr("Right answer") : tr("Wrong answer")));
    if (isAnswered && given->second == i && !answer.feedback.empty())
      addItem(answer.feedback, Part::Explanation, 0.3, context_.theme.font(),
              answer.isRight ? Role::Ink : Role::Overlap);
  }
}

void StepPage::addQuestion(const Question& question, int index) {
  const Theme& theme = context_.theme;
  const bool isAnswered = content_.answers.contains(index);
  sections_.push_back({question.answers.empty() ? Card::OpenQuestion : Card::Question});
  addItem(plainPassage(QChar(0x00a0)), Part::Heading, 0, theme.font(TextSize::Small));
  if (!question.prompt.empty())
    addItem(question.prompt, Part::Text, 0.2, theme.font());
  addOptions(question, index);
  if (content_.expected.contains(index) && isAnswered)
    addMarkedNumber(content_.expected[index], index);
  else if (content_.expected.contains(index) && !isPresenting_)
    addNumberField(index);
  if (question.answers.empty() && !isAnswered && !isPresenting_)
    addButton(QString("solution%1").arg(index), plainPassage(tr("Show the solution")), Role::ShapeA,
              [=, this] { emit solutionAsked(index); });
  if (isAnswered && !question.explanation.empty())
    addItem(question.explanation, Part::Explanation, 0.55, theme.font());
}

/// Buttons outlive the text, so that the focus stays on an answer when choosing it sets the page again.
StepPage::Item& StepPage::addButton(const QString& name, const Passage& text, Role role,
                                    const std::function<void()>& onClick) {
  Item& item = addItem(text, Part::Answer, 0.35, context_.theme.font(), role);
  QAbstractButton*& button = buttons_[name];
  if (!button) {
    button = new AnswerButton(this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setAttribute(Qt::WA_Hover);
    connect(button, &QAbstractButton::clicked, this, onClick);
  }
  button->setProperty("used", true);
  button->setAccessibleName(item.text->plainText());
  item.button = button;
  return item;
}

int StepPage::arrange() {
  const double em = context_.theme.textPixels;
  const double margin = 1.3 * em;
  double y = 1.1 * em;
  for (Section& section : sections_) {
    const bool isCard = section.card != Card::None;
    const double inset = isCard ? 0.55 * em : 0;
    const double top = y;
    y += isCard ? 0.65 * em : 0;
    for (Item& item : section.items) {
      const bool isAnswer = item.part == Part::Answer || item.part == Part::Field;
      const double width = room_.width() - 2 * (margin + inset);
      const double height =
          isAnswer ? item.text->heightAt(width - 2.3 * em) + 0.5 * em : item.text->heightAt(width);
      item.box = {margin + inset, y + item.spaceAbove * em, width, height};
      y = item.box.bottom();
      if (item.button)
        item.button->setGeometry(item.box.toRect());
      if (item.field)
        item.field->setGeometry(QRectF(item.box.topLeft(), QSizeF(fieldShare * width, height)).toRect());
    }
    y += isCard ? 0.6 * em : 0;
    section.box = QRectF(QPointF(margin - 0.25 * em, top), QPointF(room_.width() - margin + 0.25 * em, y));
    y += 0.65 * em;
  }
  return qCeil(y);
}

void StepPage::paintAnswer(QPainter& painter, const Item& item) const {
  const Theme& theme = context_.theme;
  const double em = theme.textPixels;
  const bool isMarked = item.marking == Marking::Right || item.marking == Marking::Wrong;
  const QColor mark = theme.colour(item.marking == Marking::Right ? Role::Gap : Role::Overlap);
  const bool isHot = item.button->hasFocus() || item.button->underMouse();
  painter.setPen(isHot ? QPen(theme.accent, 2) : QPen(isMarked ? mark : theme.border, isMarked ? 2 : 1));
  painter.setBrush(isMarked ? theme.wash(mark, 0.1) : theme.page);
  painter.drawRoundedRect(item.box.adjusted(1, 1, -1, -1), 6, 6);
  item.text->paint(painter, item.box.topLeft() + QPointF(0.6 * em, 0.35 * em));
  if (isMarked)
    paintTick(painter, {item.box.right() - 0.95 * em, item.box.center().y()}, 0.38 * em,
              item.marking == Marking::Right, mark);
}

void StepPage::paintCard(QPainter& painter, const Section& section) const {
  const Theme& theme = context_.theme;
  const bool isLit = section.card == Card::Goal && isGoalMet_;
  const QColor fill = isLit ? theme.wash(theme.colour(Role::Gap), 0.16) : theme.wash(theme.accent, 0.09);
  painter.setPen(isLit ? QPen(theme.colour(Role::Gap), 2) : QPen(Qt::NoPen));
  painter.setBrush(section.card == Card::Aside ? theme.panel : fill);
  painter.drawRoundedRect(section.box, 9, 9);
  if (section.card == Card::Aside)
    return;
  const QRectF heading = section.items.front().box;
  const QColor tint = isLit ? theme.textColour(Role::Gap) : theme.accent;
  QString label = isLit ? tr("Goal reached") : tr("Your turn");
  if (section.card != Card::Goal)
    label = section.card == Card::Question ? tr("Predict") : tr("Question");
  paintText(painter, heading, Qt::AlignLeft, label, theme.font(TextSize::Small, QFont::Bold), tint);
  if (isLit)
    paintTick(painter, {heading.right() - theme.em(0.5), heading.center().y()}, theme.em(0.42), true, tint);
}

void StepPage::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Section& section : sections_) {
    if (section.card != Card::None)
      paintCard(painter, section);
    for (const Item& item : section.items) {
      if (!event->region().intersects(bandOf(item)))
        continue;
      if (item.part == Part::Answer)
        paintAnswer(painter, item);
      else if (item.part == Part::Field)
        item.text->paint(painter,
                         item.box.topLeft() + QPointF(fieldShare * item.box.width() + context_.theme.em(0.5),
                                                      context_.theme.em(0.35)));
      else
        item.text->paint(painter, item.box.topLeft());
    }
  }
}

QString StepPage::plainText() const {
  QStringList lines;
  for (const Section& section : sections_) {
    for (const Item& item : section.items)
      lines << item.text->plainText();
  }
  if (isGoalMet_)
    lines << tr("Goal reached");
  return lines.join('\n');
}

int StepPage::readingTop() const {
  return !sections_.empty() && sections_.back().items.back().part == Part::Reading
             ? qFloor(sections_.back().box.top())
             : 0;
}

QRectF StepPage::explainedCard() const {
  QRectF box;
  for (const Section& section : sections_) {
    if (std::ranges::count(section.items, Part::Explanation, &Item::part) > 0)
      box = section.box;
  }
  return box;
}

}  // namespace rebond
