#include "views/labs/tunnelling/tunnelling_setup.h"

#include "views/labs/tunnelling/tunnelling_keys.h"

namespace rebond {

QString nameOf(ShotMethod method) {
  return std::array{ShotText::tr("Discrete test"), ShotText::tr("Sub-steps"), ShotText::tr("Swept test"),
                    ShotText::tr("Ray")}
      .at(static_cast<std::size_t>(method));
}

TunnellingSetup::TunnellingSetup(const Scene& shown)
    : ShapePair(shown),
      h(scene.get(TunnellingKey::h)),
      start(centroidOf(a.outline)),
      move(h * scene.bodies[0].velocity) {
  auto& [discreteLines, substepLines, sweptLines, rayLines] = lines;
  if (discreteTest(a.pieces, scene.bodies[0].velocity, h, b.pieces, discreteLines))
    fractions[0] = 1;
  fractions[1] = substepTest(a.pieces, move, static_cast<int>(scene.get(TunnellingKey::substeps)), b.pieces,
                             substepLines);

  // Of concave shapes, the lines shown are those of the pieces that meet first.
  const PieceHit first = sweepPieces(a.pieces, move, b.pieces);
  swept = sweptTest(a.pieces[first.ofBody], move, b.pieces[first.ofWall], sweptLines);
  const Convex& struck = *std::ranges::min_element(b.pieces, {}, [&](const Convex& piece) {
    return castRay({start, move}, piece).value_or(Hit{}).fraction;
  });
  ray = castRay({start, move}, struck, rayLines);
  if (contains(b.outline, start))
    ray.reset();  // what it then meets is a seam between pieces
  for (const auto& [index, hit] : {std::pair(2, swept), std::pair(3, ray)})
    fractions.at(index) = hit ? std::optional(hit->fraction) : std::nullopt;
}

}  // namespace rebond
