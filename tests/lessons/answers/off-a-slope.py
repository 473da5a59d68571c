import cmath


def answers(vx, vy, nx, ny, e):
    """Turns the plane until the slope is level, bounces there, and turns it back."""
    turn = cmath.rect(1, cmath.pi / 2 - cmath.phase(complex(nx, ny)))
    before = complex(vx, vy) * turn
    after = complex(before.real, -e * before.imag) / turn
    return {"normal": before.imag, "vx": after.real, "vy": after.imag}
