#include <cstdlib>

#include "lessons/data/columns.h"

/// Any bytes are refused with a message, or give finite points by rising time.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  try {
    const DataTable table =
        readDataTable(QByteArrayView(bytes, static_cast<qsizetype>(size)).toByteArray(), "table.csv");
    const Measurable measurable{Measurand::Y, Measurand::X, Measurand::Angle, Measurand::Vy, Measurand::Ay};
    const ColumnUses uses = proposedColumns(table, measurable);
    checkProposal(table, uses, measurable);
    for (const Channel& channel : readChannels(table, uses, measurable, false)) {
      if (!std::ranges::is_sorted(channel.points, {}, &Vec2::x) ||
          !std::ranges::all_of(channel.points, [](Vec2 point) { return isFinite(point); }))
        std::abort();
    }
  } catch (const InputError& error) {
    if (error.cause().isEmpty())
      std::abort();
  }
  return 0;
}
