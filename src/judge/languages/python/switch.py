def _judge_run():
    """Runs an edited text in place of the program that follows. Its first line is the steps it may take."""
    # Without the prelude, nothing would keep an edit from the user's files.
    __import__("sys").modules["sitecustomize"].SCRATCH
    with open("edited-program.py", encoding="utf-8") as file:
        steps, text = int(file.readline()), file.read()
    step = globals()["_judge_step"] = iter(range(steps)).__next__
    try:
        exec(compile(text, __file__, "exec"), globals())
        # The end of the steps passes for the end of a `map` that was being read.
        step()
    except Exception:
        # A traceback is slow to write, and nobody reads it.
        raise SystemExit(1)
    raise SystemExit


_judge_run()
