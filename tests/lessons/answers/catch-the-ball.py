import itertools

import numpy
from scipy.optimize import brentq


def answers(diameter, speed, thickness, h, face):
    """Finds where the overlap begins and ends, and tries each number of sub-steps on walls all along the path."""

    def gap(x, near=face):
        return abs(x - numpy.clip(x, near, near + thickness)) - diameter / 2

    middle = face + thickness / 2
    begins, ends = brentq(gap, 0, middle), brentq(gap, middle, middle + 10)
    walls = numpy.linspace(diameter / 2, speed * h, 5000)[:, None]

    def finds_all(n):
        return (gap(numpy.linspace(0, speed * h, n + 1)[1:], walls) < 0).any(axis=1).all()

    return {
        "limit": (ends - begins) / h,
        "count": next(filter(finds_all, itertools.count(1))),
        "time": 1000 * begins / speed,
    }
