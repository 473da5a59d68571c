def step(a, t, x, v, h):
    v += h * a(t, x, v)
    x += h * v
    return [x, v]
