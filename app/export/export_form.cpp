#include "app/export/export_form.h"

#include "app/export/output_dialogs.h"
#include "lessons/text/numbers.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

void addTick(QListWidget& list, const QString& text, const QString& id, bool isTicked) {
  auto* item = new QListWidgetItem(QString(text).remove(subscriptMark), &list);
  item->setData(Qt::UserRole, id);
  item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
  list.setFixedHeight(std::min(list.count(), 6) * list.sizeHintForRow(0) + 6);
}

QStringList tickedIn(const QListWidget& list) {
  QStringList ids;
  for (int row = 0; row < list.count(); ++row) {
    if (list.item(row)->checkState() == Qt::Checked)
      ids << list.item(row)->data(Qt::UserRole).toString();
  }
  return ids;
}

}  // namespace

ExportForm::ExportForm(Session& session, const Frame& frame, Recall recall)
    : session_(session), recall_(recall) {
  form_->setContentsMargins(0, 0, 8, 0);
  addWhat(frame);
  addPage();
  addWords();
  recallWords();
  connect(this, &ExportForm::changed, this, &ExportForm::refresh);
  refresh();
}

QString ExportForm::keyOf(const Flag& option) const {
  return QString("export/words/%1/%2").arg(session_.document.scene().lab.c_str(), option.name);
}

void ExportForm::recallWords() {
  if (recall_ == Recall::LookOnly)
    return;
  Preferences& preferences = session_.preferences;
  const bool isSameView = preferences.layout(keyOf(flag::view)) == chosen(flag::view.name);
  for (const auto& [option, field] : texts_)
    field->setText(isSameView ? preferences.layout(keyOf(*option)).toString() : QString());
  for (int row = 0; isSameView && row < stacked_->count(); ++row) {
    if (preferences.layout(keyOf(flag::view) + "Stack")
            .toStringList()
            .contains(stacked_->item(row)->data(Qt::UserRole).toString()))
      stacked_->item(row)->setCheckState(Qt::Checked);
  }
  connect(this, &ExportForm::changed, this, [this, &preferences] {
    preferences.setLayout(keyOf(flag::view), chosen(flag::view.name));
    preferences.setLayout(keyOf(flag::view) + "Stack", tickedIn(*stacked_));
    for (const auto& [option, field] : texts_)
      preferences.setLayout(keyOf(*option), field->text());
  });
}

void ExportForm::addWhat(const Frame& frame) {
  const LabSpec& lab = specOf(session_.document.scene());
  std::vector<ViewSpec> views = lab.views;
  if (!frame.charts.empty())
    views.push_back({viewsOnScreen(frame).join(','), tr("As on screen")});
  addChoice(flag::view.name, tr("Figure"), views);
  std::vector<ViewSpec> formats{{"pdf", tr("PDF (vector)")}, {"svg", tr("SVG (vector)")},
                                {"png", tr("PNG (pixels)")}, {"csv", tr("CSV (data)")},
                                {"tex", tr("LaTeX (TikZ)")}, {"gif", tr("GIF (animation)")}};
  if (lab.script)
    formats.push_back({"py", tr("Python (script)")});
  addChoice("format", tr("Format"), formats);
  addChoice(flag::steps.name, tr("Steps"),
            {{"", tr("This moment only")},
             {"files", tr("All, as numbered files")},
             {"sheet", tr("All, on one sheet")},
             {"pages", tr("All, on A4 pages")},
             {"overlays", tr("All, as Beamer overlays")}},
            recall_ == Recall::All && frame.traceStepCount > 1);
  form_->setRowVisible(choices_[flag::steps.name], frame.traceStepCount > 1);

  stacked_ = addTicks("stacked", tr("Stack with"));
  for (const ViewSpec& view : lab.views) {
    std::vector<Chart> charts;
    Timeline& timeline = session_.document.timeline();
    if (!session_.document.perform([&] {
          charts = timeline.frameAt(session_.document.moment(), {.view = view.id, .mayWait = false}).charts;
        }))
      break;
    if (const auto chart = std::ranges::find(charts, view.id, &Chart::view);
        chart != charts.end() && chart->cursor)
      addTick(*stacked_, view.title, view.id, false);
  }
  form_->setRowVisible(stacked_, stacked_->count() > 0);
}

