#include <QStringEncoder>

#include "lessons/data/columns.h"
#include "model/core/transform.h"
#include "tests/support/suite.h"

namespace rebond {

class DataTableTest : public QObject {
  Q_OBJECT

  static Measurable ofAThrow() {
    using enum Measurand;
    return {Y, X, Z, Vy, Vx, Vz, Ay, Ax, Az};
  }
  static Channels read(const QByteArray& bytes, const Measurable& measurable = ofAThrow()) {
    const DataTable table = readDataTable(bytes, "table");
    const ColumnUses uses = proposedColumns(table, measurable);
    checkProposal(table, uses, measurable);
    return readChannels(table, uses, measurable, false);
  }

 private slots:
  // Each holds y = 0.888, 1.25 and -0.031 m at t = 0, 0.04 and 0.08 s.
  void everyFormGivesTheSamePoints_data() {
    QTest::addColumn<QByteArray>("bytes");
    const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
    const QByteArray plain = "t;y\n0;0,888\n0,04;1,25\n0,08;-0,031\n";
    add("AviMeca",
        "Pointages AviM\xe9"
        "ca\r\nt\tx\ty\r\n(s)\t(m)\t(m)\r\n0\t0\t8,88E-1\r\n0,04\t1E-1\t1,25E+0\r\n0,08\t2E-1\t-3,1E-2\r\n");
    add("saved again",
        "\xef\xbb\xbfPointages;;\nt;x;y\n(s);(m);(m)\n0.000;0;0.888\n0.040;1;1,25E+00\n0.080;2;-3,10E-02\n;;\n");
    add("Regressi", "t\ty\nms\tcm\n0\t88,8\n40\t125\n80\t-3,1\n");
    add("Tracker", ",mass_A\nt,y,x,\n0,0.888,1\n0.02,,\n0.04,1.25,2\n0.08,-0.031,3\n");
    add("Capstone",
        "\"Time (s) Run #1\",\"Position (m) Run #1\",\"Velocity (m/s) Run #1\"\n0,0.888,\n0.02,,9\n0.04,1.25,\n0.08,-0.031,\n");
    add("Logger Pro",
        "\"VideoAnalysis: Time (s)\",\"VideoAnalysis: Y (m)\"\n0,0.888\n0.04,1.25\n0.08,-0.031\n");
    add("phyphox", "\"Time (s)\",\"Height (m)\"\n0.0E0,8.88E-1\n4.0E-2,1.25E0\n8.0E-2,-3.1E-2\nNaN,NaN\n");
    add("Pymecavideo", "t (s);X1 (m);Y1 (m)\n0;0;0,888\n0,04;1;1,25\n0,08;2;-0,031\n");
    add("a time for each curve", "Temps;x;Temps;y\n5;1;0;0,888\n6;2;0,04;1,25\n7;3;0,08;-0,031\n8;4;;\n");
    add("FizziQ", "Essai 3\nCadence;25\n#;t;y;Vy;Ay\n1;0;0,888;;\n2;0,04;1,25;3;\n3;0,08;-0,031;;\n");
    add("quoted commas", "\"t\",\"y\"\n\"0\",\"0,888\"\n\"0,04\",\"1,25\"\n\"0,08\",\"-0,031\"\n");
    add("spaces", "# t (s)   y (m)\n  0    0,888\n 0,04  1,25\n 0,08  -0,031\n");
    add("comma and space", "TIME [MS], Y [MM]\r0, 888\r40, 1250\r80, -31\r");
    add("along rows", "t (s)\t0\t0,04\t0,08\ny (m)\t0,888\t1,25\t−0,031\n");
    add("units in words", "temps en ms;y_cm\n0;88,8\n40;125\n80;-3,1\n");
    add("a header of two lines", "\"t\n(s)\";\"y\n(cm)\"\n0;88,8\n0,04;125\n0,08;-3,1\n");
    add("groups of digits", "t / s;y / mm\n0;888\n0,04;1\u202f250\n0,08;-31\n");
    add("both marks",
        "t,y (mm),note\n0,888.0,\"15 a, 20 b\"\n0.04,\"1,250.0\",\"15 a, 20 b\"\n0.08,-31.0,\"15 a, 20 b\"\n");
    add("sorted backwards", "t;y\n0,08;-0,031\n0,04;1,25\n0;0,888\n");
    add("notes around", "sep=;\nChute de 2 m\n\n" + plain + "\nMesures du 12 mars\n");
    add("UTF-16",
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(plain)));
  }
  void everyFormGivesTheSamePoints() {
    QFETCH(const QByteArray, bytes);
    Channels channels;
    QCOMPARE(errorOf([&] { channels = read(bytes); }), "");
    const Channel* heights = findChannel(channels, Measurand::Y);
    QVERIFY(heights && heights->points.size() == 3);
    const std::array expected{Vec2{0, 0.888}, Vec2{0.04, 1.25}, Vec2{0.08, -0.031}};
    for (std::size_t i = 0; i < expected.size(); ++i)
      CHECK_NEAR(length(heights->points[i] - expected.at(i)), 0, 1e-15);
  }

