import type { Page } from "../../text/page";
import type { Part } from "../part";

const MAX_HEAD_CHARACTERS = 2_000;
const DEFINE = /^ *(?:(?:override|export) +)*define +([^\s=:+?]+)/;
const VARIABLE = /^ *(?:(?:override|export|private) +)*([\w.-]+)\s*(?::{1,3}|[?!+])?=/;
/** Lines that may stand among those of a recipe without ending it. */
const IDLE = /^\s*(?:#|$|(?:ifn?eq|ifn?def|if|else|endif)\b)/;
const REFERENCE = /\$(?:\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\})/.source;
const RULE = new RegExp(
  String.raw`^(?!-?include |vpath |export )((?:${REFERENCE}|\$(?![({])|(?<=\\)[:#]|[^$:#=\t])+)(?<!\\)::?(?![:=])(.*)`,
);
const TARGET = new RegExp(String.raw`(?:${REFERENCE}|\\ |[^\s&])+`, "g");

/** The targets with their recipes, the variables where they are first set, and what `define` makes. */
export function makeTargets(page: Page): Part[] {
  const parts: Part[] = [];
  const variables = new Set<string>();
  /** The targets of the rule whose recipe may go on. */
  let rule: Part[] = [];
  for (let line = 1, endLine = 1; line <= page.lineCount; line = ++endLine) {
    while (endLine < page.lineCount && /\\\r?\n$/.test(page.line(endLine).slice(-3))) endLine++;
    const text = page.text.slice(page.startOf(line), page.startOf(endLine + 1));
    const head = text.slice(0, MAX_HEAD_CHARACTERS).replace(/\\\r?\n\s*/g, " ");
    if (page.isBlank(line) || (!head.startsWith("\t") && IDLE.test(head))) continue;
    if (head.startsWith("\t") && rule.length > 0) {
      for (const target of rule) target.endLine = endLine;
      continue;
    }
    rule = [];
    const [macro, variable] = [DEFINE.exec(head)?.[1], VARIABLE.exec(head.trimStart())?.[1]];
    if (macro) {
      while (endLine < page.lineCount && !/^\s*endef\b/.test(page.line(endLine))) endLine++;
      parts.push({ kind: "macro", name: macro, line, endLine, depth: 0 });
    } else if (variable) {
      if (!variables.has(variable)) parts.push({ kind: "variable", name: variable, line, endLine, depth: 0 });
      variables.add(variable);
    } else {
      rule = targetsOf(head).map((name) => ({ kind: "target", name, line, endLine, depth: 0 }));
      parts.push(...rule);
    }
  }
  return parts;
}

/** None for `.PHONY: all`, or for `all: FLAGS = -g`, which only sets a variable. */
function targetsOf(head: string): string[] {
  const [, targets = "", rest = ""] = RULE.exec(head) ?? [];
  const names = (targets.match(TARGET) ?? []).map((name) => name.replace(/\\([:# ])/g, "$1"));
  return VARIABLE.test(rest) ? [] : names.filter((name) => !/^\.[A-Z_]+$/.test(name));
}
