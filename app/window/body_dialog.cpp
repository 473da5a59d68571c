#include "app/window/body_dialog.h"

#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "model/dynamics/platformer/platform.h"
#include "views/editing/body_edits.h"
#include "views/labs/registry.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct BodyDialogText {
  Q_DECLARE_TR_FUNCTIONS(BodyDialogText)
};

}  // namespace

auto askBodyProperties(const Appearance& appearance, Scene scene, std::size_t index, QWidget* parent)
    -> std::optional<Scene> {
  Body& body = scene.bodies.at(index);
  CheckedDialog dialog(BodyDialogText::tr("Properties of %1").arg(bodyName(scene, index)), parent);
  QFormLayout* form = &dialog.form();

  const auto addNumber = [&](const char* id, const QString& label, Interval allowed, const QString& unit,
                             double value, const std::function<void(double)>& set, bool isWhole = false) {
    auto* field = new NumberField(allowed, unit);
    field->setObjectName(id);
    field->setAccessibleName(label);
    const auto show = [=](double number) { field->showValue(withUnit(significant(number), unit)); };
    show(allowed.min < 0 && std::abs(value) < 1e-9 ? 0 : value);  // what is only rounding
    QObject::connect(field, &NumberField::entered, &dialog, [=, &dialog](double entered) {
      const double number = isWhole ? std::round(entered) : entered;
      set(number);
      show(number);
      dialog.showStatus({}, false);
    });

    form->addRow(label, field);
  };
  const auto addSwitch = [&](const QString& label, bool isOn, const std::function<void(bool)>& set) {
    auto* toggle = new Switch(appearance);
    toggle->setText(label);
    toggle->setChecked(isOn);
    QObject::connect(toggle, &Switch::toggled, &dialog, set);
    form->addRow(toggle);
  };

  constexpr Interval speeds{-1e4, 1e4};
  addNumber("vx", BodyDialogText::tr("Velocity along x"), speeds, "m/s", body.velocity.x,
            [&](double v) { body.velocity.x = v; });
  addNumber("vy", BodyDialogText::tr("Velocity along y"), speeds, "m/s", body.velocity.y,
            [&](double v) { body.velocity.y = v; });
  addNumber("spin", BodyDialogText::tr("Spin"), speeds, "°/s", toDegrees(body.spin),
            [&](double v) { body.spin = toRadians(v); });
  if (specOf(scene).play == Play::Pulling) {
    addNumber("mass", BodyDialogText::tr("Mass"), limits::mass, "kg",
              body.mass.value_or(areaOf(body.outline())), [&](double v) { body.mass = v; });
    addNumber("restitution", BodyDialogText::tr("Restitution e"), {0, 1}, "", body.restitution,
              [&](double v) { body.restitution = v; });
    addNumber("friction", BodyDialogText::tr("Friction μ"), limits::friction, "", body.friction,
              [&](double v) { body.friction = v; });
    addNumber(
        "layer", BodyDialogText::tr("Layer (0 meets all)"), limits::layer, "", body.layer,
        [&](double v) { body.layer = qRound(v); }, true);
    addSwitch(BodyDialogText::tr("Static"), body.isStatic, [&](bool on) { body.isStatic = on; });
  } else if (!isPlayer(body)) {
    addSwitch(BodyDialogText::tr("Coin: detects without pushing"), body.layer == coinLayer,
              [&](bool on) { body.layer = on ? coinLayer : 0; });
  }
  return dialog.ask([] {}) ? std::optional(scene) : std::nullopt;
}

}  // namespace rebond
