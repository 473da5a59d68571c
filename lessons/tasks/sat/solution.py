import math


def normals(polygon):
    result = []
    for i, (x, y) in enumerate(polygon):
        px, py = polygon[i - 1]
        size = math.hypot(x - px, y - py)
        result.append([(y - py) / size,
                       (px - x) / size])
    return result


def project(polygon, n):
    low, high = math.inf, -math.inf
    for x, y in polygon:
        p = x * n[0] + y * n[1]
        low = min(low, p)
        high = max(high, p)
    return [low, high]


def apart(a, b):
    for n in normals(a) + normals(b):
        a_min, a_max = project(a, n)
        b_min, b_max = project(b, n)
        if a_max <= b_min or b_max <= a_min:
            return True
    return False


def collide(a, b):
    if apart(a, b):
        return None
    least, move = math.inf, None
    for n in normals(a) + normals(b):
        a_min, a_max = project(a, n)
        b_min, b_max = project(b, n)
        ahead = a_max - b_min
        back = b_max - a_min
        if min(ahead, back) < least:
            least = min(ahead, back)
            s = ahead if ahead < back else -back
            move = [s * n[0], s * n[1]]
    return move
