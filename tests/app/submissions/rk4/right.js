function step(a, t, x, v, h) {
  let [dx, dv, sumX, sumV] = [0, 0, 0, 0];
  for (const [c, weight] of [[0, 1], [0.5, 2], [0.5, 2], [1, 1]]) {
    [dx, dv] = [h * (v + c * dv), h * a(t + c * h, x + c * dx, v + c * dv)];
    sumX += weight * dx;
    sumV += weight * dv;
  }
  return [x + sumX / 6, v + sumV / 6];
}
