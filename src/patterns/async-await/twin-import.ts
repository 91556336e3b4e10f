import type * as t from "@babel/types";
import type { Splice } from "../../text/splice";
import type { Binding } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import { endOf, is, type Node, parentOf, startOf } from "../analysis/tree";
import { outsideName, sourceOfValue } from "../analysis/values";
import { insertAt, type RewriteSite, replaceNode, replaceRange } from "../pattern";

/** Sites that share this splice take a pass each, so each sees the imports as the one before left them. */
const ONE_A_PASS = insertAt(0, "");

/**
 * For a call of `import { readFile } from "fs"`: a name for the module's `promises`, and the splices that import it
 * and drop an import that is no longer used. Undefined if the name is taken or a comment is in the way.
 */
export function importedPromises(script: Script, callee: Node): { name: string; splices: Splice[] } | undefined {
  const binding = script.scopes.bindingOf(callee);
  const specifier = binding?.declarations[0]?.node;
  const declaration = specifier && parentOf(specifier);
  if (!binding || !is(specifier, "ImportSpecifier") || !is(declaration, "ImportDeclaration")) return undefined;
  if (script.hasComment(startOf(declaration), endOf(declaration))) return undefined;

  const module = sourceOfValue(script, callee)?.module;
  const name = `${module}Promises`;
  const isLastUse = binding.references.length === 1;
  const existing = script.scopes.lookUp(name, callee);
  if (isPromisesOf(script, existing, module)) {
    return { name, splices: isLastUse ? [ONE_A_PASS, ...removal(declaration, specifier)] : [] };
  }
  if (script.all("Identifier").some((it) => it.name === name)) return undefined;
  const added = `promises as ${name}`;
  const splice = isLastUse ? replaceNode(specifier, added) : insertAt(endOf(specifier), `, ${added}`);
  return { name, splices: [ONE_A_PASS, splice] };
}

/** An import's last use waits for a pass in which it is the only one, and can then take the import away with it. */
export function withLastUsesWaiting(script: Script, sites: readonly RewriteSite[]): RewriteSite[] {
  const rewritten = new Set<Binding>();
  return sites.filter((site) => {
    const callee = "splices" in site && is(site.node, "CallExpression") ? site.node.callee : undefined;
    const binding = script.scopes.bindingOf(callee);
    if (binding?.declarations[0]?.kind !== "import") return true;
    const waits = rewritten.has(binding) && binding.references.at(-1) === callee;
    rewritten.add(binding);
    return !waits;
  });
}

function isPromisesOf(script: Script, { declarations: [first] }: Binding, module: string | undefined): boolean {
  return !!first && outsideName(script, first.name) === `${module}:promises`;
}

function removal({ specifiers }: t.ImportDeclaration, specifier: Node): Splice[] {
  const named: Node[] = specifiers.filter((it) => is(it, "ImportSpecifier"));
  const [previous, next] = [-1, 1].map((step) => named[named.indexOf(specifier) + step]);
  if (next) return [replaceRange(startOf(specifier), startOf(next), "")];
  return previous ? [replaceRange(endOf(previous), endOf(specifier), "")] : [];
}
