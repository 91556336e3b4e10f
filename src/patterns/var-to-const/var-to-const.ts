import type * as t from "@babel/types";
import type { Splice } from "../../text/splice";
import { declaredNames, isAssigned } from "../analysis/identifiers";
import { type Binding, varScopeOf } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import { ancestors, contains, endOf, is, isExported, isLoop, type Node, parentOf, startOf } from "../analysis/tree";
import { insertAt, type Pattern, type RewriteSite, replaceRange } from "../pattern";
import { obstacleTo, regionOf } from "./obstacles";

type Keyword = "const" | "let" | "var";

/** Turns `var` into `const`, or `let` where it is reassigned. A list with both kinds is split. */
export const varToConst: Pattern = (script, surroundings) => {
  const statements = script.all("VariableDeclaration").filter((node) => node.kind === "var" && !isAmbient(node));
  const reasons = new Map<Binding, string>();
  for (const binding of new Set(statements.flatMap((node) => bindingsOf(script, node.declarations)))) {
    const reason = obstacleTo(script, binding, surroundings);
    if (reason) reasons.set(binding, `\`${binding.name}\` ${reason}`);
  }
  const ownReasons = new Map(reasons);
  spreadToCompanions(script, reasons);
  return statements.flatMap((statement): RewriteSite[] => {
    const skipped: RewriteSite[] = [];
    const keywords = statement.declarations.map((node): Keyword => {
      const bindings = bindingsOf(script, [node]);
      const [reason] = [ownReasons, reasons].flatMap((it) => bindings.flatMap((binding) => it.get(binding) ?? []));
      if (reason) skipped.push({ node, reason });
      if (reason) return "var";
      return inseparable(node).every((it) => canBeConst(script, it)) ? "const" : "let";
    });
    if (skipped.length === keywords.length) return skipped;
    return [{ node: statement, splices: respell(script, statement, keywords) }, ...skipped];
  });
};

function isAmbient(statement: t.VariableDeclaration): boolean {
  const isDeclared = (node: Node) => "declare" in node && node.declare === true;
  return isDeclared(statement) || ancestors(statement).some(isDeclared);
}

function bindingsOf(script: Script, declarators: readonly t.VariableDeclarator[]): Binding[] {
  return declarators.flatMap(({ id }) => declaredNames(id)).flatMap((name) => script.scopes.bindingOf(name) ?? []);
}

/** The declarators that have to share a keyword with this one: a loop's head cannot be split. */
function inseparable(declarator: t.VariableDeclarator): t.VariableDeclarator[] {
  const statement = parentOf(declarator);
  const parent = statement && parentOf(statement);
  const standsAlone = is(parent, "IfStatement", "LabeledStatement", "WithStatement") || isLoop(parent);
  return is(statement, "VariableDeclaration") && standsAlone ? statement.declarations : [declarator];
}

/** A variable that stays a `var` keeps with it those declared in the same pattern or loop head. */
function spreadToCompanions(script: Script, reasons: Map<Binding, string>): void {
  for (const binding of reasons.keys()) {
    const declarators = binding.declarations.flatMap(({ kind, node }) =>
      kind === "var" && is(node, "VariableDeclarator") ? inseparable(node) : [],
    );
    for (const companion of bindingsOf(script, declarators)) {
      if (!reasons.has(companion)) reasons.set(companion, `\`${companion.name}\` is declared with \`${binding.name}\``);
    }
  }
}

function canBeConst(script: Script, declarator: t.VariableDeclarator): boolean {
  const [, holder] = ancestors(declarator);
  if (!declarator.init && !is(holder, "ForInStatement", "ForOfStatement")) return false;
  // What a namespace exports is a property, which code anywhere can assign.
  if (isExported(declarator) && is(varScopeOf(declarator), "TSModuleBlock")) return false;
  const region = regionOf(declarator);
  return !bindingsOf(script, [declarator]).some(
    ({ isReassigned, references }) =>
      isReassigned && references.some((name) => contains(region, name) && isAssigned(name)),
  );
}

function respell(script: Script, statement: t.VariableDeclaration, keywords: readonly Keyword[]): Splice[] {
  const splices = [replaceRange(startOf(statement), startOf(statement) + "var".length, keywords[0] ?? "var")];
  const prefix = isExported(statement) ? "export " : "";
  for (const [index, next] of statement.declarations.entries()) {
    const previous = statement.declarations[index - 1];
    if (previous && keywords[index] !== keywords[index - 1]) {
      splices.push(...splitBetween(script, statement, previous, next, `${prefix}${keywords[index]} `));
    }
  }
  return splices;
}

function splitBetween(script: Script, statement: Node, previous: Node, next: Node, opening: string): Splice[] {
  const [gapStart, gapEnd] = [endOf(previous), startOf(next)];
  const comma = script.code.indexOf(",", gapStart);
  const lineStart = gapStart + script.code.slice(gapStart, gapEnd).lastIndexOf("\n") + 1;
  const isOwnLine = lineStart > gapStart;
  const ending = isOwnLine && !script.textOf(statement).endsWith(";") ? "" : ";";
  const indent = script.indentOf(statement);
  if (!script.hasComment(gapStart, gapEnd)) {
    const space = isOwnLine ? script.newlineAt(previous) + indent : " ";
    return [replaceRange(gapStart, gapEnd, ending + space + opening)];
  }
  const closing = insertAt(gapStart, ending);
  const withoutComma = replaceRange(comma, comma + 1, "");
  if (!isOwnLine || script.hasComment(lineStart, gapEnd)) return [closing, withoutComma, insertAt(gapEnd, opening)];
  return [closing, ...(comma < lineStart ? [withoutComma] : []), replaceRange(lineStart, gapEnd, indent + opening)];
}
