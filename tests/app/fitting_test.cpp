#include <QJsonArray>

#include "model/core/random.h"
#include "model/core/transform.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

class FittingTest : public QObject, Terminal {
  Q_OBJECT

  /// Writes d.csv, with noise of about that size.
  void measure(const QString& header, int count, double interval, double noise,
               const std::function<std::vector<double>(double)>& motion) const {
    Random random(5);
    QString text = header + '\n';
    for (int i = 0; i < count; ++i) {
      text += QString::number(3 + i * interval, 'g', 12);
      for (const double value : motion(i * interval))
        text += ',' + QString::number(value + noise * random.between(-1, 1), 'g', 12);
      text += '\n';
    }
    put(folder, "d.csv", text.toUtf8());
  }
  Outcome fit(const QString& names, const QString& settings) const {
    return run("eval --lab integrators --data d.csv --fit " + names + ' ' + settings);
  }

  /// SciPy's values, uncertainties and RMS must be ours. `model` gives all the coordinates, one after
  /// another.
  void compareWithSciPy(const QString& names, const QString& settings, const QString& model,
                        const QString& start) const {
    const QString script =
        "import numpy as np; from scipy.optimize import curve_fit; from scipy.integrate import odeint\n"
        "d = np.loadtxt('d.csv', delimiter=',', skiprows=1); t = d[:, 0] - d[0, 0]; y = d[:, 1:].T.ravel()\n"
        "f = lambda t, %1: %2\n"
        "p, c = curve_fit(f, t, y, [%3], method='trf', jac='3-point', diff_step=1e-4, xtol=1e-13, ftol=1e-13, gtol=1e-13)\n"
        "print(*p, *np.sqrt(np.diag(c)), np.sqrt(np.mean((f(t, *p) - y)**2)))";
    const Outcome theirs = execute(REBOND_PYTHON, {"-c", script.arg(names, model, start)});
    const Outcome ours = fit(names, settings);
    QVERIFY2(theirs.status == 0 && ours.status == 0 && ours.errors.isEmpty(),
             qPrintable(theirs.errors + ours.errors));
    const QStringList expected = theirs.out.split(' ');
    const QStringList ids = names.split(',');
    for (qsizetype i = 0; i < ids.size(); ++i) {
      const QJsonValue estimate = ours.json().value("fit")[ids[i]];
      const double uncertainty = expected[ids.size() + i].toDouble();
      CHECK_NEAR(estimate["value"].toDouble(), expected[i].toDouble(), 0.01 * uncertainty);
      CHECK_NEAR(estimate["uncertainty"].toDouble(), uncertainty, 0.005 * uncertainty);
    }
    CHECK_NEAR(ours.json().value("data")["rms"].toDouble() / expected.last().toDouble(), 1, 1e-5);
  }

 private slots:
  void aThrow() {
    measure("t,x,y", 25, 0.04, 0.01, [](double t) { return std::vector{3 * t, 1 + 4 * t - 4.9 * t * t}; });
    compareWithSciPy("g,x0,y0,vx0,vy0", "--set system=projectile", "np.r_[x0 + vx0*t, y0 + vy0*t - g*t*t/2]",
                     "9, 0.1, 1, 3, 4");
    compareWithSciPy(
        "launch_angle,launch_speed", "--set system=projectile --set x0=0 --set y0=1",
        "np.r_[launch_speed*np.cos(np.radians(launch_angle))*t, 1 + launch_speed*np.sin(np.radians(launch_angle))*t - 4.905*t*t]",
        "50, 5");
    const QJsonValue data = run("eval --lab integrators --set system=projectile --data d.csv --keep 3,2:3,6")
                                .json()
                                .value("data");
    QCOMPARE(data["points"].toInt(), 11);
    CHECK_NEAR(data["duration"].toDouble(), 0.4, 1e-12);
  }

