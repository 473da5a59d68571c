function sweep(a, move, b) {
  let enter = 0, leave = 1;
  for (const i of [0, 1]) { // x, y
    const low = b[i] - (a[i] + a[i + 2]);
    const high = b[i] + b[i + 2] - a[i];
    if (move[i] !== 0) {
      const f = low / move[i], g = high / move[i];
      enter = Math.max(enter, Math.min(f, g));
      leave = Math.min(leave, Math.max(f, g));
    } else if (low > 0 || high < 0) {
      return null;
    }
  }
  return enter <= leave ? enter : null;
}
