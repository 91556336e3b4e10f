// Prints path, line and name of each definition in some files, as a parser from npm sees them.
// Usage, in a folder where the parsers are installed: definitions.mjs PARSER FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const load = createRequire(join(process.cwd(), "package.json"));

/** Functions, methods and types at any depth, whatever is given a function as its value, and top-level variables. */
function typescript(text, path) {
  const ts = load("typescript");
  const is = (node, ...kinds) => kinds.some((kind) => node?.kind === ts.SyntaxKind[kind]);
  const isDefinition = (node) => {
    const declarations = ["Function", "Class", "Interface", "TypeAlias", "Enum", "Module", "Method"];
    if (is(node, ...declarations.map((kind) => `${kind}Declaration`), "GetAccessor", "SetAccessor")) return true;
    if (is(node, "MethodSignature")) return is(node.parent, "InterfaceDeclaration");
    if (!is(node, "VariableDeclaration", "PropertyDeclaration", "PropertyAssignment")) return false;
    if (is(node.initializer, "ArrowFunction", "FunctionExpression", "ClassExpression")) return true;
    if (/^require\(/.test(node.initializer?.getText())) return false;
    return is(node, "VariableDeclaration") && is(node.parent.parent.parent, "SourceFile", "ModuleBlock");
  };
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const found = [];
  const add = (at, name) => found.push([file.getLineAndCharacterOfPosition(at.getStart()).line + 1, name]);
  const visit = (node) => {
    if (is(node, "FunctionDeclaration") && !node.name) add(node, "default");
    else if (is(node, "ClassExpression") && node.name) add(node.name, node.name.text);
    else if (is(node, "Constructor")) add(node, "constructor");
    else if (node.name && isDefinition(node) && !ts.isBindingPattern(node.name)) add(node.name, node.name.text ?? "");
    else if (is(node.operatorToken, "EqualsToken") && is(node.right, "ArrowFunction", "FunctionExpression")) {
      if (!is(node.left, "ElementAccessExpression")) add(node.left, "");
    }
    node.forEachChild(visit);
  };
  visit(file);
  return found;
}

function astro(text) {
  const found = [];
  const visit = (node, parent) => {
    if (node.type === "frontmatter" || (node.type === "text" && parent.name === "script")) {
      const above = text.slice(0, text.indexOf(node.value)).split("\n").length - 1;
      found.push(...typescript(node.value, "script.ts").map(([line, name]) => [above + line, name]));
    }
    for (const child of node.children ?? []) visit(child, node);
  };
  visit(load("@astrojs/compiler/sync").parse(text).ast);
  return found;
}

function solidity(text) {
  const { parse, visit } = load("@solidity-parser/parser");
  const found = [];
  const add = ({ loc, name }) => void found.push([loc.start.line, name ?? ""]);
  const kinds = ["Contract", "Function", "Modifier", "Struct", "Enum", "Event", "CustomError", "Type"];
  visit(parse(text, { loc: true }), {
    ...Object.fromEntries(kinds.map((kind) => [`${kind}Definition`, add])),
    FileLevelConstant: add,
    StateVariableDeclaration: ({ variables }) => variables.forEach(add),
  });
  return found;
}

/** A nested rule's name is not its text, so rules go by their lines alone. */
function css(text) {
  const found = [];
  load("postcss-scss")
    .parse(text)
    .walk(({ type, name, prop, nodes, parent, source }) => {
      const isControl = /^(if|else|each|for|while|include|at-root)$/.test(name);
      const isRule = type === "rule" ? !/keyframes$/.test(parent.name) : type === "atrule" && nodes && !isControl;
      if (isRule) found.push([source.start.line, ""]);
      else if (prop?.startsWith("$") && parent.type === "root") found.push([source.start.line, prop]);
    });
  return found;
}

function toml(text) {
  const { parseTOML, getStaticTOMLValue } = load("toml-eslint-parser");
  const entries = (body, path) =>
    body.flatMap((node) => {
      const own = node.resolvedKey ?? [...path, ...getStaticTOMLValue(node.key)];
      const name = own.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
      return [[node.loc.start.line, name.slice(1)], ...entries(node.body ?? [], own)];
    });
  return entries(parseTOML(text).body[0].body, []);
}

function lua(text) {
  const found = [];
  const add = (target, value) => {
    const name = (target?.identifier ?? target)?.name;
    if (name && value?.type === "FunctionDeclaration") found.push([target.loc.start.line, name]);
  };
  const onCreateNode = (node) => {
    if (node.type === "FunctionDeclaration") add(node.identifier, node);
    if (node.type === "TableKeyString") add(node.key, node.value);
    for (const [index, value] of (node.init ?? []).entries()) add(node.variables[index], value);
  };
  load("luaparse").parse(text, { locations: true, luaVersion: "5.3", onCreateNode });
  return found;
}

const [parser, ...paths] = process.argv.slice(2);
for (const path of paths) {
  let found = [[0, ""]];
  try {
    found = { typescript, astro, solidity, css, toml, lua }[parser](readFileSync(path, "utf8"), path);
  } catch (error) {
    if (error.code === "MODULE_NOT_FOUND") throw error;
  }
  for (const [line, name] of found) console.log([path, line, name].join("\t"));
}
