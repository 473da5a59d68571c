import numpy
from scipy.spatial import ConvexHull


def answers(x1, y1, x2, y2, x3, y3, left, right, bottom, top):
    """The distance from the origin to the edge of the Minkowski difference."""
    box = [(x, y) for x in (left, right) for y in (bottom, top)]
    hull = ConvexHull([numpy.subtract(a, b) for a in [(x1, y1), (x2, y2), (x3, y3)] for b in box])
    return {"depth": -hull.equations[:, 2].max()}
