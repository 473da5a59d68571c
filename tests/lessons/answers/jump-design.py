import numpy


def answers(run, height, span, steps_a_second):
    """The parabola through the take-off, the top and the landing; then one step of the game from rest."""
    a, b, _ = numpy.polyfit(numpy.array([0, span / 2, span]) / run, [0, height, 0], 2)
    h = 1 / steps_a_second
    velocity = 2 * a * h
    return {"speed": b, "gravity": -2 * a, "sinking": -1000 * velocity * h}
