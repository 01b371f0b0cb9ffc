"""A variable as a person is to see it: the `Shown` of shared/recording.ts. None of the program's code runs."""

from array import array
from collections import deque
from itertools import islice

from _judge_values import fields_of

COLLECTIONS = (list, tuple, deque, set, frozenset, array, bytes, bytearray)
MOST_LEVELS = 4
MOST_ITEMS = 2000
MOST_LETTERS = 80
LARGEST_EXACT = 2**53
ONLY_INTEGERS = {int}


def quoted(text):
    return '"%s"' % text.replace("\\", "\\\\").replace('"', '\\"')


def literal(value):
    kind = type(value)
    if kind is str:
        return repr(value[:MOST_LETTERS]) + "\u2026" * (len(value) > MOST_LETTERS)
    if kind is tuple and len(value) < 9:
        return "(%s%s)" % (", ".join(map(literal, value)), "," * (len(value) == 1))
    if kind is int and value.bit_length() > 256:
        return "<int>"
    is_plain = value is None or kind in (int, bool, float, range)
    return repr(value) if is_plain else "<%s>" % kind.__name__


def parts_of(value, count):
    """Its size, its first items and their keys, or None if it has no parts."""
    kind = type(value)
    for known in COLLECTIONS:
        if issubclass(kind, known):
            return known.__len__(value), list(islice(known.__iter__(value), count)), None
    if issubclass(kind, dict):
        pairs = list(islice(dict.items(value), count))
        return dict.__len__(value), [item for _, item in pairs], [literal(key) for key, _ in pairs]
    if kind.__name__ == "ndarray" and value.ndim:
        return len(value), value[:count].tolist(), None
    fields = fields_of(value) if hasattr(kind, "__weakref__") else {}
    return (len(fields), list(fields.values()), list(fields)) if fields else None


def shown(whole):
    room = MOST_ITEMS

    def text_of(value, levels):
        nonlocal room
        if type(value) is int and abs(value) < LARGEST_EXACT:
            return repr(value)
        parts = parts_of(value, max(room, 0) if levels else 0)
        if not parts:
            return quoted(literal(value))
        size, items, keys = parts
        if set(map(type, items)) == ONLY_INTEGERS and -LARGEST_EXACT < min(items) and max(items) < LARGEST_EXACT:
            texts = [repr(items)[1:-1]]
            room -= len(items)
        else:
            texts = []
            for item in items:
                if room <= 0 or not levels:
                    break
                room -= 1
                texts.append(text_of(item, levels - 1))
        names = ',"keys":[%s]' % ",".join(map(quoted, keys)) if keys is not None else ""
        kind = "" if type(value) is list else type(value).__name__
        return '{"kind":%s,"size":%d,"items":[%s]%s}' % (quoted(kind), size, ",".join(texts), names)

    return text_of(whole, MOST_LEVELS)
