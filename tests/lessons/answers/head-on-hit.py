import numpy


def answers(mass_a, speed_a, mass_b, speed_b, e):
    """Momentum and restitution as two equations in the final velocities, with no impulse in them."""
    masses, before = numpy.array([mass_a, mass_b]), numpy.array([speed_a, -speed_b])
    after = numpy.linalg.solve([masses, [-1, 1]], [masses @ before, e * (speed_a + speed_b)])
    return {
        "impulse": mass_b * (after[1] - before[1]),
        "velocity": after[0],
        "lost": masses @ (before**2 - after**2) / 2,
    }
