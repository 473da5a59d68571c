#include "views/run/sketch.h"

#include <QCoreApplication>

namespace rebond {

Frame sketchOf(const Scene& scene) {
  Frame frame;
  Bounds all;
  for (const Body& body : scene.bodies) {
    const Outline outline = body.outline();
    all = united(all, boundsOf(outline));
    frame.drawing.add(Area{outline, {Role::Muted, Stroke::Hair}});
    frame.bodyTones.emplace_back(Role::Muted);
  }
  if (!all.isEmpty())
    frame.drawing.frame(all);
  frame.grips = Grips::OnceSelected;
  frame.caption = QCoreApplication::translate(
      "SketchText", "Stopped: only the shapes are drawn. Play, or change the scene, to work it out again.");
  return frame;
}

}  // namespace rebond
