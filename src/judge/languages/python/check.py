"""Compiles the files that it is given, and runs none of them."""

import sys

sys.tracebacklimit = 0
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        compile(file.read(), name, "exec")
