"""Calls a student's function for each line of arguments. student_process.cpp describes the lines."""
import json
import math
import numbers
import sys
import types

calls = open(3, encoding="utf-8")
answers = open(4, "w", encoding="utf-8", errors="replace")
printing = sys.stdout
printing.reconfigure(line_buffering=True)  # so that it is not lost if the program is stopped


def send(line):
    printing.flush()
    answers.write(line + "\n")
    answers.flush()


def plain(value):
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if value is None or isinstance(value, (bool, int)):
        return value
    if isinstance(value, numbers.Real):
        return float(value) if math.isfinite(value) else str(float(value))
    if isinstance(value, (str, bytes, dict)) or not hasattr(value, "__iter__"):
        return repr(value)
    return [plain(item) for item in value]


def a(t, x, v):
    send(f"? {float(t)!r} {float(x)!r} {float(v)!r}")
    return float(calls.readline())


def fail(error):
    line, text = (error.lineno, error.msg) if isinstance(error, SyntaxError) else (0, str(error))
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == "student.py":
            line = trace.tb_lineno
        trace = trace.tb_next
    send(f"! {line or 0} {type(error).__name__}: {' '.join(text.split())}".rstrip(": "))


def serve(name, kind):
    student = sys.modules["student"] = types.ModuleType("student")
    try:
        with open("student.py", encoding="utf-8") as source:
            exec(compile(source.read(), "student.py", "exec"), vars(student))
    except Exception as error:
        return fail(error)
    answer = vars(student).get(name)
    send("+" if callable(answer) else "-")
    while line := calls.readline():
        try:
            send("= " + json.dumps(plain(answer(*([a] if kind == "force" else []), *json.loads(line)))))
        except Exception as error:
            fail(error)


serve(*sys.argv[1:])
