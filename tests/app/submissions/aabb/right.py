from dataclasses import dataclass

@dataclass
class Box:
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self):
        return self.x + self.w / 2, self.y + self.h / 2

def overlap(a, b):
    a, b = Box(*a), Box(*b)
    (ax, ay), (bx, by) = a.centre, b.centre
    return abs(ax - bx) <= (a.w + b.w) / 2 and abs(ay - by) <= (a.h + b.h) / 2

print("test:", overlap([1, 1, 4, 2], [4, 2, 2, 3]))
