#include "views/figure/withholding.h"

namespace rebond {
namespace {

/// Tells by its tag whether a piece of a frame stays.
class Sieve {
 public:
  Sieve(const Frame& frame, const Withholding& withholding) : withholding_(withholding) {
    for (const Drawing* drawing : {&frame.drawing, &frame.standIn}) {
      for (const SeriesName& name : drawing->series)
        offer(name);
    }
    for (const Chart& chart : frame.charts) {
      for (const Series& series : chart.plot.series)
        offer(series.name);
    }
  }

  bool passes(const Tag& tag) const {
    return !(tag.isAnswer && withholding_.answers) &&
           std::ranges::all_of(tag.series, [this](const QString& id) { return kept_.contains(id); });
  }

  template <class Piece>
  void sift(std::vector<Piece>& pieces) const {
    std::erase_if(pieces, [this](const Piece& piece) { return !passes(piece.tag); });
  }
  void sift(std::vector<SeriesName>& names) const {
    std::erase_if(names, [this](const SeriesName& name) { return !withholding_.keeps(name); });
  }
  void sift(Phrase& phrase) const { phrase = passes(phrase.tag) ? phrase : Phrase{}; }

 private:
  void offer(const SeriesName& name) {
    if (withholding_.keeps(name))
      kept_ << name.id;
  }

  const Withholding& withholding_;
  QStringList kept_;
};

/// The first's givens, then what stands in for its answers, then the series of the second.
template <class Piece>
void combine(std::vector<Piece> Drawing::* pieces, Frame& start, const Frame& now, const Sieve& sieve) {
  std::vector<Piece>& all = start.drawing.*pieces;
  const auto isInSeries = [](const Piece& piece) { return !piece.tag.series.empty(); };
  std::erase_if(all, isInSeries);
  std::ranges::copy(start.standIn.*pieces, std::back_inserter(all));
  std::ranges::copy_if(now.drawing.*pieces, std::back_inserter(all), isInSeries);
  sieve.sift(all);
}

void siftWords(Frame& frame, const Sieve& sieve) {
  sieve.sift(frame.drawing.badge);
  for (Table& table : frame.tables) {
    for (Table::Row& row : table.rows) {
      row.highlight.reset();
      for (Phrase& cell : row.cells)
        sieve.sift(cell);
    }
  }
  frame.caption = frame.isCaptionGiven ? frame.caption : QString();
}

}  // namespace

Frame withoutCurves(Frame frame, const Withholding& withholding) {
  const Sieve sieve(frame, withholding);
  sieve.sift(frame.drawing.items);
  sieve.sift(frame.drawing.badge);
  sieve.sift(frame.drawing.legend);
  for (Chart& chart : frame.charts) {
    std::erase_if(chart.plot.series, [&](const Series& series) { return !withholding.keeps(series.name); });
    sieve.sift(chart.plot.notes);
    sieve.sift(chart.atCursor);
    sieve.sift(chart.construction);
    if (chart.plot.series.empty())
      chart.construction.clear();
  }
  return frame;
}

Frame withoutVerdict(Frame frame) {
  const Withholding answers{true};
  siftWords(frame, Sieve(frame, answers));
  return frame;
}

Frame withoutAnswers(Frame start, Frame now, const Withholding& withholding) {
  std::ranges::copy(start.standIn.series, std::back_inserter(now.standIn.series));
  const Sieve sieve(now, withholding);
  combine(&Drawing::items, start, now, sieve);
  combine(&Drawing::focus, start, now, sieve);
  combine(&Drawing::margin, start, now, sieve);
  siftWords(start, sieve);

  for (std::size_t row = 0; start.sheet && row < start.sheet->rows.size(); ++row) {
    std::vector<double>& numbers = start.sheet->rows[row].second;
    for (std::size_t i = row == 0 ? start.sheet->givenAtStart : start.sheet->givenColumns; i < numbers.size();
         ++i)
      numbers[i] = notANumber;
  }
  now = withoutCurves(std::move(now), withholding);
  start.drawing.legend = std::move(now.drawing.legend);
  start.charts = std::move(now.charts);
  start.isPending = now.isPending;

  start.position.clear();
  start.contacts.clear();
  start.pointables.clear();
  start.traceStepCount = start.blankStepCount;
  return start;
}

}  // namespace rebond
