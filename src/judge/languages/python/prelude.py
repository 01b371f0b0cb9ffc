"""Gives a program the judge's files in place of its own, and notes where it asked for them.

With `sys.stdin = open("C:/boj/in.txt")` on line 3, the program reads input.txt, and habits.log gets
`reads-a-file 3`. Python loads this as `sitecustomize`, so no frame of ours lies under the program.
"""

import builtins
import io
import os
import sys
from io import FileIO, StringIO
from os import dup, fsdecode, stat
from os.path import abspath, basename, dirname, join, normcase

OURS = dirname(abspath(__file__))
SCRATCH = dirname(OURS)
LAST_RESORT = join(SCRATCH, "last-resort")
INPUT, WRITTEN, HABITS = (join(SCRATCH, name) for name in ("input.txt", "written", "habits.log"))
OPTIONAL_LINES = os.environ.get("OPTIONAL_FILE_LINES", "").split()
MAY_READ_STANDARD_INPUT = bool(os.environ.get("MAY_READ_STANDARD_INPUT"))

# Libraries that use a file because the program names it. What others read is their own.
GO_BETWEENS = {"codecs", "fileinput", "genericpath", "io", "logging", "numpy", "os", "pathlib", "shutil"}
RUNTIME = {"importlib", "_frozen_importlib", "_frozen_importlib_external", "tempfile"}
STANDARD_INPUT = ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")
STANDARD_OUTPUTS = {"/dev/stdout": 1, "/dev/fd/1": 1, "/dev/stderr": 2, "/dev/fd/2": 2}

noted = set()
access = os.access


def is_programs(file):
    file = normcase(join(SCRATCH, file))
    return file.startswith(normcase(SCRATCH)) and not file.startswith(normcase(OURS)) and file.endswith(".py")


def asking_line(through_any_library=False):
    """The line of the solution for which a file is being used, or None if it is for the runtime."""
    frame, line = sys._getframe(), None
    while frame:
        module = str(frame.f_globals.get("__name__")).split(".")[0]
        if is_programs(frame.f_code.co_filename):
            if module == "__main__":
                return frame.f_lineno
            line = 0
        elif line is None and module not in GO_BETWEENS and module not in (__name__, "__main__"):
            if module in RUNTIME or not through_any_library:
                return None
        frame = frame.f_back
    return line


def note(habit, line, text=""):
    entry = ("%s %d %s" % (habit, line, text)).strip()
    if line and entry not in noted and str(line) not in OPTIONAL_LINES:
        noted.add(entry)
        with FileIO(HABITS, "a") as log:
            log.write(entry.encode() + b"\n")


def name_of(path):
    return fsdecode(path).replace("\\", "/")


def stand_in(path):
    """Where a file that the program writes is kept."""
    whole, code = normcase(abspath(name_of(path))), 0
    for letter in whole:
        code = (31 * code + ord(letter)) % 2**32
    tail = "".join(letter if "a" <= letter <= "z" else "_" for letter in basename(whole).lower()[:24])
    return join(WRITTEN, "%x-%s" % (code, tail))


def was_written(path):
    return access(stand_in(path), os.F_OK)


def is_runtimes_own(path):
    """A temporary file, say, which a library makes in the scratch folder for itself."""
    is_inside = normcase(abspath(fsdecode(path))).startswith(normcase(SCRATCH + os.sep))
    return is_inside and asking_line(through_any_library=True) is None


def is_data(path):
    """Whether it could be a file of input or output, as a descriptor, a device or code could not."""
    if not isinstance(path, (str, bytes, os.PathLike)):
        return False
    name = name_of(path)
    return name.lower() != "nul" and not name.startswith(("/dev/", "/proc/")) and not name.endswith(".py")


def redirected(path, writes):
    """The path or descriptor to open in place of `path`."""
    line = asking_line(through_any_library=writes)
    if not isinstance(path, (str, bytes, os.PathLike)) or (is_runtimes_own(path) if writes else line is None):
        return path
    name = name_of(path)
    if name in STANDARD_OUTPUTS:
        return dup(STANDARD_OUTPUTS[name])
    if not writes and ("/" + name).endswith(STANDARD_INPUT):
        return INPUT
    if name.lower() in ("/dev/null", "nul"):
        return os.devnull
    if writes:
        note("writes-a-file", line)
    if writes or was_written(name):
        return stand_in(name)
    if not is_data(name):
        return path
    note("reads-a-file", line)
    return INPUT


