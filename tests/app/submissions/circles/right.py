from math import *

def overlap(c1: list[float], c2: list[float]) -> bool:
    *p, r = c1
    *q, s = c2
    return dist(p, q) < r + s

assert overlap([0, 0, 2], [3, 1, 2])
