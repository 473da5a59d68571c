const overlap = (a, b) =>
  [0, 1].every(k => Math.max(a[k], b[k]) < Math.min(a[k] + a[k + 2], b[k] + b[k + 2]));

console.log(overlap([1, 1, 4, 2], [4, 2, 2, 3]));
