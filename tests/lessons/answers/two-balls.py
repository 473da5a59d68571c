import numpy


def answers(ax, ay, ra, bx, by, rb):
    """Searches the places where B touches A, ever more finely, for the one nearest to where B is."""
    angle = 0
    for span in (numpy.pi, 1e-2, 1e-4, 1e-6):
        angles = angle + numpy.linspace(-span, span, 1001)
        x, y = ax + (ra + rb) * numpy.cos(angles), ay + (ra + rb) * numpy.sin(angles)
        moves = numpy.hypot(x - bx, y - by)
        best = moves.argmin()
        angle = angles[best]
    return {"depth": moves[best], "x": x[best], "y": y[best]}
