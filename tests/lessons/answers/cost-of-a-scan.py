def answers(side, ax, ay, bx, by, bits, row, column, first):
    """Lists the pixels that both boxes hold, in reading order, and counts."""
    a, b = (
        {(y + j, x + i) for i in range(int(side)) for j in range(int(side))} for x, y in ((ax, ay), (bx, by))
    )
    scan = sorted(a & b)
    top, left = scan[0]
    return {
        "pixels": len(scan),
        "words": len({(y, (x - left) // bits) for y, x in scan}),
        "early": scan.index((top + row - first, left + column - first)) + 1,
    }
