#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/bounding-shapes/wrapped_sprite.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {

void drawSprite(const WrappedSprite& sprite, Vec2 move, Drawing& drawing) {
  Sprite drawn = spriteAt(sprite.picture, sprite.placement, sprite.pixelSize);
  drawn.topLeft = drawn.topLeft + move;
  drawing.add(std::move(drawn));
}

void presentFitting(const WrappedSprite& sprite, Wrapping wrapping, const Cue& cue, Frame& frame) {
  FitLines lines;
  sprite.fitted(wrapping, &lines);
  Drawing& drawing = frame.drawing;
  drawing.add(spriteAt(sprite.picture, sprite.placement, sprite.pixelSize, 0.6));

  drawing.frame(
      widened(boundsOf(sprite.fitted(Wrapping::Circle)), 0.3 * sprite.fitted(Wrapping::Circle).radius));
  const AsAnswer answer(drawing);
  for (const Vec2 corner : sprite.hull)
    drawing.add(Mark{corner, Role::Muted});
  const auto area = [](const Outline& outline) { return withUnit(significant(areaOf(outline), 3), "m²"); };
  frame.caption = std::visit(
      Overloaded{
          [&](const FitGrown& line) {
            if (wrapping == Wrapping::Hull)
              drawing.add(Path{line.shape.vertices, {Role::ShapeA, Stroke::Bold}});
            else
              drawing.add(Area{line.shape, {Role::ShapeA, Stroke::Line, Fill::Wash}});
            drawing.add(Mark{line.point, Role::Overlap, Mark::Kind::Point});
            if (wrapping == Wrapping::Hull && line.shape.isDisc())
              return WrapText::tr("The lowest corner is sure to be on the hull.");
            if (wrapping == Wrapping::Box)
              return WrapText::tr("The box grows, if it must, to hold this corner of the sprite.");
            return wrapping == Wrapping::Circle
                       ? WrapText::tr(
                             "This corner was outside the circle, so the new circle goes through it.")
                       : WrapText::tr(
                             "Like a string round pegs, the hull goes on to the corner that leaves all the others on its left.");
          },
          [&](const FitTried& line) {
            drawing.add(Area{line.best, {Role::Muted, Stroke::Dashed}});
            drawing.add(Area{line.shape, {Role::ShapeA, Stroke::Line, Fill::Wash}});
            return WrapText::tr("In this direction the area is %1. The best before it was %2.")
                .arg(area(line.shape), area(line.best));
          },
          [&](const FitDone& line) {
            drawing.add(Area{line.shape, {Role::ShapeA, Stroke::Bold, Fill::Wash}});
            return WrapText::tr("%1: %2 of its area is empty.")
                .arg(nameOf(wrapping), percentText(sprite.wasted(wrapping)));
          }},
      lines.select(cue.traceStep, frame).event);
}

auto wrappingCharts(const Scene& scene, const WrappedSprite& a, const WrappedSprite& b, const QString& wanted)
    -> std::vector<Chart> {
  std::vector<Chart> charts;
  const auto add = [&](const char* id, const QString& title, const auto& measure) {
    if (!isChartShown(scene, id, wanted))
      return;
    Plot& plot = charts.emplace_back(Chart{id, {}}).plot;
    plot.y = {title, {0, 0}};
    for (const Wrapping wrapping :
         {Wrapping::Box, Wrapping::Circle, Wrapping::Capsule, Wrapping::OrientedBox, Wrapping::Hull}) {
      const SeriesName name{wrappingIds.at(static_cast<std::size_t>(wrapping)), nameOf(wrapping),
                            wrapping == chosenWrapping(scene) ? Role::ShapeA : Role::Velocity};
      plot.addBar(name.text, name, measure(wrapping));
    }
  };
  add("waste", WrapText::tr("Empty area of %1 (%)").arg(a.name.text),
      [&](Wrapping wrapping) { return std::round(100 * a.wasted(wrapping)); });
  add("cost", WrapText::tr("Operations"),
      [&](Wrapping wrapping) { return static_cast<double>(operationsToTest(wrapping, a, b)); });
  return charts;
}

}  // namespace rebond
