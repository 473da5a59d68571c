def sweep(a, move, b):
    """Try the start, then every time at which two sides line up."""
    def touching(t):
        return all(b[k] - a[k + 2] - 1e-9 <= a[k] + t * move[k] <= b[k] + b[k + 2] + 1e-9 for k in (0, 1))

    times = [0]
    for k in (0, 1):
        if move[k]:
            times += [(side - a[k]) / move[k] for side in (b[k] - a[k + 2], b[k] + b[k + 2])]
    return min((t for t in times if 0 <= t <= 1 and touching(t)), default=None)
