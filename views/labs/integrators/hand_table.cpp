#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

std::vector<QString> handHeaders(const IntegratorsSetup& setup) {
  const QString truth =
      hasClosedForm(setup.system) ? MotionText::tr("exact %1") : MotionText::tr("reference %1");
  const QString position = setup.heading(Quantity::Position);
  const QString velocity = setup.heading(Quantity::Velocity);
  if (setup.is<FirstOrder>())
    return {"n", "t", "yₙ", "y′ₙ", truth.arg("y")};
  return {"n",
          "t (s)",
          velocity,
          position,
          headingOf("aₙ", setup.accelerationUnit()),
          truth.arg(velocity),
          truth.arg(position)};
}

void dropColumn(Table& table, std::ptrdiff_t column) {
  table.headers.erase(table.headers.begin() + column);
  for (Table::Row& row : table.rows)
    row.cells.erase(row.cells.begin() + column);
}

}  // namespace

const Sheet& IntegratorsSetup::workedByHand() const {
  if (worked_)
    return *worked_;
  Sheet sheet{.headers = {}, .givenColumns = 1, .givenAtStart = is<FirstOrder>() ? 2U : 3U};
  Comparison worked = begin(std::array{followed > 0 ? methods[followed - 1] : Method::Euler});
  for (; worked.ticks() < std::min<Tick>(std::llround(scene.get(IntegratorsKey::tableRows)), ticks + 1);
       worked.advance()) {
    const auto& [method, state, landedAt] = worked.runners()[0];
    if (landedAt < worked.time())  // its step is cut short, which no hand would do
      break;
    const State& exact = worked.truth();
    sheet.rows.emplace_back(
        QString::number(worked.ticks()),
        is<FirstOrder>() ? std::vector{worked.time(), state.position.y, state.velocity.y, exact.position.y}
                         : std::vector{worked.time(), state.velocity[component], state.position[component],
                                       accelerationAt(worked.time(), state), exact.velocity[component],
                                       exact.position[component]});
  }
  return worked_.emplace(std::move(sheet));
}

void addHandTable(const MotionView& view, bool isWhole, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const Sheet& worked = setup.workedByHand();
  const Phrase method = setup.followed > 0 ? Phrase(setup.nameOf(setup.followed))
                                           : Phrase{MotionText::tr(methodInfos[0].name), methodInfos[0].look};
  const std::size_t firstTrue = setup.is<FirstOrder>() ? 3 : 4;
  Table table{method.text, handHeaders(setup), {}, "table"};
  for (const auto& [n, numbers] : worked.rows) {
    const Tick tick = std::ssize(table.rows);
    Table::Row& row = table.rows.emplace_back(Table::Row{{{n}, {fixed(numbers[0], timeDecimals(setup.h))}}});
    for (std::size_t i = 1; i < numbers.size(); ++i) {
      // In the panel, it is filled in as the run goes.
      row.cells.push_back(
          {isWhole || tick <= view.now.ticks() ? measured({}, numbers[i], {}).text : QString(),
           i < firstTrue ? method.tone : Role::Ink,
           {.isAnswer = tick > 0 || i >= worked.givenAtStart}});
    }
    if (tick == view.now.ticks() && !isWhole)
      row.highlight = Role::Muted;
  }
  if (isWhole) {
    frame.sheet = worked;
    frame.sheet->headers = table.headers;
  } else if (!setup.is<FirstOrder>()) {  // the panel has room for one true value: that which is charted
    dropColumn(table, setup.scene.get(CommonKey::charts) == Choices{"velocity"} ? 6 : 5);
  }
  frame.tables.push_back(std::move(table));
}

}  // namespace rebond
