import numpy


def to_segment(point, start, end):
    side = end - start
    return numpy.linalg.norm(start + numpy.clip((point - start) @ side / (side @ side), 0, 1) * side - point)


def answers(*numbers):
    """Tries every difference of vertices, and measures from each vertex to each side of the other triangle."""
    points = numpy.reshape(numbers, (7, 2))
    a, b, v = points[:3], points[3:6], points[6]
    w = min((p - q for p in a for q in b), key=v.dot)
    distance = min(
        to_segment(point, other[i - 1], other[i]) for one, other in ((a, b), (b, a)) for point in one for i in range(3)
    )
    return {"wx": w[0], "wy": w[1], "distance": distance}
