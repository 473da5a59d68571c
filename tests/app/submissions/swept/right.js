// Liang-Barsky clipping of the corner's path by the grown box.
const sweep = (a, move, b) => {
  const [x, y, w, h] = a, [dx, dy] = move, [X, Y, W, H] = b;
  let [first, last] = [0, 1];
  for (const [p, q] of [[-dx, x + w - X], [dx, X + W - x], [-dy, y + h - Y], [dy, Y + H - y]]) {
    if (p < 0) first = Math.max(first, q / p);
    else if (p > 0) last = Math.min(last, q / p);
    else if (q < 0) return null;
  }
  return first <= last ? first : null;
};
