#include "app/compare/table_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

#include "lessons/scene/parameter_spec.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct TableText {
  Q_DECLARE_TR_FUNCTIONS(TableText)
};

constexpr int previewRows = 100;
constexpr int unusedRole = -2;
constexpr int timeRole = -1;
constexpr Interval anyNumber{-1e100, 1e100};

class TableForm {
 public:
  TableForm(TableChoice& choice, QWidget* parent)
      : choice_(choice),
        calibration_(choice.measurements.calibration),
        pixelSize_(calibration_.metresPerUnit == 1 ? 0 : calibration_.metresPerUnit),
        dialog_(TableText::tr("Measurements"), parent) {}

  bool ask(const QString& doubt) {
    if (choice_.table)
      addPreview();
    addAxes();
    const auto addRow = [this](const char* name, const QString& label, auto&&... how) {
      dialog_.form().addRow(label, makeField(name, label, how...));
    };
    addRow("pixel", TableText::tr("Size of a pixel"), pixelSize_, limits::pixelSize, "m", 0);
    addRow("from", TableText::tr("Keep from"), calibration_.kept.min, anyNumber, "s", -infinity);
    addRow("to", TableText::tr("Keep until"), calibration_.kept.max, anyNumber, "s", infinity);
    refresh();
    if (!doubt.isEmpty())
      dialog_.showStatus(doubt, true);
    return dialog_.ask([this] { read(); });
  }

 private:
  void addPreview() {
    const DataTable& table = *choice_.table;
    auto* preview = new QTableWidget(2 + std::min(static_cast<int>(table.rows.size()), previewRows),
                                     static_cast<int>(table.headers.size()));
    preview->setAccessibleName(TableText::tr("Preview"));
    preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview->setSelectionMode(QAbstractItemView::NoSelection);
    preview->setTabKeyNavigation(false);
    preview->horizontalHeader()->setDefaultSectionSize(15 * dialog_.fontMetrics().averageCharWidth());
    QStringList lines{TableText::tr("Holds"), TableText::tr("Unit")};
    for (int row = 2; row < preview->rowCount(); ++row) {
      lines << QString::number(table.rows[row - 2].line);
      for (int column = 0; column < preview->columnCount(); ++column)
        preview->setItem(row, column, new QTableWidgetItem(table.rows[row - 2].cells.value(column)));
    }
    preview->setVerticalHeaderLabels(lines);
    preview->setHorizontalHeaderLabels(table.headers);
    for (int column = 0; column < preview->columnCount(); ++column) {
      const auto [role, unit] = addPickers(column);
      preview->setCellWidget(0, column, role);
      preview->setCellWidget(1, column, unit);
    }
    preview->setMinimumSize(std::min(900, 90 + preview->horizontalHeader()->length()), 230);
    dialog_.form().addRow(preview);
  }

  std::pair<QComboBox*, QComboBox*> addPickers(int column) {
    const auto [role, unit] = pickers_.emplace_back(new QComboBox, new QComboBox);
    role->setObjectName(QString("role%1").arg(column + 1));
    role->setAccessibleName(TableText::tr("What column %1 holds").arg(column + 1));
    unit->setObjectName(QString("unit%1").arg(column + 1));
    unit->setAccessibleName(TableText::tr("Unit of column %1").arg(column + 1));
    role->addItem(TableText::tr("Not used"), unusedRole);
    role->addItem(TableText::tr("Time"), timeRole);
    for (const Measurand measurand : choice_.measurable)
      role->addItem(measurand == Measurand::Angle ? TableText::tr("Angle") : idOf(measurand),
                    static_cast<int>(measurand));
    const auto use = std::ranges::find(choice_.uses, column, &ColumnUse::column);
    const bool isUsed = use != choice_.uses.end();
    if (const std::optional<Measurand> measurand = isUsed ? use->measurand : std::nullopt; isUsed)
      role->setCurrentIndex(std::max(0, role->findData(measurand ? static_cast<int>(*measurand) : timeRole)));
    const QString stated = readHeader(choice_.table->headers[column]).unit;
    offerUnits(column, isUsed ? use->unit : stated);
    QObject::connect(role, &QComboBox::currentIndexChanged, &dialog_, [=, this] {
      offerUnits(column, stated);
      refresh();
    });
    QObject::connect(unit, &QComboBox::currentIndexChanged, &dialog_, [this] { refresh(); });
    return pickers_.back();
  }

  std::optional<ColumnUse> useOf(int column) const {
    const auto [role, unit] = pickers_[column];
    const int chosen = role->currentData().toInt();
    if (chosen == unusedRole)
      return std::nullopt;
    return ColumnUse{column,
                     chosen == timeRole ? std::nullopt : std::optional(static_cast<Measurand>(chosen)),
                     unit->currentText()};
  }

  /// One that the table states comes first, even if it cannot be read: the user must then choose another.
  void offerUnits(int column, const QString& stated) {
    QComboBox* unit = pickers_[column].second;
    const QSignalBlocker blocker(unit);
    const std::optional<ColumnUse> use = useOf(column);
    QStringList units = use ? unitsOf(use->dimension()) : QStringList();
    if (use && (!stated.isEmpty() || use->measurand == Measurand::Angle))
      units.prepend(stated);
    units.removeDuplicates();
    unit->clear();
    unit->addItems(units);
    unit->setEnabled(use && (!use->measurand || choice_.measurable.size() > 1));
  }

