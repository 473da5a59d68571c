class Body:
    def __init__(self, x, v):
        self.x, self.v = x, v

    def update(self, acceleration, dt):
        self.v += acceleration * dt
        self.x += self.v * dt

def step(a, t, x, v, h):
    body = Body(x, v)
    body.update(a(t, x, v), h)
    return [body.x, body.v]
