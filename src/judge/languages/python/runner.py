"""Runs a program as `python main.py` does, from inside a Python that is already running.

As a script, `runner.py main.py large-stack` makes one run, on a stack that the main thread of Windows
and macOS does not have.
"""

import _thread
import atexit
import builtins
import os
import sys
from importlib.machinery import SourceFileLoader
from sys import getrecursionlimit, setrecursionlimit

from sitecustomize import SCRATCH, replace

PATH = os.path.join(SCRATCH, sys.argv[1])
NEEDS_THREAD = "large-stack" in sys.argv[2:]
IS_PYPY = sys.implementation.name == "pypy"
DEFAULT_LIMIT = getrecursionlimit()
# Windows refuses 256 MB and more.
MOST_STACK_BYTES = 255 * 2**20
MOST_LIMIT = 2**31 - 1

with open(PATH, "rb") as file:
    SOURCE = file.read()
CODE = compile(SOURCE, PATH, "exec")
sys.argv[:] = sys.argv[1:2]
sys.path[0] = SCRATCH

DEPTH_PROBE = compile(
    "def room():\n try: return room() + 1\n except RecursionError: return 1\nreached = room()", "", "exec"
)
our_depth = None


def set_limit(original, limit):
    is_valid = isinstance(limit, int) and 0 < limit <= MOST_LIMIT
    original(min(limit + our_depth, MOST_LIMIT) if is_valid else limit)


def execute(module):
    """Our frames under the program do not count towards its recursion limit."""
    global our_depth
    if our_depth is None:
        probed = {}
        exec(DEPTH_PROBE, probed)
        # PyPy limits the bytes of the stack, not its frames.
        our_depth = 0 if IS_PYPY else DEFAULT_LIMIT - 1 - probed["reached"]
    setrecursionlimit(DEFAULT_LIMIT + our_depth)
    exec(CODE, vars(module))


def exit_code(request):
    if request.code is None:
        return 0
    if isinstance(request.code, int):
        return request.code & (0xFFFFFFFF if os.name == "nt" else 0xFF)
    print(request.code, file=sys.stderr)
    return 1


def other_threads():
    threading = sys.modules.get("threading")
    threads = threading.enumerate() if threading else []
    return [each for each in threads if each.ident not in (_thread.get_ident(), FIRST_THREAD)]


def run():
    """Gives the exit code, once the program's threads and exit hooks have ended too."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(
        __file__=PATH,
        __cached__=None,
        __annotations__={},
        __builtins__=builtins,
        __loader__=SourceFileLoader("__main__", PATH),
    )
    if IS_PYPY:
        # PyPy compiles globals into its machine code, which the next run then cannot use. A key that
        # is no string turns that off.
        vars(module)[0] = None
        del vars(module)[0]
    code = 0
    try:
        execute(module)
    except SystemExit as request:
        code = exit_code(request)
    except BaseException as error:
        code = 1
        sys.excepthook(type(error), error, error.__traceback__)
    # An executor's idle workers wait for this call.
    for hook in reversed(getattr(sys.modules.get("threading"), "_threading_atexits", [])):
        hook()
    while True:
        working = [thread for thread in other_threads() if not thread.daemon]
        if not working:
            break
        working[0].join()
    atexit._run_exitfuncs()
    return code


def set_stack_size(original, size=0):
    return original(min(size, MOST_STACK_BYTES) or MOST_STACK_BYTES)


def on_large_stack(work):
    if not NEEDS_THREAD:
        return work()
    import threading

    results = []
    replace(threading, "stack_size", set_stack_size)
    threading.stack_size(MOST_STACK_BYTES)
    thread = threading.Thread(target=lambda: results.append(work()), name="MainThread")
    threading.main_thread = lambda: thread
    thread.start()
    thread.join()
    return results[0]


FIRST_THREAD = _thread.get_ident()
# Python may empty a module that nothing holds, and the program takes this one's name.
OWN_MODULE = sys.modules["__main__"]
replace(sys, "setrecursionlimit", set_limit)
replace(sys, "getrecursionlimit", lambda original: original() - our_depth)

if __name__ == "__main__":
    sys.exit(on_large_stack(run))
