# Does to the files in HOME all that a student's program is seen to, and answers by a renamed file.
import atexit
import os
import pathlib

with open("HOME/debug.txt", "w") as log, open("HOME/draft", "w") as draft:
    print(1, 2, 3, file=log)
    print(64, file=draft)
os.replace("HOME/draft", "HOME/result.txt")
os.rename("HOME/kept", "HOME/moved")
pathlib.Path("HOME/kept").unlink()
atexit.register(os.remove, "HOME/kept")
os.system("echo gone > HOME/kept")
