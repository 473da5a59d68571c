function step(a, t, x, v, h) {
  acc = a(t, x, v)
  console.log(`acc = ${acc}`)
  return [x + v * h + acc * h ** 2, v + acc * h]
}
