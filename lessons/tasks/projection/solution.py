import math


def project(polygon, n):
    low, high = math.inf, -math.inf
    for x, y in polygon:
        p = x * n[0] + y * n[1]
        low = min(low, p)
        high = max(high, p)
    return [low, high]
