import numpy
from scipy.spatial import ConvexHull


def answers(x1, y1, x2, y2, x3, y3, x4, y4, area, rock_x, rock_y, radius):
    """The shoelace formula, Qhull, and a count of the half-metre cells that lie in both boxes."""
    ship = numpy.array([(x1, y1), (x2, y2), (x3, y3), (x4, y4)])
    x, y = ship.T
    assert abs(x @ numpy.roll(y, 1) - y @ numpy.roll(x, 1)) / 2 == area
    cells = sum(
        abs(u - rock_x) < radius and abs(v - rock_y) < radius
        for u in numpy.arange(x.min() + 0.25, x.max(), 0.5)
        for v in numpy.arange(y.min() + 0.25, y.max(), 0.5)
    )
    return {
        "box_share": 100 - 100 * area / (numpy.ptp(x) * numpy.ptp(y)),
        "hull_share": 100 - 100 * area / ConvexHull(ship).volume,
        "common": cells / 4,
    }