void ExportForm::addPage() {
  QComboBox* preset = addChoice(flag::preset.name, tr("Size"),
                                {{"full", tr("Full width of A4")},
                                 {"half", tr("Half width")},
                                 {"slide", tr("Slide, 16:9")},
                                 {"beamer", tr("Beamer, 16:9")},
                                 {"", tr("Your own")}},
                                false);
  addNumber("width", tr("Width"), "cm", {2, 500}, Figure().centimetres.width());
  addNumber("height", tr("Height"), "cm", {2, 500}, Figure().centimetres.height());
  addNumber(flag::dpi.name, tr("Resolution"), tr(flag::dpi.name), {10, 4800}, Figure().dpi);
  connect(preset, &QComboBox::activated, this, [this](std::size_t index) {
    if (index >= sizePresets.size())
      return;
    setNumber("width", sizePresets.at(index).centimetres.width());
    setNumber("height", sizePresets.at(index).centimetres.height());
    emit changed();
  });
  std::vector<ViewSpec> themes;
  for (const QString& id : themeIds())
    themes.push_back({id, themeTitle(id)});
  addChoice(flag::theme.name, tr("Theme"), themes);
  addChoice(
      flag::lang.name, tr("Language"),
      {{"", tr("As the interface")}, {"fr", nameOf(Language::French)}, {"en", nameOf(Language::English)}});
}

void ExportForm::addWords() {
  addText(flag::title, tr("Title"));
  addSwitch(flag::formulas, tr("Formulas between $ signs"));
  addText(flag::xLabel, tr("Label of x"));
  addText(flag::yLabel, tr("Label of y"));
  addText(flag::xRange, tr("Range of x"), tr("such as 0:2.5"));
  addText(flag::yRange, tr("Range of y"));
  addText(flag::scale, tr("1 cm stands for"), tr("metres, such as 0.5"));
  addChoice(flag::legend.name, tr("Legend"),
            {{"above", tr("Above")}, {"below", tr("Below")}, {"none", tr("None")}});
  curves_ = addTicks(flag::curves.name, tr("Curves"));
  addSwitch(flag::student, tr("Student version"));
  connect(switches_[&flag::student], &Switch::toggled, this, [this] {
    tickUsualCurves();
    emit changed();
  });
  addSwitch(flag::solution, tr("Save its solution too"));
  addSwitch(flag::parameters, tr("State the parameters"));
  addSwitch(flag::transparent, tr("Transparent background"));
}

