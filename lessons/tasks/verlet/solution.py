def step(a, t, x, v, h):
    a1 = a(t, x, v)
    x += h * v + h * h / 2 * a1
    a2 = a(t + h, x, v + h * a1)
    v += h / 2 * (a1 + a2)
    return [x, v]
