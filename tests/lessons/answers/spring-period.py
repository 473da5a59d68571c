import numpy
from scipy.integrate import solve_ivp
from scipy.optimize import bisect


def answers(m, k, x0):
    """Integrates to the crossings of the equilibrium, and finds the damping at which the eigenvalues turn real."""
    run = solve_ivp(
        lambda _, state: (state[1], -k * state[0] / m),
        (0, 10 * (m / k) ** 0.5),
        (x0, 0),
        method="DOP853",
        events=lambda _, state: state[0],
        rtol=1e-10,
        atol=1e-12,
    )
    crossings = run.t_events[0]

    def oscillates(c):
        return 1 if numpy.linalg.eigvals([[0, 1], [-k / m, -c / m]]).imag.any() else -1

    return {
        "period": crossings[2] - crossings[0],
        "velocity": run.y_events[0][0][1],
        "critical": bisect(oscillates, 0, 1000, xtol=1e-8),
    }
