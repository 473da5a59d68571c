import numpy
from scipy.spatial import ConvexHull


def answers(x1, y1, x2, y2, x3, y3, left, right, bottom, top):
    """The one side of the Minkowski difference that has the origin outside it."""
    box = [(x, y) for x in (left, right) for y in (bottom, top)]
    hull = ConvexHull([numpy.subtract(a, b) for a in [(x1, y1), (x2, y2), (x3, y3)] for b in box])
    [(x, y, gap)] = [side for side in hull.equations if side[2] > -1e-9]
    return {"axis": x * numpy.sign(y), "gap": gap}
