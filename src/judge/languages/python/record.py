"""Runs the program in copy.txt under the order and with the record that instrument/ describes."""

import atexit
import builtins
import sys
from _io import FileIO
from _thread import get_ident
from functools import wraps
from itertools import chain
from os.path import join
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

# Without the prelude, nothing would keep an edit from the user's files.
from sitecustomize import SCRATCH

from _judge_shown import shown
from _judge_values import values_in

COLLECTIONS, PRINTS, SCALARS, FOR_PEOPLE = 1, 2, 4, 8
# What our own calls need on top of the program's.
SPARE_FRAMES = 50
NO_VALUES = {type(None), BuiltinFunctionType, FunctionType, ModuleType}
NO_COLLECTIONS = NO_VALUES | {int, bool, float}


def read(name):
    """`open` would give the program's input."""
    with FileIO(join(SCRATCH, name)) as file:
        return file.read().decode("utf-8-sig")


def nested_in(code):
    """Each function inside it, with the one in which it is defined."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner, code
            yield from nested_in(inner)


numbers, flags, _, *overwrites = read("order.txt").splitlines()
MOST_STEPS, FIRST, LAST, SIDE, room, TALLIED = map(int, numbers.split())
FLAGS = [ord(digit) & 15 for digit in flags]
OVERWRITES = {tuple(words[:3]): words[3:] for words in map(str.split, overwrites)}

counts, stack, frames, events, texts = [0] * len(FLAGS), [0], [None], [], {}
tally = [0] * 64
definers, space = {}, {}
quick_steps = iter(range(1, MOST_STEPS + 1))
step = printer = deepest = 0
# The next step at which there is more to do than to count.
alarm = FIRST or MOST_STEPS + 1
is_open = False
ending = None
# Calls nest in one thread only, so the others are not followed while it is inside a function.
followed = None


def variables(frame):
    """A function that is defined in another works on that one's variables too."""
    scopes, code = [], frame.f_code
    while frame and code:
        if frame.f_code is code:
            scopes.append(frame.f_locals)
            code = definers.get(code)
        frame = frame.f_back
    found = dict(space)
    for scope in reversed(scopes):
        found.update(scope)
    return found


def write(name, text):
    global room
    events.append("= " + name if texts.get(name) == text else "= %s %s" % (name, text))
    texts[name] = text
    room -= len(events[-1])


def show_to_people(frame, result):
    """A local that has no value yet still hides the global of its name."""
    unset = set(frame.f_code.co_varnames + frame.f_code.co_cellvars).difference(frame.f_locals)
    for name, value in [*variables(frame).items(), *[("return", result)] * (result is not None)]:
        if not (name in unset or name[:2] == "__" or callable(value) or type(value) is ModuleType):
            write(":" + name, shown(value))


def show(site, frame, result):
    has_scalars = FLAGS[site] & SCALARS
    skipped, place = NO_VALUES if has_scalars else NO_COLLECTIONS, (str(site), str(counts[site]))
    for variable, value in [*variables(frame).items(), ("return", result)]:
        if type(value) in skipped or variable[:2] == "__":
            continue
        for name, text in values_in(variable, value, SIDE, has_scalars, lambda name: OVERWRITES.get(place + (name,))):
            write(name, text)
    if FLAGS[site] & FOR_PEOPLE:
        show_to_people(frame, result)


def mark(site):
    global printer
    if printer != (site if FLAGS[site] & PRINTS else 0):
        printer = site if FLAGS[site] & PRINTS else 0
        sys.stdout.write("\x1e%d\x1f" % printer)


def stop():
    """At every step from now on, so that no `except` keeps the program going."""
    global ending
    ending = ending or ["steps"] + stack
    raise SystemExit(1)


def attend(site, frame, result):
    global alarm, is_open, room
    if step > MOST_STEPS:
        stop()
    if step > LAST or room <= 0:
        events.append("~")
        mark(0)
        alarm, is_open = MOST_STEPS + 1, False
        # PyPy cannot compile a function well whose frame is held.
        frames[:] = [None] * len(frames)
    elif followed in (None, get_ident()):
        if not is_open:
            events.append(" ".join(map(str, ["^"] + stack)))
        is_open, frames[-1] = True, frames[-1] or frame
        events.append(site)
        room -= 3
        mark(site)
        if FLAGS[site] & COLLECTIONS and frame:
            show(site, frame, result)


def at(site):
    global step
    counts[site] += 1
    if site == TALLIED:
        tally[min(len(stack), len(tally)) - 1] += 1
    stack[-1] = site
    step += 1
    if step >= alarm:
        attend(site, sys._getframe(1), None)
    return True


def framed(end):
    def decorate(function):
        @wraps(function)
        def call(*args, **options):
            global step, followed, deepest
            if followed not in (None, get_ident()):
                return function(*args, **options)
            followed = get_ident()
            stack.append(0)
            frames.append(None)
            # This frame of ours must not count against the program's limit.
            if len(stack) > deepest:
                deepest += 1
                sys.setrecursionlimit(min(sys.getrecursionlimit() + 1, 2**31 - 2))
            try:
                result = function(*args, **options)
                counts[end] += 1
                step += 1
                if step >= alarm:
                    stack[-1] = end
                    attend(end, frames[-1], result)
                return result
            finally:
                del stack[-1], frames[-1]
                if len(stack) == 1:
                    followed = None
                if is_open and not ending:
                    events.append("<")
                    mark(stack[-1])

        return call

    return decorate


def finish():
    counts[0] = MOST_STEPS - quick_steps.__length_hint__()
    tail = [" ".join(map(str, words)) for words in (["!"] + (ending or ["end"]), ["#"] + counts + tally)]
    with FileIO(join(SCRATCH, "record.txt"), "a") as file:
        file.write("\n".join(map(str, events + tail)).encode())


def run(main):
    """`main` is the globals of the main module."""
    global space
    space, code = main, compile(read("copy.txt"), main["__file__"], "exec")
    definers.update((inner, outer) for inner, outer in nested_in(code) if outer is not code)
    vars(builtins).update(
        _judge_at=at, _judge_frame=framed, _judge_step=chain(quick_steps, iter(stop, None)).__next__
    )
    atexit.register(finish)
    sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
    try:
        exec(code, main)
    except Exception:
        # A traceback is slow to write, and its lines are not the user's.
        raise SystemExit(1)
    sys.exit()
