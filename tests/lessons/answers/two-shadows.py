import cmath


def answers(*numbers):
    """Turns the plane until the axis lies along x, then reads the x of each vertex."""
    *vertices, axis = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2])]
    turned = [cmath.rect(abs(vertex), cmath.phase(vertex) - cmath.phase(axis)).real for vertex in vertices]
    a, b = turned[:3], turned[3:]
    assert len({p < q for p in a for q in b}) == 1
    return {"a_max": max(a), "gap": min(abs(p - q) for p in a for q in b)}
