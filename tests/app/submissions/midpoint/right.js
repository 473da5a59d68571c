function step(a, t, x, v, h) {
  const slope = ({ t, x, v }) => ({ dx: v, dv: a(t, x, v) });
  const along = ({ dx, dv }, dt) => ({ t: t + dt, x: x + dx * dt, v: v + dv * dt });
  const end = along(slope(along(slope({ t, x, v }), h / 2)), h);
  return [end.x, end.v];
}
