import numpy as np


def answers(m, k, x0, v0, h):
    """Each method as a product of shears of (x, v), and the limit by bisection on the eigenvalues."""

    def drift(t):
        return np.array([[1, t], [0, 1]])

    def kick(t):
        return np.array([[1, 0], [-t * k / m, 1]])

    def after_two(step):
        return (step @ step @ [x0, v0])[0]

    stable, unstable = 0, 10
    for _ in range(40):
        trial = (stable + unstable) / 2
        if max(abs(np.linalg.eigvals(drift(trial) @ kick(trial)))) > 1 + 1e-6:
            unstable = trial
        else:
            stable = trial
    return {
        "semi_implicit": after_two(drift(h) @ kick(h)),
        "verlet": after_two(kick(h / 2) @ drift(h) @ kick(h / 2)),
        "limit": stable,
    }
