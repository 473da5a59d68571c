step = lambda a, t, x, v, dt: (x + v * dt, v + a(t, x, v) * dt)

x, v = 1, 0
for n in range(5):
    x, v = step(lambda t, x, v: -x, n / 10, x, v, 0.1)
    print(f"{x:.3f} {v:.3f}")
