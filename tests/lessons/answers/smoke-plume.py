import numpy
from scipy.integrate import solve_ivp


def answers(rate, life, g, beta, k, wind, drift):
    """Counts the living among evenly spaced births, and follows a particle until it has settled."""
    ages = (numpy.arange(100 * rate) + 0.5) / rate

    def forces(_, velocity):
        return numpy.sum([(0, -g), (0, beta * g), k * ((wind, 0) - velocity)], axis=0)

    start = numpy.array([drift, 0])
    settled = solve_ivp(forces, (0, 20), start, method="LSODA", rtol=1e-9, atol=1e-10).y[:, -1]
    return {"alive": (ages < life).sum(), "rise": settled[1], "sideways": forces(0, start)[0]}