QComboBox* ExportForm::addChoice(const QString& name, const QString& label,
                                 const std::vector<ViewSpec>& options, bool isRemembered) {
  QComboBox* combo = choices_[name] =
      isRemembered ? rememberedChoice(session_.preferences, "export/" + name, options) : new QComboBox;
  combo->setObjectName(name);
  for (std::size_t i = 0; !isRemembered && i < options.size(); ++i)
    combo->addItem(options[i].title, options[i].id);
  if (name != flag::preset.name)
    connect(combo, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
  form_->addRow(label, combo);
  return combo;
}

void ExportForm::addNumber(const QString& name, const QString& label, const QString& unit, Interval allowed,
                           double usual) {
  const double remembered = session_.preferences.layout("export/" + name).toDouble();
  auto* field = new NumberField(allowed, unit);
  field->setObjectName(name);
  numbers_[name] = {field, unit, 0};
  setNumber(name, allowed.contains(remembered) ? remembered : usual);
  connect(field, &NumberField::refused, this, &ExportForm::refused);
  connect(field, &NumberField::entered, this, [=, this](double entered) {
    setNumber(name, entered);
    emit changed();
  });
  form_->addRow(label, field);
}

void ExportForm::setNumber(const QString& name, double value) {
  Number& number = numbers_[name];
  number.value = value;
  number.field->showValue(withUnit(significant(value), number.unit));
  session_.preferences.setLayout("export/" + name, value);
}

void ExportForm::addText(const Flag& option, const QString& label, const QString& hint) {
  auto* field = texts_[&option] = new QLineEdit;
  field->setObjectName(option.name);
  field->setPlaceholderText(hint);
  connect(field, &QLineEdit::textChanged, this, &ExportForm::changed);
  form_->addRow(label, field);
}

void ExportForm::addSwitch(const Flag& option, const QString& label) {
  QAbstractButton* toggle = switches_[&option] =
      rememberedSwitch(session_.preferences, session_.appearance, QString("export/") + option.name, label);
  if (const QSignalBlocker blocker(toggle); recall_ == Recall::LookOnly && &option == &flag::student)
    toggle->setChecked(false);
  connect(toggle, &Switch::toggled, this, &ExportForm::changed);
  form_->addRow(toggle);
}

QListWidget* ExportForm::addTicks(const QString& name, const QString& label) {
  auto* list = new QListWidget;
  list->setObjectName(name);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(list, &QListWidget::itemChanged, this, &ExportForm::changed);
  form_->addRow(label, list);
  return list;
}

void ExportForm::offerCurves(const std::vector<SeriesName>& curves) {
  form_->setRowVisible(curves_, !curves.empty());
  if (!std::ranges::equal(std::exchange(offered_, curves), curves, {}, &SeriesName::id, &SeriesName::id))
    tickUsualCurves();
}

QStringList ExportForm::usualCurves() const {
  QStringList places;
  for (std::size_t i = 0; i < offered_.size(); ++i) {
    if (Withholding{.answers = isForStudents()}.keeps(offered_[i]))
      places << QString::number(i + 1);
  }
  return places;
}

void ExportForm::tickUsualCurves() {
  const QSignalBlocker blocker(curves_);
  const QStringList usual = usualCurves();
  curves_->clear();
  for (const SeriesName& curve : offered_) {
    const QString place = QString::number(curves_->count() + 1);
    addTick(*curves_, curve.text, place, usual.contains(place));
  }
}

void ExportForm::refresh() {
  const QSizeF size(numbers_["width"].value, numbers_["height"].value);
  choices_[flag::preset.name]->setCurrentIndex(
      static_cast<int>(std::ranges::find(sizePresets, size, &SizePreset::centimetres) - sizePresets.begin()));

  const QStringList always{
      flag::view.name,
      "format",
      flag::lang.name,
      format() == Format::Csv ? "stacked" : flag::title.name,
      format() == Format::Csv ? flag::curves.name : "",
      specOf(session_.document.scene()).isTable(chosen(flag::view.name)) ? flag::student.name : ""};
  for (int row = 0; row < form_->rowCount(); ++row) {
    QWidget* control =
        form_
            ->itemAt(row, form_->itemAt(row, QFormLayout::SpanningRole) ? QFormLayout::SpanningRole
                                                                        : QFormLayout::FieldRole)
            ->widget();
    control->setEnabled(control->objectName() == flag::dpi.name
                            ? format() == Format::Png
                            : !isData(format()) || always.contains(control->objectName()));
  }
  const QAbstractButton* student = switches_[&flag::student];
  switches_[&flag::solution]->setEnabled(student->isEnabled() && student->isChecked());
}

Options ExportForm::options() const {
  const auto number = [&](const char* name) { return QString::number(numbers_[name].value, 'g', 12); };
  Options options;
  options.add(flag::view, {(QStringList{chosen(flag::view.name)} + tickedIn(*stacked_)).join(',')});
  options.add(flag::size, {number("width") + 'x' + number("height")});
  if (format() != Format::Gif)
    options.add(flag::dpi, {QString::number(qRound(numbers_[flag::dpi.name].value))});
  for (const Flag* option : {&flag::steps, &flag::theme, &flag::legend}) {
    if (!chosen(option->name).isEmpty())
      options.add(*option, {chosen(option->name)});
  }
  for (const auto& [option, field] : texts_) {
    if (field->isEnabled() && !field->text().trimmed().isEmpty())
      options.add(*option, {field->text()});
  }
  for (const auto& [option, toggle] : switches_) {
    if (toggle->isChecked() && (option != &flag::solution || switches_.at(&flag::student)->isChecked()))
      options.add(*option);
  }
  if (const QStringList ticked = tickedIn(*curves_); ticked != usualCurves())
    options.add(flag::curves, {ticked.join(',')});
  return options;
}

}  // namespace rebond
