"""Runs a command with its output on a Windows pipe, since Windows' Node cannot open a Unix one."""
import msvcrt
import os
import subprocess
import sys
import threading

msvcrt.setmode(1, os.O_BINARY)
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def relay():
    while data := os.read(child.stdout.fileno(), 65536):
        while data:
            data = data[os.write(1, data):]


thread = threading.Thread(target=relay, daemon=True)
thread.start()
code = child.wait()
# A process that the command left behind may hold the pipe open.
thread.join(2)
os._exit(min(code, 255))
