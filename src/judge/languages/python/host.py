"""Runs the program once for each line of standard input, and answers `done CODE`.

After a run, modules are put back as they were. If something is left that cannot be put back, such as
a living thread or an unknown library, the host exits with the run's code, and is started again.
"""

import _thread
import gc
import os
import sys
from os import _exit, close, dup, dup2, read, write

import runner
from sitecustomize import SCRATCH, is_programs

# Libraries whose state is all in their modules and classes, so that they can stay loaded.
KEPT = set(
    """__future__ abc array bisect cmath codecs collections contextlib copy dataclasses datetime encodings
    enum errno fileinput functools heapq itertools linecache math mmap operator pathlib platform pprint queue
    random re string struct threading time traceback types typing _bootlocale __pypy__""".split()
)
STREAMS = (("stdin", "input.txt", "r"), ("stdout", "stdout.txt", "w"), ("stderr", "stderr.txt", "w"))
HEAP_TYPE = 1 << 9
open_descriptor, open_file = os.open.__wrapped__, open.__wrapped__
orders, answers = dup(0), dup(1)


class Snapshot:
    """What every loaded module holds, and the classes, lists, sets and dicts among that."""

    def __init__(self):
        self.modules = dict(sys.modules)
        spaces = [vars(each) for name, each in self.modules.items() if name != "__main__"]
        held = {id(value): value for space in spaces for value in list(space.values())}.values()
        containers = spaces + [value for value in held if type(value) in (dict, list, set)]
        self.containers = [(each, each.copy()) for each in containers]
        classes = [value for value in held if isinstance(value, type) and value.__flags__ & HEAP_TYPE]
        self.classes = [(each, dict(vars(each))) for each in classes]

    def restore(self):
        for container, saved in self.containers:
            if container == saved:
                continue
            if saved.__class__ is [].__class__:
                container[:] = saved
            elif saved.__class__ is {}.__class__:
                # Never emptied: it may hold the built-ins.
                container.update(saved)
                for key in container.keys() - saved.keys():
                    del container[key]
            else:
                container.clear()
                container.update(saved)
        for each, saved in self.classes:
            if dict(vars(each)) != saved:
                restore_class(each, saved)


def restore_class(changed, saved):
    for name in vars(changed).keys() | saved.keys():
        # PyPy's `isinstance` keeps caches here, which must stay in step with one another.
        if name.startswith("_abc_"):
            saved[name] = getattr(changed, name)
        elif name not in saved:
            type.__delattr__(changed, name)
        elif vars(changed).get(name, changed) is not saved[name]:
            type.__setattr__(changed, name, saved[name])


def process_state():
    """What a program can change outside any module."""
    free_descriptor = dup(orders)
    close(free_descriptor)
    return (
        free_descriptor,
        _thread._count(),
        os.getcwd(),
        os.environ._data.copy(),
        sys.gettrace(),
        sys.getprofile(),
        sys.getswitchinterval(),
        getattr(sys, "get_int_max_str_digits", int)(),
        getattr(gc, "get_threshold", int)(),
    )


def open_streams():
    streams = []
    for number, (name, file, mode) in enumerate(STREAMS):
        flags = (os.O_WRONLY if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
        opened = open_descriptor(os.path.join(SCRATCH, file), flags)
        if opened != number:
            dup2(opened, number)
            close(opened)
        stream = open_file(
            number,
            mode,
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            newline=None if os.name == "nt" else "\n",
            closefd=False,
        )
        stream.buffer.raw.name = "<%s>" % name
        streams.append(stream)
    return streams


def install(streams):
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams


def flush(stream):
    """Whether it went well."""
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
        return True
    except Exception:
        return False


def finish(snapshot, streams):
    """Does what Python does as it exits, which flushes the files that the program left open."""
    added = {name: each for name, each in sys.modules.items() if name not in snapshot.modules}
    own = [name for name, each in added.items() if is_own(each)]
    spaces = [vars(sys.modules[name]) for name in ["__main__"] + own]
    flush(streams[1])
    snapshot.restore()
    install(streams)
    for space in spaces:
        for name in list(space):
            if name != "__builtins__":
                space[name] = None
    gc.collect()
    for stream in streams[1:]:
        flush(stream)
    return [name for name in added if name not in own]


def is_own(module):
    folders = [os.path.join(each, "__init__.py") for each in getattr(module, "__path__", [])]
    return any(is_programs(file) for file in folders + [getattr(module, "__file__", None) or ""])


def take_snapshot():
    snapshot = Snapshot()
    # Collections then look only at what a run made. PyPy has no such thing.
    getattr(gc, "freeze", int)()
    return snapshot


def serve():
    install(open_streams())
    snapshot, state = take_snapshot(), process_state()
    stack_size = runner.MOST_STACK_BYTES if runner.NEEDS_THREAD else 0
    while read(orders, 64):
        streams = open_streams()
        install(streams)
        code = runner.run()
        try:
            if not flush(sys.stdout):
                code = 120
            flush(sys.stderr)
            runner.setrecursionlimit(runner.DEFAULT_LIMIT)
            libraries = finish(snapshot, streams)
            open_streams()
            if runner.other_threads() or process_state() != state:
                _exit(code)
            # The program may have changed those that it loaded, so clean ones take their place.
            for name in libraries:
                if name in KEPT or name.startswith(("encodings.", "collections.")):
                    __import__(name)
            if any(name not in sys.modules for name in libraries):
                _exit(code)
            if libraries:
                snapshot = take_snapshot()
            if "random" in sys.modules:
                sys.modules["random"].seed()
            gc.enable()
            _thread.stack_size(stack_size)
        except BaseException:
            _exit(code)
        write(answers, b"done %d\n" % code)
    _exit(0)


# A module beside the program may have this name.
del sys.modules["runner"]
runner.on_large_stack(serve)