  void aSpringFarFromItsStart_data() {
    QTest::addColumn<double>("rate");
    for (const double rate : {0.7, 7.0, 23.0, 60.0})
      QTest::addRow("%g rad/s", rate) << rate;
  }
  void aSpringFarFromItsStart() {
    QFETCH(const double, rate);
    measure("t,x", 1'000, 0.01, 0.004,
            [&](double t) { return std::vector{0.05 * std::exp(-0.1 * t) * std::cos(rate * t + 1)}; });
    compareWithSciPy(
        "stiffness,damping,x0,vx0", "",
        "(lambda w: np.exp(-damping*t/2)*(x0*np.cos(w*t) + (vx0 + damping*x0/2)/w*np.sin(w*t)))(np.sqrt(stiffness - damping**2/4))",
        QString("%1, 0.2, 0.027, %2").arg(rate * rate).arg(-0.042 * rate));
  }

  void aPendulumAndOnesOwnEquations() {
    measure("t,angle (rad)", 150, 0.04, 0.01,
            [](double t) { return std::vector{0.2 * std::cos(4.4 * t - 0.7)}; });
    compareWithSciPy(
        "length,angle0,spin0", "--set system=pendulum",
        "odeint(lambda s, t: [s[1], -9.81/length*np.sin(s[0])], np.radians([angle0, spin0]), t, rtol=1e-12, atol=1e-13)[:, 0]",
        "0.505, 9, 32");
    measure("t,vy", 60, 0.05, 0.05, [](double t) { return std::vector{-7 * std::tanh(1.4 * t)}; });
    compareWithSciPy("k,g", "--set system=custom --set constants=k=1 --set ay=k*vy^2-g",
                     "-np.sqrt(g/k)*np.tanh(np.sqrt(g*k)*t)", "0.2, 9");
    measure("t,y (V)", 40, 0.1, 0.03, [](double t) { return std::vector{5 - 4 * std::exp(-t / 0.8)}; });
    compareWithSciPy("e,tau,y0", "--set system=first-order --set constants=E=1;τ=5 --set slope=(E-y)/τ",
                     "e + (y0 - e)*np.exp(-t/tau)", "5, 1, 1");
  }

  void whatCannotBeSettledIsSaid() {
    measure("t,y", 25, 0.04, 0.01, [](double t) { return std::vector{1 - 4.9 * t * t}; });
    const auto refusal = [&](const char* names, const char* system) {
      const Outcome outcome = fit(names, QString("--set system=") + system);
      return outcome.status == 1 && outcome.out.isEmpty() ? outcome.errors : QString();
    };
    CHECK_HOLDS(refusal("g,mass", "projectile"), "(mass), on which they do not depend");
    CHECK_HOLDS(refusal("g,vx0", "projectile"), "(vx0), on which they do not depend");
    CHECK_HOLDS(refusal("y0,mass,drag", "linear-drag --set g=11"),
                "make up for another: Mass m (mass), Drag b (drag)");
    CHECK_HOLDS(refusal("h", "projectile"), "no effect");
    CHECK_HOLDS(refusal("g,y0,vy0", "projectile --keep :3.09"),
                "3 measured values cannot settle 3 parameters");
    CHECK_HOLDS(fit("g", "--set system=projectile --set y0=5").errors, "does not follow the points");
    const Outcome noAir =
        fit("drag,y0", "--set system=linear-drag --set g=9.7");  // the best drag would be negative
    QCOMPARE(noAir.json().value("fit")["drag"]["value"].toDouble(-1), 0);
    CHECK_HOLDS(noAir.errors, "cannot tell it from 0");
  }

  void anUnclearTableSaysWhatToPass() {
    put(folder, "d.csv", "Temps;EA0;Temps;EA1\n0;5;0;400\n1;6;100;410\n2;7;200;440\n3;8;300;490\n");
    const QString source = "eval --lab integrators --set system=projectile --data d.csv ";
    CHECK_HOLDS(run(source).errors, "--columns t=1,y=2");
    CHECK_HOLDS(run(source + "--columns y=EA1 --units t=ms,y=px").errors, "--pixel");
    const Outcome outcome =
        run(source + "--columns y=EA1 --units t=ms,y=px --pixel 0,005 --flip y --origin first --fit g");
    CHECK_NEAR(outcome.json().value("fit")["g"]["value"].toDouble(), 10, 1e-8);
  }
};

REBOND_SUITE(FittingTest)

}  // namespace rebond

#include "fitting_test.moc"
