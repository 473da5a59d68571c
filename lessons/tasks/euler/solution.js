function step(a, t, x, v, h) {
  const a1 = a(t, x, v);
  x += h * v;
  v += h * a1;
  return [x, v];
}
