import type { Node } from "web-tree-sitter";
import { editing, HEREDOC, type SyntaxFault } from "../editing";

export const RUBY_EDITING = editing({
  definitions: [/^(?:private |protected )?(?:def|class|module) ([\w.:]+[?!=]?)/, /^([\w.]+ ["'].*["']) do$/],
  imports: [/^require(?:_relative)? ["']([^"']+)/],
  decorator: undefined,
  exit: /^(?:return|raise|next|break)\b(?!.* (?:if|unless) )/,
  outdented: /^(?:rescue|ensure)\b/,
  blockWords: {
    opens: /(?:^|= |^private )(?:def|class|module|if|unless|while|until|for|case|begin)\b|\bdo(?: ?\|[^|]*\|)?$/,
    closes: /^end\b|[; ]end$/,
  },
  longStrings: [HEREDOC],
  trustedGrammar: true,
  extraFaults: strayEnds,
  boilerplate: /^# (?:frozen_string_literal|(?:en)?coding:)|^module [\w:]+$/,
});

/** The grammar takes an `end` that closes nothing for a name. */
function strayEnds(_text: string, root: Node): SyntaxFault[] {
  const isStray = (name: Node) =>
    name.endIndex - name.startIndex === "end".length &&
    name.text === "end" &&
    /^(?:program|body_statement|then|else|do|begin)$/.test(name.parent?.type ?? "");
  return root
    .descendantsOfType("identifier")
    .filter(isStray)
    .map(({ startIndex }) => ({ offsetUtf16: startIndex, problem: "an end closes nothing" }));
}
