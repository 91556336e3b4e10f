import { dirname, join } from "node:path";
import { inspect } from "../../workspace/files/stamp";
import { openSource } from "../../workspace/source-file";

const RELATIVE_IMPORT = /\b(?:from|import|require\s*\()\s*["'](\.\.?(?:\/[^"'\n]*)?)["']/g;
const TYPE_IMPORT = /\b(?:import|export)\s+type\s+(?:\{[^{}]*\}|\w+)\s*from\b/g;
const EXTENSIONS = [".js", ".ts", ".tsx", ".jsx", ".mjs", ".cjs"];

/** Which files import which, by relative paths. Files are read as they are asked about. */
export class ImportGraph {
  private readonly imports = new Map<string, string[]>();
  private readonly verdicts = new Map<string, boolean>();

  constructor(private readonly root: string) {}

  /** Whether the imports of a file lead back to it. */
  isInCycle(absolutePath: string): boolean {
    const verdict = this.verdicts.get(absolutePath) ?? this.reachedFrom(absolutePath).has(absolutePath);
    this.verdicts.set(absolutePath, verdict);
    return verdict;
  }

  private reachedFrom(absolutePath: string): Set<string> {
    const reached = new Set(this.importsOf(absolutePath));
    for (const path of reached) for (const next of this.importsOf(path)) reached.add(next);
    return reached;
  }

  private importsOf(absolutePath: string): string[] {
    const known = this.imports.get(absolutePath);
    if (known) return known;
    const source = openSource(this.root, absolutePath);
    const matches = source.ok ? [...source.text.replace(TYPE_IMPORT, "").matchAll(RELATIVE_IMPORT)] : [];
    const paths = matches.flatMap(([, specifier = ""]) => filesMeantBy(join(dirname(absolutePath), specifier)));
    this.imports.set(absolutePath, paths);
    return paths;
  }
}

/** An import may leave out the extension or `index`, and TypeScript's may say `.js` for a `.ts` file. */
function filesMeantBy(path: string): string[] {
  const typed = path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2");
  const completed = EXTENSIONS.flatMap((extension) => [path + extension, join(path, `index${extension}`)]);
  return [path, typed, `${typed}x`, ...completed].filter((candidate) => inspect(candidate)?.isFile());
}
