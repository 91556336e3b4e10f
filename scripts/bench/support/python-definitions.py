"""Prints [path, line, name] for each definition in the files whose paths come on stdin, as Python's own parser sees them."""

import ast
import json
import sys

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def definitions(node, at_top):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, DEFINITIONS):
            yield child.lineno, child.name
        elif at_top and isinstance(child, (ast.Assign, ast.AnnAssign)):
            for target in getattr(child, "targets", None) or [child.target]:
                for name in getattr(target, "elts", [target]):
                    if isinstance(name, ast.Name):
                        yield name.lineno, name.id
        yield from definitions(child, at_top and not isinstance(child, DEFINITIONS))


found = []
for path in json.load(sys.stdin):
    with open(path, "rb") as file:
        found += [[path, line, name] for line, name in definitions(ast.parse(file.read()), True)]
json.dump(found, sys.stdout)
