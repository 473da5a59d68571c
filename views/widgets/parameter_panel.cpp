#include "views/widgets/parameter_panel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "model/core/rounding.h"
#include "model/scene/inputs.h"
#include "views/editing/body_edits.h"
#include "views/labs/registry.h"
#include "views/run/parameter_values.h"
#include "views/widgets/own_picture.h"

namespace rebond {
namespace {

constexpr int sliderSteps = 200;

int sliderPosition(const NumberKind& kind, double shown) {
  const Interval range = kind.slider;
  const double value = range.clamp(shown);
  return qRound(sliderSteps * (kind.logarithmic
                                   ? std::log(value / range.min) / std::log(range.max / range.min)
                                   : (value - range.min) / range.size()));
}

/// Values that one would type: two significant digits on a logarithmic slider, round steps on the others.
double sliderValue(const NumberKind& kind, int position) {
  const double fraction = static_cast<double>(position) / sliderSteps;
  if (!kind.logarithmic)
    return rounded(kind.slider.at(fraction), roundStep(kind.slider.size() / sliderSteps / 2));
  return QString::number(kind.slider.min * std::pow(kind.slider.max / kind.slider.min, fraction), 'g', 2)
      .toDouble();
}

QLabel* labelFor(const ParameterSpec& spec, QWidget* control) {
  QLabel* label = makeLabel();
  label->setText(spec.label);
  control->setObjectName(QString::fromStdString(spec.id));
  control->setAccessibleName(spec.label);
  return label;
}

QComboBox* makeCombo() {
  auto* combo = new QComboBox;
  combo->setFocusPolicy(Qt::TabFocus);
  combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return combo;
}

}  // namespace

ParameterPanel::ParameterPanel(const Appearance& appearance) : appearance_(appearance) {
  (new QVBoxLayout(this))->setContentsMargins({});
  connect(&appearance, &Appearance::changed, this, &ParameterPanel::rebuild);
}

void ParameterPanel::keepUpWith(const Scene& scene) {
  if (scene.lab == scene_.lab)
    scene_ = scene;
}

void ParameterPanel::showScene(const Scene& scene, const Scene& whole,
                               const std::vector<std::string>& first) {
  start_ = sceneAt(whole, 0);
  const bool sameControls = scene.lab == scene_.lab && first == first_;
  scene_ = scene;
  first_ = first;
  if (const std::optional<InputError> fault = specOf(scene).formulaFault(scene))
    showsMore_ = showsMore_ || !isFirst(specOf(scene).parameter(fault->file()));
  if (sameControls)
    refresh();
  else
    rebuild();
}

void ParameterPanel::rebuild() {
  if (scene_.lab.empty())
    return;
  rows_.clear();
  if (content_) {
    // Later, since one of its controls may be the cause. Until then it must say nothing more.
    for (const QObject* child : content_->findChildren<QObject*>())
      child->disconnect(this);
    content_->hide();
    content_->setParent(nullptr);
    content_->deleteLater();
  }
  content_ = new QWidget(this);  // in place at once, or all its controls would be styled twice
  content_->hide();
  hasMore_ = false;
  grid_ = new QGridLayout(content_);
  grid_->setContentsMargins({});
  grid_->setVerticalSpacing(4);
  grid_->setColumnStretch(1, 1);

  const LabSpec& lab = specOf(scene_);
  if (!lab.presets.empty() && first_.empty())
    add(presetsRow(lab));
  if (lab.fewestBodies > 0) {
    Row row = shapesRow(lab.fewestBodies);
    row.matters = lab.showsBodies;
    add(std::move(row));
  }
  for (const BodyControl& control : lab.bodyControls) {
    Row row = numberRow(control.spec, &control);
    row.matters = [&control, this](const Scene& /*standing*/) { return control.spec.matters(start_); };
    add(std::move(row));
  }
  addParameters(true);
  if (!lab.showingPicture.empty())
    add(pictureRow());
  QPushButton* more = makeButton(appearance_, "more", [] { return QString(); });
  more->setFlat(true);
  connect(more, &QPushButton::clicked, this, [this] {
    showsMore_ = !showsMore_;
    refresh();
  });
  add({{more}, [=, this] { more->setText(showsMore_ ? tr("Less") : tr("More")); }});
  layout()->addWidget(content_);
  refresh();
  content_->show();
}

void ParameterPanel::add(Row row) {
  const int line = grid_->rowCount();
  const int count = static_cast<int>(row.widgets.size());
  for (int column = 0; column < count; ++column)
    grid_->addWidget(row.widgets[column], line, column, 1, column + 1 == count ? 3 - column : 1);
  rows_.push_back(std::move(row));
}

bool ParameterPanel::isFirst(const ParameterSpec& spec) const {
  return first_.empty() ? spec.rank == Rank::First : std::ranges::count(first_, spec.id) > 0;
}

void ParameterPanel::addParameters(bool first) {
  for (const ParameterSpec& spec : specOf(scene_).parameters) {
    if (first != isFirst(spec))
      continue;
    Row row = parameterRow(spec);
    row.matters = spec.matters;
    row.isFirst = first;
    add(std::move(row));
  }
}

void ParameterPanel::refresh() {
  if (showsMore_ && !std::exchange(hasMore_, true))
    addParameters(false);
  for (const Row& row : rows_) {
    const bool isShown = (row.isFirst || showsMore_) && row.matters(scene_);
    for (QWidget* widget : row.widgets)
      widget->setVisible(isShown);
    if (isShown)
      row.refresh();
  }
}

void ParameterPanel::change(const ParameterSpec& spec, const Value& value, bool isContinuous,
                            const Parameters& along) {
  Scene after = scene_;
  after.parameters[spec.id] = value;
  for (const auto& [id, suited] : along)
    after.parameters.at(id) = suited;
  emit edited({after, isContinuous});
  refresh();  // in case it was refused
}

ParameterPanel::Row ParameterPanel::parameterRow(const ParameterSpec& spec) {
  return std::visit(Overloaded{[&](const SwitchKind&) { return switchRow(spec); },
                               [&](const FormulaKind&) { return formulaRow(spec); },
                               [&](const NumberKind&) { return numberRow(spec); },
                               [&](const ChoiceKind& kind) {
                                 return kind.multiple ? listRow(spec, kind) : choiceRow(spec, kind);
                               }},
                    spec.kind);
}

ParameterPanel::Row ParameterPanel::switchRow(const ParameterSpec& spec) {
  auto* toggle = new Switch(appearance_);
  toggle->setObjectName(QString::fromStdString(spec.id));
  toggle->setText(spec.label);
  connect(toggle, &Switch::clicked, this, [&spec, this](bool on) { change(spec, on); });
  return {{toggle}, [&spec, toggle, this] { toggle->setChecked(scene_.get(SwitchKey(spec.id))); }};
}

ParameterPanel::Row ParameterPanel::numberRow(const ParameterSpec& spec, const BodyControl* control) {
  const auto& kind = std::get<NumberKind>(spec.kind);
  const auto set = [&spec, &kind, control, this](double shown, bool isContinuous) {
    const double stored = kind.isWhole ? std::round(shown) : kind.toStored(shown);
    if (!control) {
      change(spec, stored, isContinuous);
      return;
    }
    Scene after = start_;
    control->write(after, stored);
    emit edited({after, isContinuous, true});
  };
  auto* slider = new Slider;
  slider->setRange(0, sliderSteps);
  slider->setSingleStep(2);
  slider->setMinimumWidth(20);
  auto* field = new NumberField(kind.allowed, kind.unit);
  field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  auto* both = new QWidget;  // so that a long value takes room from its own slider only
  auto* pair = new QHBoxLayout(both);
  pair->setContentsMargins({});
  pair->addWidget(slider, 1);
  pair->addWidget(field);
  slider->setObjectName(QString::fromStdString(spec.id));
  slider->setAccessibleName(spec.label);
  connect(slider, &QSlider::valueChanged, this,
          [&kind, slider, set](int position) { set(sliderValue(kind, position), slider->isHeld()); });
  connect(slider, &QSlider::sliderReleased, this, &ParameterPanel::gestureEnded);
  connect(field, &NumberField::entered, this, [set](double value) { set(value, false); });
  connect(field, &NumberField::refused, this, &ParameterPanel::refused);
  connect(
      field, &NumberField::returnPressed, this,
      [field, this] {
        if (!field->property("invalid").toBool())
          emit numberEntered();
      },
      Qt::QueuedConnection);
  return {{labelFor(spec, field), both}, [&spec, &kind, control, slider, field, this] {
            const double stored = control ? control->read(start_) : scene_.get(NumberKey(spec.id));
            const double shown = kind.toShown(stored);
            field->showValue(shownValue(spec, stored));
            const QSignalBlocker blocker(slider);
            if (!slider->isHeld() && sliderValue(kind, slider->value()) != shown)
              slider->setValue(sliderPosition(kind, shown));
          }};
}

ParameterPanel::Row ParameterPanel::choiceRow(const ParameterSpec& spec, const ChoiceKind& kind) {
  QComboBox* combo = makeCombo();
  for (const Option& option : kind.options)
    combo->addItem(option.label, QString::fromStdString(option.id));
  connect(combo, &QComboBox::activated, this, [&spec, &kind, this](int index) {
    if (const Option& option = kind.options.at(index); option.id != scene_.get(ChoiceKey(spec.id)))
      change(spec, option.id, false, option.suits);
  });
  return {{labelFor(spec, combo), combo}, [&spec, combo, this] {
            combo->setCurrentIndex(combo->findData(QString::fromStdString(scene_.get(ChoiceKey(spec.id)))));
          }};
}

ParameterPanel::Row ParameterPanel::listRow(const ParameterSpec& spec, const ChoiceKind& kind) {
  QPushButton* button = makeButton(appearance_, "", [] { return QString(); });
  button->setProperty("picker", true);
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  for (const Option& option : kind.options)
    menu->addAction(option.label)->setCheckable(true);
  connect(menu, &QMenu::triggered, this, [&spec, &kind, menu, this] {
    Choices chosen;
    for (int i = 0; i < menu->actions().size(); ++i) {
      if (menu->actions()[i]->isChecked())
        chosen.push_back(kind.options.at(i).id);
    }
    change(spec, chosen);
  });
  return {
      {labelFor(spec, button), button}, [&spec, &kind, button, menu, this] {
        const Choices& chosen = scene_.get(ListKey(spec.id));
        // Qt's style sheets give a button with a menu no padding on its left.
        button->setText(QChar(0x2002) + (chosen.size() == 1
                                             ? shownValue(spec, chosen)
                                             : tr("%1 of %2").arg(chosen.size()).arg(kind.options.size())));
        for (int i = 0; i < menu->actions().size(); ++i) {
          const bool isChosen = std::ranges::count(chosen, kind.options.at(i).id) > 0;
          menu->actions()[i]->setChecked(isChosen);
          menu->actions()[i]->setEnabled(!isChosen || chosen.size() > 1 || kind.mayBeEmpty);
        }
      }};
}

ParameterPanel::Row ParameterPanel::formulaRow(const ParameterSpec& spec) {
  auto* field = new CheckedField([&spec, this](const QString& text) { change(spec, readValue(spec, text)); });
  connect(field, &CheckedField::refused, this, &ParameterPanel::refused);
  QLabel* fault = makeLabel("warning");
  fault->setWordWrap(true);
  auto* both = new QWidget;
  auto* column = new QVBoxLayout(both);
  column->setContentsMargins({});
  column->addWidget(field);
  column->addWidget(fault);
  return {{labelFor(spec, field), both}, [&spec, field, fault, this] {
            const QString formula = QString::fromStdString(scene_.get(FormulaKey(spec.id)));
            field->showValue(formula);
            fault->clear();
            try {
              readValue(spec, formula);
            } catch (const InputError& error) {
              field->showFault(error.cause());
              fault->setText(error.cause());
            }
            fault->setVisible(!fault->text().isEmpty());
          }};
}

ParameterPanel::Row ParameterPanel::presetsRow(const LabSpec& lab) {
  QPushButton* button = makeButton(appearance_, "presets", [] { return tr("Presets"); });
  button->setMenu(new QMenu(button));
  for (const Option& preset : lab.presets)
    button->menu()->addAction(preset.label, this, [&lab, &preset, this] {
      emit edited({lab.presetScene(preset), false, true, true});
    });
  return {{button}, [] {}};
}

ParameterPanel::Row ParameterPanel::pictureRow() {
  QPushButton* button = makeButton(appearance_, "picture", [] { return tr("Open your own picture…"); });
  connect(button, &QPushButton::clicked, this, [this] {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a picture"), {}, tr("Pictures") + " (*.png *.PNG *.svg *.gif *.jpg *.jpeg)");
    try {
      if (!path.isEmpty())
        emit edited({withOwnPicture(scene_, path)});
    } catch (const InputError& error) {
      emit refused(error.message());
    }
  });
  return {{button}, [] {}};
}

ParameterPanel::Row ParameterPanel::shapesRow(std::size_t count) {
  auto* strip = new QWidget;
  auto* layout = new QHBoxLayout(strip);
  layout->setContentsMargins(0, 0, 0, 2);
  std::vector<std::pair<QLabel*, QComboBox*>> pickers;
  for (std::size_t body = 0; body < count; ++body) {
    const auto [name, combo] = pickers.emplace_back(makeLabel(), makeCombo());
    combo->setObjectName(QString("shape%1").arg(body));
    for (const ShapeKind kind : {ShapeKind::Box, ShapeKind::Polygon, ShapeKind::Circle, ShapeKind::Capsule})
      combo->addItem(nameOf(kind));
    connect(combo, &QComboBox::activated, this, [body, this](int index) {
      if (static_cast<std::size_t>(index) != scene_.bodies[body].shape.index())
        emit edited({withShape(scene_, body, static_cast<ShapeKind>(index))});
    });
    layout->addWidget(name);
    layout->addWidget(combo, 1);
  }
  return {{strip}, [pickers, this] {
            for (std::size_t body = 0; body < pickers.size(); ++body) {
              const auto [name, combo] = pickers[body];
              name->setText(name->fontMetrics().elidedText(bodyName(scene_, body), Qt::ElideRight, 60));
              combo->setAccessibleName(tr("Shape of %1").arg(name->text()));
              combo->setCurrentIndex(static_cast<int>(scene_.bodies[body].shape.index()));
            }
          }};
}

}  // namespace rebond