  void whatIsUnclearIsSaid_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const auto add = [](const QByteArray& bytes, const char* cause) {
      QTest::addRow("%s %d", cause, static_cast<int>(bytes.size())) << bytes << cause;
    };
    add("0;1\n1;2\n2;3\n", "which column holds the time");
    add("Temps;EA0;Temps;EA1\n0;1;0;1\n1;2;1;2\n", "which column holds the measurements");
    add("t;Y1;Y2\n0;1;1\n1;2;2\n", "Several columns hold y");
    add("t;y (furlong)\n0;1\n1;2\n", "furlong");
    add("t;y (m/s)\n0;1\n1;2\n", "cannot be read as a unit of y");
    add("t;y (px)\n0;1\n1;2\n", "in pixels");
    add("t;y (m)\n0;412\n0,04;380\n0,08;355\n0,12;301\n", "as pixels would be");
    add("t,y\n0,1,0,5\n0,2,0,7\n", "more cells than the header");
    add("t;y\n1;0;5\n2;1;7\n", "which column holds the time");
    add("t;y (mm)\n0;980\n1;1,250\n", "separator of thousands");
    add("t;y\n0,5;1.250\n1,5;2.500\n", "separator of thousands");
    add("t;y (mm)\n0;1.300,5\n1;1.250\n", "separator of thousands");
    add("t;y\n0;1\n1;2O\n2;3\n", "table:3: ");
    add("t;y\n0;1\n1;2\n0;1\n1;3\n", "does not follow");
    add("t;y\n0;1\n1;2\nMoyenne;1,5\n", "Moyenne");
    add("t;y\n0;1\n1;2\n;3\n", "has no time");
    add("t;x;z\n0;1;2\n1;2;3\n", "y is the height");
    add(QByteArray("PK\3\4\0\0", 6), "Save it as CSV");
    add("Bonjour", "No table of numbers");
    add("t;y\n" + QByteArray("1;2\n").repeated(50'001), "at most 50");
  }
  void whatIsUnclearIsSaid() {
    QFETCH(const QByteArray, bytes);
    QFETCH(const QString, cause);
    CHECK_HOLDS(errorOf([&] { read(bytes); }), cause);
  }

  void anglesNeedTheirUnit() {
    const Measurable pendulum{Measurand::Angle, Measurand::X, Measurand::Y};
    for (const char* header : {"t;θ (°)", "t;angle (deg)", "t;Angle (\xb0)"})
      CHECK_NEAR(read(header + QByteArray("\n0;30\n1;90\n"), pendulum).at(0).points.at(1).y, pi / 2, 1e-15);
    CHECK_HOLDS(errorOf([&] { read("t;theta\n0;0,5\n1;0,2\n", pendulum); }), "degrees or in radians");
  }

  void aMotionAlongAnotherAxisIsNotPassedOver() {
    const Measurable spring{Measurand::X, Measurand::Vx, Measurand::Ax};
    for (const char* header : {"t;x;y", "t;Acceleration x;Acceleration y"}) {
      CHECK_HOLDS(errorOf([&] { read(header + QByteArray("\n0;0;0\n1;0,1;5\n"), spring); }), "moves along y");
      QCOMPARE(read(header + QByteArray("\n0;0;0\n1;5;0,1\n"), spring).size(), 1);
    }
  }

  void unitsAreConverted() {
    for (const char* unit : {"m/s²", "m/s^2", "m.s-2", "m·s⁻²", "M/S2", "m/s/s", "ms-2", "m s^-2"})
      QCOMPARE(factorOf(unit, Dimension::Acceleration), 1.0);
    QCOMPARE(factorOf("km/h", Dimension::Velocity).value_or(0), 1 / 3.6);
    QCOMPARE(factorOf("µs", Dimension::Time), 1e-6);
    QVERIFY(!factorOf("m/s", Dimension::Acceleration));
  }

  void calibrationLosesNoPoint() {
    Measurements data{"", std::make_shared<const Channels>(read("t;y;vy\n1;10\n2;20\n3;50\n4;90\n"))};
    data.calibration = {.isFlipped = {false, true}, .metresPerUnit = 0.5, .kept = {2, 3}};
    data.calibration.origin = originAt(Origin::First, data);
    QVERIFY(data.calibrated().at(0).points == (std::vector<Vec2>{{0, 0}, {1, -15}}));
    QCOMPARE(data.asRead->at(0).points.size(), 4);
  }
};

REBOND_SUITE(DataTableTest)

}  // namespace rebond

#include "data_table_test.moc"
