"""A variable as the collections of numbers that it holds, in JSON.

    board = [deque([2, 0]), (0, 4)]     board [[2,0],[0,4]]
    gears = {1: "0110", 2: "1000"}      gears [null,"0110","1000"]
    state = (board, 3)                  state.0 [[2,0],[0,4]]
    train = [Gear(), Gear()]            train.teeth [[0,1],[1,0]] and train.top [0,7]

Only types that are known are looked into, so no iterator is used up and none of the program's code runs.
"""

import re
from array import array
from collections import deque
from itertools import islice

SEQUENCES = (list, tuple, deque, array, bytes, bytearray)
MOST_LEVELS = 3
MOST_LAYERS = 12
MOST_NESTING = 2
MOST_PARTS = 6
ONLY_INTEGERS = {int}
is_digits = re.compile("[0-9NS]{1,16}").fullmatch
is_word = re.compile(r"[\w -]{0,40}").fullmatch


def items_of(value, count):
    """The first items, or None if it is no sequence."""
    kind = type(value)
    if kind is list:
        return value[:count]
    for known in SEQUENCES:
        if issubclass(kind, known):
            return list(islice(known.__iter__(value), count))
    if issubclass(kind, dict):
        end = dict.__len__(value) + (not dict.__contains__(value, 0))
        is_numbered = dict.__contains__(value, end - 1)
        return [dict.get(value, key) for key in range(min(end, count))] if is_numbered else None
    if kind.__name__ == "ndarray" and value.ndim:
        return value[:count].tolist()
    return None


def fields_of(value):
    """Those of an object of the program's own, or of one of its classes."""
    kind = type(value)
    if kind is type and value.__module__ == "__main__":
        return dict(vars(value))
    if kind.__module__ != "__main__":
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    return slots or dict(getattr(value, "__dict__", {}))


def shape_of(value, room=MOST_LEVELS + 1):
    """How many levels it has, and an item of the innermost. The first item may be a spare one."""
    items = items_of(value, 2) if room else None
    if items is None:
        return 0, value
    levels, leaf = 0, None
    for item in items:
        inner = shape_of(item, room - 1)
        if inner[0] >= levels:
            levels, leaf = inner
    return levels + 1, leaf


def scalar_text(value):
    kind = type(value)
    if kind is str:
        return '"%s"' % value.strip() if is_digits(value.strip()) else "null"
    is_number = kind in (int, bool, float) or kind.__module__ == "numpy" and kind.__name__.startswith("int")
    return "%d" % value if is_number and abs(value) < 2**64 and value == int(value) else "null"


def text_of(value, cuts):
    items = items_of(value, cuts[0]) if cuts else None
    if items is None:
        return scalar_text(value)
    if set(map(type, items)) == ONLY_INTEGERS:
        return repr(items).replace(" ", "")
    return "[%s]" % ",".join([text_of(item, cuts[1:]) for item in items])


def projected(value, field, cuts):
    items = items_of(value, cuts[0]) if cuts else None
    return fields_of(value).get(field) if items is None else [projected(each, field, cuts[1:]) for each in items]


def is_record(value):
    """A few things of different kinds, such as a board and its depth."""
    if not issubclass(type(value), (tuple, list)) or not 2 <= len(value) <= MOST_PARTS:
        return False
    # A list that counts from 1 has anything in front.
    parts = value if issubclass(type(value), tuple) or items_of(value[0], 1) else value[1:]
    return len({shape_of(part)[0] for part in parts}) > 1


def overwrite(value, cuts, words):
    for index, item in enumerate(items_of(value, cuts[0])):
        if cuts[1:] and items_of(item, 0) is not None:
            overwrite(item, cuts[1:], words)
            continue
        word = next(words, "_")
        if word != "_" and hasattr(value, "__setitem__"):
            value[index] = word if type(item) is str else int(word)


def values_in(name, value, side, has_scalars, words_for, nesting=MOST_NESTING):
    """Names and texts. `words_for` gives the items with which to overwrite the collection of a name, if any."""
    levels, leaf = shape_of(value)
    cuts = ((), (side * side,), (side, side), (MOST_LAYERS, side, side), ())[levels]
    if nesting and is_record(value):
        parts = enumerate(value)
    elif nesting and levels <= MOST_LEVELS and fields_of(leaf):
        parts = [(field, projected(value, field, cuts)) for field in fields_of(leaf) if field[:2] != "__"]
    elif has_scalars and type(value) is str and is_word(value):
        return [(name, '"%s"' % value)]
    else:
        if cuts and words_for(name):
            overwrite(value, cuts, iter(words_for(name)))
        text = text_of(value, cuts) if cuts or has_scalars or type(value) is str else "null"
        return [(name, text)] if text.strip("[],nul") else []
    return [
        each
        for key, part in parts
        for each in values_in("%s.%s" % (name, key), part, side, has_scalars, words_for, nesting - 1)
    ]
