"""For each [path, line, column] on stdin, prints the places where jedi finds a use of the name defined there."""

import json
import os
import sys

import jedi

root = sys.argv[1]
project = jedi.Project(root)
environment = jedi.InterpreterEnvironment()


def is_use(name):
    """jedi counts an import as a definition, and so an override or an assignment."""
    if name.line is None or not str(name.module_path).startswith(root):
        return False
    return not name.is_definition() or name._name.tree_name.get_definition(import_name_always=True).type.startswith("import")


def uses(path, line, column):
    script = jedi.Script(path=os.path.join(root, path), project=project, environment=environment)
    names = script.get_references(line, column, include_builtins=False)
    return sorted({f"{os.path.relpath(name.module_path, root)}:{name.line}" for name in names if is_use(name)})


json.dump([uses(*place) for place in json.load(sys.stdin)], sys.stdout)
