def answers(y0, v0, g, h):
    """The closed form of the method's sums."""
    n = 3
    return {"position": y0 + n * h * v0 - g * h * h * n * (n - 1) / 2, "velocity": v0 - n * g * h}
