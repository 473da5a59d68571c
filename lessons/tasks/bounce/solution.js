function bounce(y, vx, vy, e) {
  if (y < 0) {
    y = 0;
    if (vy < 0)
      vy = -e * vy;
  }
  return [y, vx, vy];
}
