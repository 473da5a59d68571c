import numpy
from scipy.integrate import solve_ivp


def answers(t1, t2, t3, t4, y1, y2, y3, y4, y0, v0, g):
    """Integrates the fall, and takes the length of the vector of residuals."""
    times = [t1, t2, t3, t4]
    model = solve_ivp(lambda _, state: (state[1], -g), (0, t4), (y0, v0), t_eval=times, rtol=1e-10).y[0]
    residuals = numpy.subtract([y1, y2, y3, y4], model)
    return {"residual": residuals[-1], "rms": numpy.linalg.norm(residuals) / len(times) ** 0.5}
