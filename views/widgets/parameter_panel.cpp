#include "views/widgets/parameter_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

#include "lessons/text/input_error.h"
#include "model/core/overloaded.h"
#include "model/scene/inputs.h"
#include "views/editing/body_edits.h"
#include "views/labs/registry.h"
#include "views/run/parameter_values.h"
#include "views/widgets/number_control.h"
#include "views/widgets/own_picture.h"
#include "views/widgets/vertices_dialog.h"

namespace rebond {
namespace {

QLabel* labelFor(const ParameterSpec& spec, QWidget* control) {
  QLabel* label = makeLabel();
  label->setText(spec.label);
  control->setObjectName(QString::fromStdString(spec.id));
  control->setAccessibleName(spec.label);
  return label;
}

bool isSameControl(const ParameterSpec& a, const ParameterSpec& b) {
  const auto unitOf = [](const ParameterSpec& spec) {
    const auto* number = std::get_if<NumberKind>(&spec.kind);
    return number ? number->unit : QString();
  };
  return a.id == b.id && a.label == b.label && a.rank == b.rank && unitOf(a) == unitOf(b);
}

QComboBox* makeCombo() {
  auto* combo = new QComboBox;
  combo->setFocusPolicy(Qt::TabFocus);
  combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return combo;
}

}  // namespace

ParameterPanel::ParameterPanel(const Appearance& appearance, Scope scope)
    : appearance_(appearance), scope_(scope) {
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
  const std::vector<ParameterSpec> before = std::exchange(specs_, specOf(scene).parametersOf(scene));
  const bool sameControls =
      scene.lab == scene_.lab && first == first_ && std::ranges::equal(before, specs_, isSameControl);
  scene_ = scene;
  first_ = first;
  if (const std::optional<InputError> fault = specOf(scene).formulaFault(scene))
    showsMore_ = showsMore_ || !isFirst(specOf(scene).settable(scene, fault->file()));
  if (sameControls)
    refresh();
  else
    rebuild();
}

void ParameterPanel::rebuild() {
  if (scene_.lab.empty())
    return;
  rows_.clear();
  specs_ = specOf(scene_).parametersOf(scene_);
  const QWidget* focused =
      content_ && content_->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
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

  scope_ == Scope::All ? addAllControls() : addFirstControls();
  layout()->addWidget(content_);
  refresh();
  content_->show();
  for (QWidget* twin : focused ? content_->findChildren<QWidget*>(focused->objectName()) : QWidgetList()) {
    if (twin->metaObject() == focused->metaObject())
      twin->setFocus();
  }
}

void ParameterPanel::addFirstControls() {
  for (const ParameterSpec& control : specOf(scene_).bodyControls) {
    if (scope_ == Scope::Named && !isFirst(control))
      continue;
    Row row = numberRow(control, true);
    row.matters = [&control, this](const Scene& /*standing*/) { return control.matters(start_); };
    add(std::move(row));
  }
  addParameters(true);
}

void ParameterPanel::addAllControls() {
  const LabSpec& lab = specOf(scene_);
  if (!lab.presets.empty() && first_.empty())
    add(presetsRow(lab));
  if (lab.fewestBodies > 0) {
    Row row = shapesRow(lab.fewestBodies);
    row.matters = lab.showsBodies;
    add(std::move(row));
  }
  addFirstControls();
  if (!lab.showingPicture.empty())
    add(pictureRow());
  QPushButton* more = makeButton(appearance_, "more", [] { return QString(); });
  more->setFlat(true);
  connect(more, &QPushButton::clicked, this, [this] {
    showsMore_ = !showsMore_;
    refresh();
  });
  add({{more}, [=, this] { more->setText(showsMore_ ? tr("Less") : tr("More")); }});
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
  for (const ParameterSpec& spec : specs_) {
    if (first != isFirst(spec))
      continue;
    Row row = parameterRow(spec);
    row.matters = spec.matters;
    row.isFirst = first;
    add(std::move(row));
  }
}

void ParameterPanel::refresh() {
  if (showsMore_ && scope_ == Scope::All && !std::exchange(hasMore_, true))
    addParameters(false);
  for (const Row& row : rows_) {
    const bool isShown = (row.isFirst || showsMore_) && row.matters(scene_);
    for (QWidget* widget : row.widgets)
      widget->setVisible(isShown);
    if (isShown)
      row.refresh();
  }
}

void ParameterPanel::change(const ParameterSpec& spec, const Value& value, bool isContinuous) {
  emit edited({specOf(scene_).chosen(scene_, spec, value), isContinuous});
  refresh();  // in case it was refused
}

ParameterPanel::Row ParameterPanel::parameterRow(const ParameterSpec& spec) {
  return std::visit(
      Overloaded{[&](const SwitchKind&) { return switchRow(spec); },
                 [&](const auto& /*typed*/) { return formulaRow(spec); },
                 [&](const NumberKind&) { return numberRow(spec); },
                 [&](const ChoiceKind& kind) { return kind.multiple ? listRow(spec) : choiceRow(spec); }},
      spec.kind);
}

ParameterPanel::Row ParameterPanel::switchRow(const ParameterSpec& spec) {
  auto* toggle = new Switch(appearance_);
  toggle->setObjectName(QString::fromStdString(spec.id));
  toggle->setText(spec.label);
  connect(toggle, &Switch::clicked, this, [spec, this](bool on) { change(spec, on); });
  return {{toggle}, [spec, toggle, this] { toggle->setChecked(scene_.get(SwitchKey(spec.id))); }};
}

ParameterPanel::Row ParameterPanel::numberRow(const ParameterSpec& spec, bool isOfBody) {
  auto* control = new NumberControl(spec);
  NumberField* field = &control->field();
  connect(control, &NumberControl::changed, this, [=, this](double stored, bool isContinuous) {
    if (isOfBody)
      emit edited({specOf(start_).chosen(start_, spec, stored), isContinuous, true});
    else
      change(spec, stored, isContinuous);
  });
  connect(control, &NumberControl::released, this, &ParameterPanel::gestureEnded);
  connect(field, &NumberField::refused, this, &ParameterPanel::refused);
  connect(
      field, &NumberField::returnPressed, this,
      [field, this] {
        if (!field->isRefusing())
          emit numberEntered();
      },
      Qt::QueuedConnection);
  return {{labelFor(spec, field), control}, [=, this] {
            const ParameterSpec& now =
                isOfBody ? spec : *std::ranges::find(specs_, spec.id, &ParameterSpec::id);
            const Value value = now.valueIn(isOfBody ? start_ : scene_);
            control->showValue(std::get<double>(value), shownValue(now, value),
                               std::get<NumberKind>(now.kind).slider);
          }};
}

ParameterPanel::Row ParameterPanel::choiceRow(const ParameterSpec& spec) {
  const auto& kind = std::get<ChoiceKind>(spec.kind);
  QComboBox* combo = makeCombo();
  for (const Option& option : kind.options)
    combo->addItem(option.label, QString::fromStdString(option.id));
  connect(combo, &QComboBox::activated, this, [spec, kind, this](int index) {
    if (const Option& option = kind.options.at(index); option.id != scene_.get(ChoiceKey(spec.id)))
      change(spec, option.id);
  });
  return {{labelFor(spec, combo), combo}, [spec, combo, this] {
            combo->setCurrentIndex(combo->findData(QString::fromStdString(scene_.get(ChoiceKey(spec.id)))));
          }};
}

ParameterPanel::Row ParameterPanel::listRow(const ParameterSpec& spec) {
  const auto& kind = std::get<ChoiceKind>(spec.kind);
  QPushButton* button = makeButton(appearance_, "", [] { return QString(); });
  button->setProperty("picker", true);
  auto* menu = new TickMenu(button);
  button->setMenu(menu);
  for (const Option& option : kind.options)
    menu->addAction(option.label)->setCheckable(true);
  connect(menu, &QMenu::triggered, this, [spec, kind, menu, this] {
    Choices chosen;
    for (int i = 0; i < menu->actions().size(); ++i) {
      if (menu->actions()[i]->isChecked())
        chosen.push_back(kind.options.at(i).id);
    }
    change(spec, chosen);
  });
  return {
      {labelFor(spec, button), button}, [spec, kind, button, menu, this] {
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
  auto* field = new CheckedField([spec, this](const QString& text) { change(spec, readValue(spec, text)); });
  if (std::holds_alternative<ConstantsKind>(spec.kind))
    field->setPlaceholderText(tr("such as w = 2; a = 0.5"));
  connect(field, &CheckedField::refused, this, &ParameterPanel::refused);
  QLabel* fault = makeLabel("warning");
  fault->setWordWrap(true);
  auto* both = new QWidget;
  auto* column = new QVBoxLayout(both);
  column->setContentsMargins({});
  column->addWidget(field);
  column->addWidget(fault);
  return {{labelFor(spec, field), both}, [spec, field, fault, this] {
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
    for (const ShapeKind kind : allShapeKinds)
      combo->addItem(nameOf(kind));
    connect(combo, &QComboBox::activated, this, [body, this](int index) {
      if (static_cast<std::size_t>(index) != scene_.bodies[body].shape.index())
        emit edited({withShape(scene_, body, static_cast<ShapeKind>(index))});
    });
    layout->addWidget(name);
    layout->addWidget(combo, 1);
    QToolButton* exact = makeIconButton(appearance_, "type", [] { return tr("Type its vertices…"); });
    exact->setObjectName(QString("vertices%1").arg(body));
    exact->setProperty("entry", true);
    connect(exact, &QToolButton::clicked, this, [body, this] {
      if (const std::optional<Scene> after = askVertices(scene_, body, this))
        emit edited({*after});
    });
    layout->addWidget(exact);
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
