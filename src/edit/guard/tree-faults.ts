import { Edit, type Node, type Point, type Tree } from "web-tree-sitter";
import type { SyntaxFault } from "../../languages/editing";
import type { Language } from "../../languages/language";
import type { Parse } from "../../syntax/parser";
import { sharedEnds } from "../../text/diff";
import { oneLine } from "../../text/phrases";

const MAX_FAULTS = 5000;

/** Finds the errors in several versions of one text. Each is parsed from the tree of the one before. */
export class TreeFaults {
  private last: { text: string; tree: Tree } | undefined;

  constructor(
    readonly language: Language,
    private readonly parse: Parse,
  ) {}

  /** Undefined when the grammar hangs or crashes. */
  of(text: string): SyntaxFault[] | undefined {
    const old = this.last;
    old?.tree.edit(difference(old.text, text));
    const tree = this.parse(text, old?.tree);
    this.release();
    this.last = tree && { text, tree };
    return (
      tree && faultsIn(tree.rootNode, text).concat(this.language.editing?.extraFaults?.(text, tree.rootNode) ?? [])
    );
  }

  release(): void {
    this.last?.tree.delete();
    this.last = undefined;
  }
}

function faultsIn(root: Node, text: string): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node && faults.length < MAX_FAULTS; node = pending.pop()) {
    const { startIndex, endIndex } = node;
    const faulty = node.children.filter((child) => child.hasError || child.isMissing || child.isError);
    if (node.isMissing) faults.push({ offsetUtf16: startIndex, problem: `${node.type} is missing` });
    else if (node.isError || faulty.length === 0) {
      const start = text.slice(startIndex, Math.min(endIndex, startIndex + 100)).split("\n")[0] ?? "";
      faults.push({ offsetUtf16: startIndex, problem: `"${oneLine(start, 40)}" cannot be parsed` });
    }
    for (const child of faulty.reverse()) pending.push(child);
  }
  return faults;
}

/** One edit that spans all that differs. */
function difference(old: string, text: string): Edit {
  const [same, sameAtEnd] = sharedEnds(old, text);
  const [oldEndIndex, newEndIndex] = [old.length - sameAtEnd, text.length - sameAtEnd];
  return new Edit({
    startIndex: same,
    oldEndIndex,
    newEndIndex,
    startPosition: pointAt(old, same),
    oldEndPosition: pointAt(old, oldEndIndex),
    newEndPosition: pointAt(text, newEndIndex),
  });
}

function pointAt(text: string, offsetUtf16: number): Point {
  let [row, lineStart] = [0, 0];
  for (let end = text.indexOf("\n"); end !== -1 && end < offsetUtf16; end = text.indexOf("\n", end + 1))
    [row, lineStart] = [row + 1, end + 1];
  return { row, column: offsetUtf16 - lineStart };
}