  /// An empty field stands for `whenEmpty`.
  QWidget* makeField(const QString& name, const QString& label, double& value, Interval allowed,
                     const QString& unit, double whenEmpty) {
    const NumberKind kind{.unit = unit, .allowed = allowed, .slider = {}};
    auto* field = new CheckedField([=, this, &value](const QString& text) {
      value = text.trimmed().isEmpty() ? whenEmpty : kind.toStored(readNumber(text, allowed, unit));

      refresh();
    });
    field->setObjectName(name);
    field->setAccessibleName(label);
    refreshers_.emplace_back([=, &value] {
      field->showValue(value == whenEmpty ? QString() : withUnit(significant(kind.toShown(value), 7), unit));
    });
    return field;
  }

  void addAxes() {
    for (std::size_t axis = 0; axis < calibration_.origin.size(); ++axis) {
      const auto coordinate = static_cast<Measurand>(axis);
      const bool isAngle = coordinate == Measurand::Angle;
      const QString label = TableText::tr("Origin of %1").arg(isAngle ? "θ" : idOf(coordinate));
      auto* row = new QHBoxLayout;
      row->addWidget(makeField("origin_" + idOf(coordinate), label, calibration_.origin.at(axis), anyNumber,
                               isAngle ? "°" : "", 0));
      auto* flip = new QCheckBox(TableText::tr("Flip this axis"));
      flip->setObjectName("flip_" + idOf(coordinate));
      flip->setChecked(calibration_.isFlipped.at(axis));
      QObject::connect(flip, &QCheckBox::toggled, &dialog_,
                       [=, this](bool on) { calibration_.isFlipped.at(axis) = on; });
      row->addWidget(flip);
      dialog_.form().addRow(label, row);
      refreshers_.emplace_back([=, this] { dialog_.form().setRowVisible(row, has(coordinate)); });
    }
    auto* buttons = new QHBoxLayout;
    for (const Origin where : {Origin::First, Origin::Mean}) {
      auto* button = new QPushButton(where == Origin::First ? TableText::tr("At the first point")
                                                            : TableText::tr("At the mean"));
      button->setObjectName(where == Origin::First ? "first" : "mean");
      button->setAutoDefault(false);
      QObject::connect(button, &QPushButton::clicked, &dialog_, [=, this] {
        calibration_.origin =
            choice_.measurements.asRead ? originAt(where, choice_.measurements) : calibration_.origin;
        refresh();
      });
      buttons->addWidget(button);
    }
    dialog_.form().addRow(TableText::tr("Put the origin"), buttons);
  }

  bool has(Measurand coordinate) const {
    const auto isAlong = [&](const std::optional<Measurand>& measurand) {
      return measurand && coordinateOf(*measurand) == coordinate;
    };
    return choice_.table ? std::ranges::any_of(choice_.uses, isAlong, &ColumnUse::measurand)
                         : std::ranges::any_of(*choice_.measurements.asRead, isAlong, &Channel::measurand);
  }

  /// Gives the times that are kept.
  std::vector<double> read() {
    calibration_.metresPerUnit = pixelSize_ > 0 ? pixelSize_ : 1;
    if (choice_.table) {
      choice_.uses.clear();
      for (int column = 0; column < std::ssize(pickers_); ++column) {
        if (const std::optional<ColumnUse> use = useOf(column))
          choice_.uses.push_back(*use);
      }
      choice_.measurements.asRead = std::make_shared<const Channels>(
          readChannels(*choice_.table, choice_.uses, choice_.measurable, pixelSize_ > 0));
    }
    std::vector<double> times = timesOf(choice_.measurements.calibrated());
    if (times.empty())
      throw InputError(DataText::tr("No measurement is left in this stretch of time."));
    return times;
  }

  void refresh() {
    QString status;
    bool isFault = false;
    try {
      const std::vector<double> times = read();
      status = TableText::tr("%Ln point(s) over %1. The model's t = 0 is the first.", nullptr,
                             static_cast<int>(times.size()))
                   .arg(withUnit(significant(times.back()), "s"));
    } catch (const InputError& error) {
      status = error.line() > 0 ? error.message() : error.cause();
      isFault = true;
    }
    for (const auto& refresher : refreshers_)
      refresher();
    dialog_.showStatus(status, isFault);
  }

  TableChoice& choice_;
  Calibration& calibration_;
  double pixelSize_;                                        ///< 0 until one is given.
  std::vector<std::pair<QComboBox*, QComboBox*>> pickers_;  ///< Of each column: what it holds, and its unit.
  std::vector<std::function<void()>> refreshers_;
  CheckedDialog dialog_;  // last, so that its fields go while what they speak to is still there
};

}  // namespace

bool askAboutTable(TableChoice& choice, const QString& doubt, QWidget* parent) {
  return TableForm(choice, parent).ask(doubt);
}

}  // namespace rebond
