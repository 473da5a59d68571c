// The nearest edge of the Minkowski difference, whose hull comes from a monotone chain.
const turn = (o, p, q) => (p[0] - o[0]) * (q[1] - o[1]) - (p[1] - o[1]) * (q[0] - o[0]);

const chain = points => points.reduce((hull, p) => {
  while (hull.length > 1 && turn(hull.at(-2), hull.at(-1), p) <= 1e-12) hull.pop();
  return [...hull, p];
}, []).slice(0, -1);

function collide(a, b) {
  const points = a.flatMap(([x, y]) => b.map(([u, v]) => [x - u, y - v]));
  points.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  const hull = [...chain(points), ...chain(points.reverse())];
  const edges = hull.map(([x, y], i) => {
    const [u, v] = hull[(i + 1) % hull.length], length = Math.hypot(u - x, v - y);
    const n = [(v - y) / length, (x - u) / length];
    return { n, depth: n[0] * x + n[1] * y };
  });
  const { n, depth } = edges.reduce((best, e) => (e.depth < best.depth ? e : best));
  return depth < 0 ? null : n.map(c => c * depth);
}
