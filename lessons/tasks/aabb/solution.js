function overlap(a, b) {
  const [ax, ay, aw, ah] = a;
  const [bx, by, bw, bh] = b;
  return ax < bx + bw
      && bx < ax + aw
      && ay < by + bh
      && by < ay + ah;
}
