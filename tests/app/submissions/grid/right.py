from collections import defaultdict
from itertools import combinations, product

def pairs(boxes, size):
    def span(start, length):
        return range(int(start // size), int((start + length) // size) + 1)

    cells = defaultdict(list)
    for i, (x, y, w, h) in enumerate(boxes):
        for cell in product(span(x, w), span(y, h)):
            cells[cell].append(i)
    return list({pair for inside in cells.values() for pair in combinations(inside, 2)})
