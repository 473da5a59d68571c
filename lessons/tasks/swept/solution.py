def sweep(a, move, b):
    enter, leave = 0, 1
    for i in (0, 1):  # x, y
        low = b[i] - (a[i] + a[i + 2])
        high = b[i] + b[i + 2] - a[i]
        if move[i] != 0:
            f, g = low / move[i], high / move[i]
            enter = max(enter, min(f, g))
            leave = min(leave, max(f, g))
        elif low > 0 or high < 0:
            return None
    return enter if enter <= leave else None
