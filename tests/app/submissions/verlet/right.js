const step = (a, t, x, v, h) => {
  const force = (time, place) => a(time, place, 0);
  const next = x + v * h + force(t, x) * h ** 2 / 2;
  return [next, v + (force(t, x) + force(t + h, next)) / 2 * h];
};
