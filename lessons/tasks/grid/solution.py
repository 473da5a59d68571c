import math


def cells(start, length, size):
    first = math.floor(start / size)
    last = math.floor((start + length) / size)
    return range(first, last + 1)


def pairs(boxes, size):
    grid, found = {}, set()
    for j, (x, y, w, h) in enumerate(boxes):
        for c in cells(x, w, size):
            for r in cells(y, h, size):
                cell = grid.setdefault((c, r), [])
                for i in cell:
                    found.add((i, j))
                cell.append(j)
    return list(found)
