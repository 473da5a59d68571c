def step(a, t, x, v, h):
    def f(t, z):
        return complex(z.imag, a(t, z.real, z.imag))

    z = complex(x, v)
    z += h * f(t + h / 2, z + h / 2 * f(t, z))
    return [z.real, z.imag]
