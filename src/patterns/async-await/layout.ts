import { applySplices, type Splice } from "../../text/splice";
import { perScript, type Script } from "../analysis/script";
import { endOf, is, type Node, parentOf, startOf } from "../analysis/tree";
import { insertAt, replaceRange } from "../pattern";

/** Writes statements in a file's own style, and moves its code to another depth. */
export class Layout {
  /** One level of indentation. */
  readonly step: string;
  /** What ends a statement. */
  readonly end: string;
  private readonly newline: string;

  /** `renames` apply to all code that is copied. */
  constructor(
    private readonly script: Script,
    private readonly place: Node,
    private readonly renames: readonly Splice[],
  ) {
    this.step = styleOf(script).step;
    this.end = script.code[this.ownEnd() - 1] === ";" || styleOf(script).semicolons ? ";" : "";
    this.newline = script.newlineAt(place);
  }

  /** A node's text, for a line that is indented by `indent`. */
  copy(node: Node, indent: string): string {
    return this.copyRange(startOf(node), endOf(node), this.script.indentOf(node), indent, []);
  }

  /** Statements of a block, with the comments around them, from `startUtf16` to the block's closing brace. */
  copyStatements(block: Node, startUtf16: number, indent: string, edits: readonly Splice[] = []): string[] {
    const { text, code } = this.script;
    const raw = text.slice(startUtf16, endOf(block) - 1);
    const [start, end] = [startUtf16 + raw.length - raw.trimStart().length, startUtf16 + raw.trimEnd().length];
    const statements = is(block, "BlockStatement") ? block.body.filter((it) => startOf(it) >= start) : [];
    const [first, last] = [statements[0], statements.at(-1)];
    const isEdited = last && edits.some((it) => it.endUtf16 >= endOf(last));
    const needsEnd = last && !isEdited && code[endOf(last) - 1] !== ";" && !endsInBlock(last);
    const all = needsEnd ? [...edits, insertAt(endOf(last), this.end)] : edits;
    const copied =
      start < end ? this.copyRange(start, end, this.script.indentOf(first ?? block), indent, all).trim() : "";
    if (copied === "") return [];
    // Without a semicolon before it, a statement that opens like this would continue the line above.
    const mayJoin = this.end === "" && first && /[([`+\-/<]/.test(code[startOf(first)] ?? "");
    return [`${indent}${mayJoin ? ";" : ""}${copied}`];
  }

  /** The comments in a range that lie in none of the nodes that are copied, a line each. */
  looseComments(startUtf16: number, endUtf16: number, copied: readonly Node[], indent: string): string[] {
    if (!this.script.hasComment(startUtf16, endUtf16)) return [];
    return this.script.comments
      .filter((it) => startOf(it) >= startUtf16 && endOf(it) <= endUtf16)
      .filter((it) => !copied.some((node) => startOf(node) <= startOf(it) && endOf(it) <= endOf(node)))
      .map((it) => indent + this.copyRange(startOf(it), endOf(it), this.script.indentOf(it), indent, []));
  }

  /** Puts lines in the place of the statement, or of the arrow's expression body, adding braces where they are needed. */
  replace(write: (indent: string) => string[]): Splice {
    const { script, place, newline } = this;
    const parent = parentOf(place) ?? place;
    if (!is(parent, "Program", "BlockStatement", "SwitchCase", "StaticBlock")) {
      const outside = script.indentOf(parent);
      const before = script.tokenEndBefore(startOf(place));
      const start = script.hasComment(before, startOf(place)) ? startOf(place) : before;
      return replaceRange(start, this.ownEnd(), [" {", ...write(outside + this.step), `${outside}}`].join(newline));
    }
    const lead = script.text.slice(script.text.lastIndexOf("\n", startOf(place)) + 1, startOf(place));
    const sharesLine = lead.trim() !== "";
    const indent =
      script.indentOf(place) + (sharesLine && script.lineOf(parent) === script.lineOf(place) ? this.step : "");
    const start = sharesLine ? startOf(place) - (lead.length - lead.trimEnd().length) : startOf(place);
    const body = write(indent).join(newline);
    const text = sharesLine ? newline + body : body.trimStart();
    const [, gap = "", next = ""] =
      /^([ \t]*)([^\r\n]?)/.exec(script.text.slice(this.ownEnd(), this.ownEnd() + 200)) ?? [];
    if (next === "") return replaceRange(start, this.ownEnd(), text);
    return replaceRange(
      start,
      this.ownEnd() + gap.length,
      text + newline + (next === "}" ? script.indentOf(parent) : indent),
    );
  }

  /** In code without semicolons, a statement's last token may be the `;` that guards the next line. */
  private ownEnd(): number {
    const end = endOf(this.place);
    const previous = this.script.tokenEndBefore(end - 1);
    return this.script.code[end - 1] === ";" && this.script.code.slice(previous, end).includes("\n") ? previous : end;
  }

  private copyRange(start: number, end: number, from: string, to: string, edits: readonly Splice[]): string {
    const splices = [...edits, ...this.renames].filter((it) => it.startUtf16 >= start && it.endUtf16 <= end);
    for (const line of this.script.text.slice(start, end).matchAll(/\n([ \t]*)(?=\S)/g)) {
      const [at, space = ""] = [start + line.index + 1, line[1]];
      const isEdited = splices.some((it) => it.startUtf16 < at && at <= it.endUtf16);
      if (isEdited || multilineLiterals(this.script).some((it) => startOf(it) < at && at <= endOf(it))) continue;
      splices.unshift(replaceRange(at, at + Math.min(space.length, from.length), to));
    }
    const shifted = splices.map((it) => replaceRange(it.startUtf16 - start, it.endUtf16 - start, it.text));
    return applySplices(this.script.text.slice(start, end), shifted);
  }
}

function endsInBlock(statement: Node): boolean {
  if (is(statement, "IfStatement")) return endsInBlock(statement.alternate ?? statement.consequent);
  if (is(statement, "ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement"))
    return endsInBlock(statement.body);
  return is(statement, "BlockStatement", "TryStatement", "SwitchStatement", "FunctionDeclaration", "ClassDeclaration");
}

/** White space inside these is part of a value. */
const multilineLiterals = perScript((script) =>
  script.all("TemplateElement", "StringLiteral").filter((node) => script.textOf(node).includes("\n")),
);

const styleOf = perScript((script) => {
  const statements = script.all("ExpressionStatement", "ReturnStatement", "VariableDeclaration");
  const ended = statements.filter((node) => script.code[endOf(node) - 1] === ";");
  const steps = script.all("BlockStatement", "ClassBody").flatMap((block) => {
    const [outside, inside] = [script.indentOf(block), script.indentOf(block.body[0] ?? block)];
    return inside.length > outside.length ? inside.slice(outside.length) : [];
  });
  return { semicolons: ended.length * 2 >= statements.length, step: steps[0] ?? "  " };
});
