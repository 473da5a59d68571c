def collide(a, b):
    a, b = [complex(*p) for p in a], [complex(*p) for p in b]
    moves = []
    for shape in a, b:
        for p, q in zip(shape, shape[1:] + shape[:1]):
            for n in 1j * (q - p) / abs(q - p), -1j * (q - p) / abs(q - p):
                depth = max((z / n).real for z in a) - min((z / n).real for z in b)
                if depth <= 0:
                    return
                moves.append(depth * n)
    best = min(moves, key=abs)
    return best.real, best.imag
