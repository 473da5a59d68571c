from fractions import Fraction

# The Butcher tableau.
A = [[], [0.5], [0, 0.5], [0, 0, 1]]
B = [Fraction(n, 6) for n in (1, 2, 2, 1)]

def step(a, t, x, v, h):
    slopes = []

    def advance(weights):
        return [y + h * sum(w * k[i] for w, k in zip(weights, slopes)) for i, y in enumerate((x, v))]

    for row in A:
        p, q = advance(row)
        slopes.append((q, a(t + h * sum(row), p, q)))
    return advance(B)
