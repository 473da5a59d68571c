def step(a, t, x, v, h):
    v2 = v + h / 2 * a(t, x, v)
    a2 = a(t + h / 2, x + h / 2 * v, v2)
    x += h * v2
    v += h * a2
    return [x, v]
