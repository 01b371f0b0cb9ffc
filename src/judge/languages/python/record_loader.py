__import__("_judge_record").run(globals())
