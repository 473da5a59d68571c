// Brute force on ranges of cells, with the greater index first.
function pairs(boxes, size) {
  const share = (a, b) => [0, 1].every(k =>
    Math.floor(Math.max(a[k], b[k]) / size) < Math.ceil(Math.min(a[k] + a[k + 2], b[k] + b[k + 2]) / size));
  return boxes.flatMap((a, i) => boxes.slice(0, i).flatMap((b, j) => (share(a, b) ? [[i, j]] : [])));
}
