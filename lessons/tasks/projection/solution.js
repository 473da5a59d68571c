function project(polygon, n) {
  let low = Infinity, high = -Infinity;
  for (const [x, y] of polygon) {
    const p = x * n[0] + y * n[1];
    low = Math.min(low, p);
    high = Math.max(high, p);
  }
  return [low, high];
}
