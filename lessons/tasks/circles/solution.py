def overlap(a, b):
    ax, ay, ar = a
    bx, by, br = b
    dx, dy = bx - ax, by - ay
    r = ar + br
    return dx*dx + dy*dy < r*r
