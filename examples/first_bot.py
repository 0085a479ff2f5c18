#!/usr/bin/env python3
"""A first bot: serpiente arena examples/first_bot.py"""

import json
import sys

for line in sys.stdin:
    state = json.loads(line)
    me = state["snakes"][state["you"]]
    if state["status"] == "running" and me["alive"]:
        x, y = me["body"][0]
        fx, fy = state["food"][0] if state["food"] else (x, y)
        move = "R" if fx > x else "L" if fx < x else "D" if fy > y else "U"
        print(move, f"food at {fx},{fy}", flush=True)