class StandIn:
    """Calls `function` with the original first. Like a built-in, it is no method in a class."""

    def __init__(self, original, function):
        self.__wrapped__, self.function, self.__name__ = original, function, original.__name__

    def __call__(self, *args, **options):
        return self.function(self.__wrapped__, *args, **options)


def replace(module, names, function):
    for name in names.split():
        if hasattr(module, name):
            setattr(module, name, StandIn(getattr(module, name), function))


def open_file(original, file, mode="r", *args, **options):
    chosen = redirected(file, any(letter in mode for letter in "wax") or "+" in mode and not is_data(file))
    if chosen is not file and options.get("encoding"):
        options["encoding"] = "utf-8"
    return original(chosen, mode, *args, **options)


def open_descriptor(original, path, flags, *args, **options):
    file = redirected(path, bool(flags & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC)))
    if file is path:
        return original(path, flags, *args, **options)
    return file if isinstance(file, int) else original(file, flags & ~os.O_EXCL)


class RedirectedFileIO(FileIO):
    def __init__(self, file, mode="r", *args, **options):
        open_file(super().__init__, file, mode, *args, **options)


def is_there(path):
    """As at the original judge, a student's input file is not, unless the program has no other input."""
    return was_written(path) or not MAY_READ_STANDARD_INPUT


def exists(original, path, *args, **options):
    if asking_line() is None or not is_data(path) or os.path.isdir(path):
        return original(path, *args, **options)
    return is_there(path)


def stat_file(original, path, *args, **options):
    """pathlib asks whether a file exists in this way. Any other caller wants the input's size."""
    if asking_line() is None or not is_data(path):
        return original(path, *args, **options)
    callers, frame = set(), sys._getframe(2)
    while not is_programs(frame.f_code.co_filename):
        callers.add(frame.f_code.co_name)
        frame = frame.f_back
    if callers & {"isdir", "is_dir", "resolve"} or os.path.isdir(path):
        return original(path, *args, **options)
    if callers & {"exists", "is_file"} and not is_there(path):
        raise FileNotFoundError(2, "No such file or directory", fsdecode(path))
    return stat(stand_in(path) if was_written(path) else INPUT)


def leave_alone(original, path, *args, **options):
    if not isinstance(path, int) and is_runtimes_own(path):
        original(path, *args, **options)


def change_stand_ins(original, *paths, **options):
    """It succeeds, as it does for the student, who has the file."""
    if all(map(is_runtimes_own, paths)):
        original(*paths, **options)
    elif was_written(paths[0]):
        original(*map(stand_in, paths))


def system(original, command):
    if fsdecode(command).lower().replace(">", " ").split()[:1] == ["pause"]:
        note("not-portable", asking_line(), 'os.system("pause")')
    else:
        note("runs-a-command", asking_line())
    return 0


def refuse(original, *args, **options):
    raise PermissionError("a changed copy starts no program")


def show_error(kind, error, traceback):
    """Python's own report, without our frames or the scratch folder."""
    stderr, sys.stderr = sys.stderr, StringIO()
    sys.__excepthook__(kind, error, traceback)
    report, sys.stderr = sys.stderr.getvalue(), stderr
    is_ours = False
    for line in report.splitlines(True):
        is_ours = line.startswith('  File "' + OURS) or is_ours and line.startswith("    ")
        if not is_ours:
            stderr.write(line.replace(LAST_RESORT + os.sep, "").replace(SCRATCH + os.sep, ""))


replace(builtins, "open", open_file)
io.open = builtins.open
io.FileIO = RedirectedFileIO
replace(os, "open", open_descriptor)
replace(os, "stat", stat_file)
# On Windows standard input is a pipe, which has no size for `os.read(0, os.fstat(0).st_size)`.
replace(os, "fstat", lambda original, fd: stat(INPUT) if fd == 0 else original(fd))
replace(os.path, "exists isfile", exists)
replace(os, "access", exists)
replace(os, "remove unlink rename replace", change_stand_ins)
replace(os, "chdir mkdir rmdir truncate utime link symlink chmod chown mkfifo", leave_alone)
replace(os, "system", system)
if os.environ.get("IS_CHANGED_COPY"):
    # Every way to start a program ends in one of these.
    replace(os, "fork forkpty execv execve spawnv spawnve posix_spawn posix_spawnp startfile", refuse)
    replace(__import__("_winapi" if os.name == "nt" else "_posixsubprocess"), "CreateProcess fork_exec", refuse)
sys.excepthook = show_error
sys.path[:] = [folder for folder in sys.path if abspath(folder) != OURS] + [LAST_RESORT]
