function overlap(a, b) {
  const [ax, ay, ar] = a;
  const [bx, by, br] = b;
  const dx = bx - ax, dy = by - ay;
  const r = ar + br;
  return dx*dx + dy*dy < r*r;
}
