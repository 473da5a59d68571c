#include "docs/example-lab.cpp"
#include "tests/support/suite.h"
#include "views/run/listing.h"
#include "views/run/timeline.h"

namespace rebond {

class ExampleLabTest : public QObject {
  Q_OBJECT

 private slots:
  void theManualsLabRunsAndShowsItsCode() {
    Timeline timeline(std::make_unique<StoneLab>(describeStone().defaultScene()));
    timeline.record();
    CHECK_NEAR(timeline.labAt(10).results()["y"].toDouble(), -9.81 * 0.01 * 55, 1e-12);  // g h² n (n + 1) / 2
    const Listing listing = listingAt(timeline.frameAt({4, 3}).source);
    QCOMPARE(listing.lines.at(listing.running).trimmed(), "x += h * v;");
  }
};

REBOND_SUITE(ExampleLabTest)

}  // namespace rebond

#include "example_lab_test.moc"
