def step(a, t, x, v, h):
    a1 = a(t, x, v)
    v2 = v + h / 2 * a1
    a2 = a(t + h / 2, x + h / 2 * v, v2)
    v3 = v + h / 2 * a2
    a3 = a(t + h / 2, x + h / 2 * v2, v3)
    v4 = v + h * a3
    a4 = a(t + h, x + h * v3, v4)
    x += h / 6 * (v + 2 * v2 + 2 * v3 + v4)
    v += h / 6 * (a1 + 2 * a2 + 2 * a3 + a4)
    return [x, v]
