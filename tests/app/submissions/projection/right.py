from collections import namedtuple

Interval = namedtuple("Interval", "min max")

def project(polygon, n):
    shadows = sorted(sum(p * q for p, q in zip(vertex, n)) for vertex in polygon)
    return Interval(shadows[0], shadows[-1])
