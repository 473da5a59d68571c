#include <cstdlib>

#include <QCoreApplication>

#include "lessons/scene/scene_file.h"
#include "lessons/text/input_error.h"
#include "model/scene/inputs.h"
#include "views/labs/registry.h"

/// Any text is refused with a message, or is a scene that is saved and read back whole.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  SavedScene saved;
  try {
    saved = parseScene(QString::fromUtf8(QByteArrayView(bytes, static_cast<qsizetype>(size))), "scene.json",
                       labSpecs());
  } catch (const InputError& error) {
    if (error.cause().isEmpty())
      std::abort();
    return 0;
  }
  if (parseScene(sceneToJson(saved, specOf(saved.scene)), "saved.json", labSpecs()) != saved)
    std::abort();
  // These labs keep state for each body, which an input must not put out of step.
  if (specOf(saved.scene).play != Play::None) {
    const std::unique_ptr<Lab> lab = startLab(saved.scene);
    lab->advance();
    for (const Input& input : saved.scene.inputs) {
      lab->receive(withMoveAsSplice(input, lab->movedBodies().value_or(saved.scene.bodies)));
      lab->advance();
    }
  }
  return 0;
}
