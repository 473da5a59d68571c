function normals(polygon) {
  return polygon.map(([x, y], i) => {
    const [px, py] = polygon.at(i - 1);
    const size = Math.hypot(x - px, y - py);
    return [(y - py) / size, (px - x) / size];
  });
}

function project(polygon, n) {
  let low = Infinity, high = -Infinity;
  for (const [x, y] of polygon) {
    const p = x * n[0] + y * n[1];
    low = Math.min(low, p);
    high = Math.max(high, p);
  }
  return [low, high];
}

function apart(a, b) {
  for (const n of [a, b].flatMap(normals)) {
    const [aMin, aMax] = project(a, n);
    const [bMin, bMax] = project(b, n);
    if (aMax <= bMin || bMax <= aMin)
      return true;
  }
  return false;
}

function collide(a, b) {
  if (apart(a, b)) return null;
  let least = Infinity, move = null;
  for (const n of [a, b].flatMap(normals)) {
    const [aMin, aMax] = project(a, n);
    const [bMin, bMax] = project(b, n);
    const ahead = aMax - bMin;
    const back = bMax - aMin;
    if (Math.min(ahead, back) < least) {
      least = Math.min(ahead, back);
      const s = ahead < back ? ahead : -back;
      move = [s * n[0], s * n[1]];
    }
  }
  return move;
}
