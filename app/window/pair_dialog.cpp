#include "app/window/pair_dialog.h"

#include <QShortcut>

#include "app/window/lab_wiring.h"
#include "views/editing/body_edits.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

Scene pairScene(const Scene& standing, const ContactSpot& contact) {
  Scene scene = findLab(labSpecs(), "sat").defaultScene();
  const auto [a, b] = contact.tested
                          ? *contact.tested
                          : std::pair(standing.bodies.at(contact.a), standing.bodies.at(contact.b));
  scene.bodies = {a, b};
  scene.bodies[0].name = bodyName(standing, contact.a).toStdString();
  scene.bodies[1].name = bodyName(standing, contact.b).toStdString();
  return scene;
}

}  // namespace

PairDialog::PairDialog(const Appearance& appearance, const Scene& standing, const ContactSpot& contact,
                       QWidget* parent)
    : QDialog(parent), player_(document_, appearance) {
  auto* stage = new Stage(appearance);
  auto* inspector = new Inspector(appearance);
  auto* splitter = new QSplitter;
  content_ = splitter;
  splitter->setHandleWidth(1);
  splitter->addWidget(stage);
  splitter->addWidget(inspector);
  QPushButton* back = makeButton(appearance, "backToRun", [] { return tr("Back to the run"); });
  back->setAutoDefault(false);
  connect(back, &QPushButton::clicked, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(6, 6, 6, 6);
  layout->addWidget(splitter, 1);
  layout->addWidget(back, 0, Qt::AlignRight);
  resize(parent->window()->size() * 0.92);
  splitter->setSizes({width() * 66 / 100, width() * 34 / 100});

  wireLab(document_, player_, *stage, *inspector);
  const auto bind = [&](const QList<QKeySequence>& keys, const auto& action) {
    for (const QKeySequence& key : keys)
      connect(new QShortcut(key, this), &QShortcut::activated, &player_, action);
  };
  bind({Qt::Key_Space}, &Player::toggle);
  bind({Qt::Key_Period, Qt::Key_Semicolon, Qt::Key_PageDown}, &Player::stepForward);
  bind({Qt::Key_Comma, Qt::Key_PageUp}, &Player::stepBack);
  bind({Qt::Key_Home}, [this] { player_.jumpTo({}); });
  bind({Qt::Key_End}, [this] { player_.jumpTo(finalMoment); });
  document_.open({pairScene(standing, contact)});
  setWindowTitle(specOf(document_.scene()).title);
  stage->scene().setFocus();
}

PairDialog::~PairDialog() {
  delete content_;  // before the document that it is wired to
}

}  // namespace rebond
