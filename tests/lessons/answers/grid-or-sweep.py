from itertools import combinations


def answers(side, *numbers):
    """Fills each square with points half a metre apart, and sees which cells and which x they share."""
    *corners, cell = numbers
    offsets = [i / 2 for i in range(int(2 * side) + 1)]
    squares = [[(x + i, y + j) for i in offsets for j in offsets] for x, y in zip(corners[::2], corners[1::2])]

    def sharing(place):
        return sum(bool(a & b) for a, b in combinations([{place(*p) for p in square} for square in squares], 2))

    return {"grid": sharing(lambda x, y: (x // cell, y // cell)), "sweep": sharing(lambda x, y: x)}
