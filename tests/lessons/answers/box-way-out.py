def answers(aw, ah, bw, bh, ax, ay, bx, by):
    """Slides B a pixel at a time, each way, until the four inequalities let it go."""

    def overlap(x, y):
        return ax < x + bw and x < ax + aw and ay < y + bh and y < ay + ah

    slides = sorted(range(-500, 501), key=abs)
    x = next(slide for slide in slides if not overlap(bx + slide, by))
    y = next(slide for slide in slides if not overlap(bx, by + slide))
    return {"on_x": abs(x), "on_y": abs(y), "move": min(x, y, key=abs)}
