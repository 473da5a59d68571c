"""Holds the output of `rebond exercises ID --lang en -o FILE.json` to answers that are worked out here.

ID.py has a function `answers`, which is given the numbers of the statement in their order, and nothing else.
So a given that the statement lacks cannot serve.
"""
import json
import pathlib
import re
import runpy
import sys


def numbers_in(statement):
    return [float(text.replace("−", "-")) for text in re.findall(r"(?<![\w.])−?\d+(?:\.\d+)?", statement)]


variants = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
solve = runpy.run_path(str(pathlib.Path(__file__).with_name(variants[0]["exercise"] + ".py")))["answers"]
for variant in variants:
    expected = solve(*numbers_in(variant["statement"]))
    given = {answer["id"]: answer["value"] for answer in variant["answers"]}
    if given.keys() != expected.keys() or not all(
        abs(given[name] - value) <= 1e-6 * (1 + abs(value)) for name, value in expected.items()
    ):
        sys.exit(f"{variant['statement']}\nRebond: {given}\nHere: {expected}")
print(len(variants), "agree")
