import numpy as np


def frame(degrees, x, y):
    c, s = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[c, -s, x], [s, c, y], [0, 0, 1]])


def answers(parent_x, parent_y, parent_omega, child_x, child_y, child_omega, px, py, t):
    """A product of homogeneous matrices, in which no angles are added."""
    x, y, _ = frame(parent_omega * t, parent_x, parent_y) @ frame(child_omega * t, child_x, child_y) @ [px, py, 1]
    return {"x": x, "y": y}
