def step(a, t, x, v, h):
    v += h / 2 * a(t, x, v)      # kick
    x += h * v                   # drift
    v += h / 2 * a(t + h, x, v)  # kick
    return x, v
