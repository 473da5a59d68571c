from fractions import Fraction


def answers(step, frame, v0, g, frames):
    """Runs the loop itself, in exact fractions."""
    h = Fraction(step) / 1000
    accumulator, steps, previous, y, v = 0, 0, 0, 0, Fraction(v0)
    for _ in range(int(frames)):
        accumulator += Fraction(frame) / 1000
        while accumulator >= h:
            previous = y
            v -= Fraction(g) * h
            y += v * h
            accumulator -= h
            steps += 1
    alpha = accumulator / h
    return {"steps": steps, "alpha": float(alpha), "height": float(previous + alpha * (y - previous))}
