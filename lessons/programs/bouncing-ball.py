# python3 bouncing-ball.py
import time
import tkinter

h, g, e = 1 / 60, 980, 0.7
rest, r, size = 50, 20, 600
x, y, vx, vy = 60, 100, 200, 0
pen = tkinter.Canvas(width=size, height=size,
                     background="white")
pen.pack()
acc, last = 0, time.perf_counter()

def collide(depth, nx, ny):
    global x, y, vx, vy
    if depth <= 0:
        return
    x, y = x + depth * nx, y + depth * ny
    vn = vx * nx + vy * ny
    if vn >= 0:
        return
    after = -e * vn
    if after < rest:
        after = 0
    vx += (after - vn) * nx
    vy += (after - vn) * ny

def update(h):
    global x, y, vy
    vy += g * h
    x, y = x + vx * h, y + vy * h
    collide(y + r - size, 0, -1)
    collide(r - x, 1, 0)
    collide(x + r - size, -1, 0)

def frame():
    global acc, last
    now = time.perf_counter()
    acc += min(now - last, 0.25)
    last = now
    while acc >= h:
        update(h)
        acc -= h
    pen.delete("all")
    pen.create_oval(x - r, y - r, x + r, y + r,
                    fill="black")
    pen.after(10, frame)

frame()
pen.mainloop()
