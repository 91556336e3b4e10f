"""Prints path, line and name of each definition in some files, as a parser other than booster's sees them.

Usage: definitions.py PARSER FILE...
"""

import ast
import json
import sys

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def python(text):
    def walk(node, at_top):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, DEFINITIONS):
                yield child.lineno, child.name
            elif at_top and isinstance(child, (ast.Assign, ast.AnnAssign)):
                for target in getattr(child, "targets", None) or [child.target]:
                    for name in getattr(target, "elts", [target]):
                        if isinstance(name, ast.Name):
                            yield name.lineno, name.id
            elif isinstance(child, ast.Assign) and isinstance(child.value, ast.Lambda):
                yield from ((name.lineno, name.id) for name in child.targets if isinstance(name, ast.Name))
            yield from walk(child, at_top and not isinstance(child, DEFINITIONS))

    return walk(ast.parse(text), True)


def notebook(text):
    import yaml
    from IPython.core.inputtransformer2 import TransformerManager

    def member(node, key):
        return next(value for name, value in node.value if name.value == key)

    for cell, node in zip(json.loads(text)["cells"], member(yaml.compose(text, yaml.CBaseLoader), "cells").value):
        source, lines = "".join(cell["source"]), member(node, "source").value
        if source.startswith(("%%time", "%%capture", "%%prun")):
            source = "#" + source
        if cell["cell_type"] == "code":
            for line, name in python(TransformerManager().transform_cell("pass;" * source.startswith("\n") + source)):
                yield lines[line - 1].start_mark.line + 1, name


def keys(text):
    import yaml

    def walk(node, path):
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                name = f"{path}.{key.value}" if path else key.value
                yield key.start_mark.line + 1, name
                # An alias stands for what was written above.
                if value.start_mark.index > key.start_mark.index:
                    yield from walk(value, name)
        elif isinstance(node, yaml.SequenceNode):
            for number, item in enumerate(node.value):
                if item.start_mark.index >= node.start_mark.index:
                    yield from walk(item, f"{path}[{number}]")

    for document in yaml.compose_all(text, yaml.CBaseLoader):
        yield from walk(document, "")


def rst(text):
    import docutils.core
    import docutils.nodes

    settings = {"report_level": 5, "halt_level": 5, "doctitle_xform": False, "file_insertion_enabled": False}
    for section in docutils.core.publish_doctree(text, settings_overrides=settings).findall(docutils.nodes.section):
        if section[0].rawsource:
            yield section[0].line - 1, section[0].rawsource


def markdown(text):
    import markdown_it
    from mdit_py_plugins.front_matter import front_matter_plugin

    tokens = markdown_it.MarkdownIt().use(front_matter_plugin).parse(text)
    return ((token.map[0] + 1, "") for token in tokens if token.type == "heading_open" and token.level == 0)


def sql(text):
    import re

    import pglast

    names = {"CreateStmt": "relation", "CreateForeignTableStmt": "base", "CreateTableAsStmt": "into", "ViewStmt": "view",
             "IndexStmt": "idxname", "CreateFunctionStmt": "funcname", "CreateTrigStmt": "trigname",
             "CreateEventTrigStmt": "trigname", "CompositeTypeStmt": "typevar", "CreateEnumStmt": "typeName",
             "CreateRangeStmt": "typeName", "CreateDomainStmt": "domainname", "CreateSeqStmt": "sequence", "DefineStmt": "defnames"}
    # What psql and CREATE EXTENSION take out before the server sees the text.
    text = re.sub(r"(?m)^\\.*|@(?=extschema)|(?<=extschema)@", "", text)
    starts = [token.start for token in pglast.parser.scan(text) if token.name == "CREATE"]
    for raw in pglast.parse_sql(text):
        name = getattr(raw.stmt, names.get(type(raw.stmt).__name__, ""), None)
        if name is None or isinstance(raw.stmt, pglast.ast.DefineStmt) and raw.stmt.kind.name not in ("OBJECT_TYPE", "OBJECT_AGGREGATE"):
            continue
        name = getattr(name, "relation", None) or getattr(name, "rel", name)
        start = next(start for start in starts if start >= raw.stmt_location)
        yield text.count("\n", 0, start) + 1, name[-1].sval if isinstance(name, tuple) else getattr(name, "relname", name)


def graphql(text):
    import graphql

    for node in graphql.parse(text).definitions:
        if name := getattr(node, "name", None):
            yield name.loc.start_token.line, name.value
            for field in getattr(node, "fields", None) or []:
                if getattr(field, "arguments", None) or name.value in ("Query", "Mutation", "Subscription"):
                    yield field.name.loc.start_token.line, field.name.value


def terraform(text):
    import hcl2

    def walk(body, name):
        if "__start_line__" in body:
            yield body["__start_line__"], name
        else:
            for label, inner in body.items():
                yield from walk(inner, label)

    for kind, blocks in hcl2.loads(text, with_meta=True).items():
        for block in blocks if kind != "locals" else []:
            yield from walk(block, kind)


def dockerfile(text):
    import io

    import dockerfile_parse

    for step in dockerfile_parse.DockerfileParser(fileobj=io.BytesIO(text.encode())).structure:
        if step["instruction"] == "FROM":
            yield step["startline"] + 1, step["value"].split()[-1]


def after_keywords(language, *keywords):
    """For a language whose parser is not at hand: the name after each defining keyword, outside comments and strings."""

    def definitions(text):
        import re

        import pygments.lexers
        from pygments.token import Comment, Keyword, String

        tokens = list(pygments.lexers.get_lexer_by_name(language).get_tokens_unprocessed(text))
        for start, kind, value in tokens:
            if value in keywords and kind not in Comment and kind not in String and text[start - 1 : start] not in (".", ":"):
                name = re.compile(r"[ \t]+(?:<[^>]*> *)?(?:[\w.]+(?:<.*?>)?\??\.)?`?([^\W\d]\w*(?:[?!](?=[ (,]))?)").match(text, start + len(value))
                if name and name[1] not in (*keywords, "var", "let"):
                    yield text.count("\n", 0, start) + 1, name[1]

    return definitions


swift = after_keywords("swift", "func", "class", "struct", "enum", "protocol", "actor", "typealias")
kotlin = after_keywords("kotlin", "fun", "class", "interface", "object", "typealias")
scala = after_keywords("scala", "def", "class", "trait", "object", "enum")
dart = after_keywords("dart", "class", "mixin", "enum")
elixir = after_keywords("elixir", "def", "defp", "defmacro", "defmacrop", "defmodule", "defprotocol", "defguard", "defguardp", "defdelegate")
zig = after_keywords("zig", "fn")

for path in sys.argv[2:]:
    with open(path, encoding="utf-8-sig") as file:
        try:
            found = list(globals()[sys.argv[1]](file.read()))
        except ImportError:
            raise
        except Exception:
            found = [(0, "")]
    for line, name in found:
        print(path, line, name, sep="\t")
