from math import cos, radians, tan

from scipy.optimize import brentq


def answers(height, speed, degrees, g):
    """The root of the path's equation y(x), with no time in it."""
    angle = radians(degrees)
    return {"range": brentq(lambda x: height + x * tan(angle) - g * x * x / (2 * (speed * cos(angle)) ** 2), 0, 1e3)}
