const project = (polygon, [nx, ny]) => polygon
  .map(([x, y]) => x * nx + y * ny)
  .reduce(([lo, hi], d) => [Math.min(lo, d), Math.max(hi, d)], [Infinity, -Infinity]);
