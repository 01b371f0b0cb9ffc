"""Runs the program in watched.txt, and writes the trace that locating/trace.ts describes."""

import atexit
import builtins
import sys
from _io import FileIO
from _thread import RLock, get_ident
from os.path import dirname, join
from time import monotonic
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

from _watch_rewrite import rewritten
from _watch_values import collections_in

# A slow program's trace is cut short, so that it still ends in time and can be compared with the original.
MOST_SECONDS = 4
# What our own calls need on top of the program's.
FRAMES = 50
NO_COLLECTIONS = {int, bool, float, type(None), BuiltinFunctionType, FunctionType, ModuleType}


def own_file(name, mode="r"):
    """`open` would give the program's input."""
    return FileIO(join(dirname(__file__), name), mode)


def read(name):
    with own_file(name) as file:
        return file.read().decode("utf-8-sig")


def nested_in(code):
    """Each function inside it, with the one in which it is defined."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner, code
            yield from nested_in(inner)


class Call:
    def __init__(self, frame, line):
        self.frame, self.thread, self.line, self.result = frame, get_ident(), line, None


class Watcher:
    def __init__(self, code, space):
        self.side, self.room = map(int, read("watch.txt").split())
        self.deadline = monotonic() + MOST_SECONDS
        self.log = own_file("trace.log", "w")
        self.space = space
        self.definers = {inner: outer for inner, outer in nested_in(code) if outer is not code}
        self.calls, self.ran, self.texts, self.lock = [], {}, {}, RLock()

    def variables(self, frame):
        """A function that is defined in another works on that one's variables too."""
        scopes, code = [], frame and frame.f_code
        while frame and code:
            if frame.f_code is code:
                scopes.append(frame.f_locals)
                code = self.definers.get(code)
            frame = frame.f_back
        found = dict(self.space)
        for scope in reversed(scopes):
            found.update(scope)
        return found

    def point(self, event, frame, result=None):
        lines = ["+ " + " ".join(map(str, list(self.ran))), event] if self.ran else [event]
        self.ran.clear()
        for variable, value in [*self.variables(frame).items(), ("return", result)]:
            if type(value) in NO_COLLECTIONS or variable[:2] == "__":
                continue
            for name, text in collections_in(variable, value, self.side):
                lines.append("= " + name if self.texts.get(name) == text else "= %s %s" % (name, text))
                self.texts[name] = text
        self.room -= self.log.write("\n".join(lines).encode() + b"\n")
        if self.room <= 0 or monotonic() > self.deadline:
            self.log.write(b"!\n")
            self.room = 0
            # PyPy cannot compile a function well whose frame is held.
            self.calls.clear()

    def is_my_turn(self):
        """Calls nest in one thread only, so the others are not watched while one is inside a function."""
        return self.room > 0 and (not self.calls or self.calls[-1].thread == get_ident())

    def is_inside(self, frame):
        return bool(self.calls) and self.calls[-1].frame is frame

    def enter(self, line, name, end):
        if self.room > 0:
            with self.lock:
                if self.is_my_turn():
                    self.calls.append(Call(sys._getframe(1), end))
                    self.point("> %d %s" % (line, name), sys._getframe(1))

    def step(self, line):
        if self.room > 0:
            with self.lock:
                if self.is_my_turn():
                    self.point("@ %d" % line, sys._getframe(1))

    def give(self, line, result=None):
        if self.calls:
            with self.lock:
                if self.is_inside(sys._getframe(1)):
                    self.calls[-1].line, self.calls[-1].result = line, result
        return result

    def leave(self):
        if self.calls:
            with self.lock:
                if self.is_inside(sys._getframe(1)):
                    call = self.calls.pop()
                    self.point("< %d" % call.line, call.frame, call.result)

    def end(self, line):
        with self.lock:
            if self.is_my_turn():
                self.point("@ %d" % line, None)
            self.room = 0


def run(space):
    """`space` is the globals of the main module."""
    code, end = rewritten(read("watched.txt"), space["__file__"])
    watcher = Watcher(code, space)
    vars(builtins).update(
        _watch_ran=watcher.ran.setdefault,
        _watch_enter=watcher.enter,
        _watch_step=watcher.step,
        _watch_return=watcher.give,
        _watch_leave=watcher.leave,
    )
    atexit.register(watcher.end, end)
    sys.setrecursionlimit(sys.getrecursionlimit() + FRAMES)
    exec(code, space)
    sys.exit()
