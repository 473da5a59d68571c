const step = (a, t, x, v, h) => {
  const slopes = [v, a(t, x, v)];
  return [x, v].map((value, i) => value + h * slopes[i]);
};
