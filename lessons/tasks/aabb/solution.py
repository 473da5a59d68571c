def overlap(a, b):
    ax, ay, aw, ah = a
    bx, by, bw, bh = b
    return (ax < bx + bw
        and bx < ax + aw
        and ay < by + bh
        and by < ay + ah)
