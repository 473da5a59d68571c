# python3 jumping-ball.py
import time
import tkinter

pen = tkinter.Canvas(width=300, height=300,
                     background="white")
pen.pack()
h, g, v0 = 1 / 60, 9.81, 6
y, v, previous = 0, v0, 0
acc, last = 0, time.perf_counter()


def update(h):
    global y, v, previous
    previous = y
    v -= g * h
    y += v * h
    if y < 0:
        y, v = 0, v0


def draw(alpha):
    shown = previous + alpha * (y - previous)
    py = 280 - 100 * shown
    pen.delete("all")
    pen.create_oval(150 - 20, py - 20,
                    150 + 20, py + 20,
                    fill="black")


def frame():
    global acc, last
    now = time.perf_counter()
    dt = now - last
    last = now
    acc += min(dt, 0.25)
    while acc >= h:
        update(h)
        acc -= h
    draw(acc / h)
    pen.after(10, frame)


frame()
pen.mainloop()
