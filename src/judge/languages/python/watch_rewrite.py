"""Puts calls to the watcher into a program's syntax tree, at the points that locating/trace.ts names.

    def turn(gears):            def turn(gears):
        for gear in gears:          _watch_enter(1, "turn", 4)
            gear.rotate()           try:
        return gears                    _watch_ran(2)
                                        for gear in gears:
                                            _watch_ran(3)
                                            gear.rotate()
                                        _watch_ran(4)
                                        return _watch_return(4, gears)
                                    finally:
                                        _watch_leave()
"""

import ast

LOOPS = (ast.For, ast.While)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = FUNCTIONS + (ast.ClassDef,)
# They change no variable, or what follows them never runs.
WITHOUT_POINT = SCOPES + (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass, ast.Return)


def own_nodes(node):
    """Those inside it, but not inside a function or a class of its own."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def has(node, kinds):
    return any(isinstance(each, kinds) for each in own_nodes(node))


def calls_one_of(node, names):
    """A function that is only named, as in `for move in (up, down)`, is as good as called."""
    return any(getattr(each, "id", getattr(each, "attr", None)) in names for each in own_nodes(node))


def is_one_while(function):
    loops = [each for each in function.body if isinstance(each, LOOPS)]
    return bool(loops) and isinstance(loops[-1], ast.While) and has(loops[-1], LOOPS)


def last_line(node):
    return max((each.lineno for each in ast.walk(node) if isinstance(each, ast.stmt)), default=1)


def placed(source, node):
    """The statement, on the line of `node`."""
    statement = ast.parse(source).body[0]
    for each in ast.walk(statement):
        ast.copy_location(each, node)
    return statement


def hook(name, node, *arguments):
    return placed("_watch_%s(%s)" % (name, ", ".join(map(repr, arguments))), node)


class Rewriter:
    def __init__(self, module):
        functions = [each for each in ast.walk(module) if isinstance(each, ast.FunctionDef)]
        self.names = {each.name for each in functions}
        # A generator is left and entered again without a call.
        self.watched = {
            each
            for each in functions
            if (has(each, LOOPS + (ast.comprehension,)) or calls_one_of(each, self.names))
            and not has(each, (ast.Yield, ast.YieldFrom))
        }
        watched_names = {each.name for each in self.watched}
        self.stepped = {module} | {
            each
            for each in self.watched
            if each.name == "main" or calls_one_of(each, watched_names) or is_one_while(each)
        }

    def has_point(self, statement, scope, loops):
        if scope not in self.stepped or isinstance(statement, WITHOUT_POINT):
            return False
        return loops < 2 or loops == 2 and (isinstance(statement, LOOPS) or calls_one_of(statement, self.names))

    def block(self, statements, scope, loops):
        result = []
        for statement in statements:
            line = statement.lineno
            is_bare = getattr(statement, "module", None) == "__future__" or is_text(statement)
            result += [statement] if is_bare else [hook("ran", statement, line), statement]
            if not is_bare and self.has_point(statement, scope, loops):
                result.append(hook("step", statement, line))
            if isinstance(statement, SCOPES):
                self.scope(statement)
            elif isinstance(statement, ast.Return) and scope in self.watched:
                call = hook("return", statement, line).value
                call.args += [statement.value] if statement.value else []
                statement.value = call
            else:
                self.blocks_of(statement, scope, loops + isinstance(statement, LOOPS))
        return result

    def blocks_of(self, node, scope, loops):
        for part in ("body", "orelse", "finalbody"):
            if hasattr(node, part):
                setattr(node, part, self.block(getattr(node, part), scope, loops))
        for clause in getattr(node, "handlers", []) + getattr(node, "cases", []):
            self.blocks_of(clause, scope, loops)

    def scope(self, node):
        end = last_line(node)
        self.blocks_of(node, node, 0)
        if node in self.watched:
            guard = placed("try: pass\nfinally: _watch_leave()", node)
            guard.body = node.body
            node.body = [hook("enter", node, node.lineno, node.name, end), guard]


def is_text(statement):
    """A docstring must stay first."""
    return isinstance(statement, ast.Expr) and type(statement.value).__name__ in ("Str", "Constant")


def rewritten(source, path):
    """The code, and the line of its last statement at the top level."""
    module = ast.parse(source, path)
    end = module.body[-1].lineno if module.body else 1
    Rewriter(module).scope(module)
    return compile(module, path, "exec"), end
