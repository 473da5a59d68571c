function cells(start, length, size) {
  const all = [];
  let k = Math.floor(start / size);
  while (k * size <= start + length) all.push(k++);
  return all;
}

function pairs(boxes, size) {
  const grid = {}, found = {};
  boxes.forEach(([x, y, w, h], j) => {
    for (const c of cells(x, w, size)) {
      for (const r of cells(y, h, size)) {
        const cell = grid[`${c} ${r}`] || [];
        for (const i of cell)
          found[`${i} ${j}`] = [i, j];
        grid[`${c} ${r}`] = [...cell, j];
      }
    }
  });
  return Object.values(found);
}
