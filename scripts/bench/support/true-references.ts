import { readFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { lineStarts } from "../../../src/text/lines";
import { BENCH_CACHE, fetchPackage } from "./packages";
import { compiler, isKind, languageService } from "./typescript";

/** Where a definition's name stands. */
export type NamePlace = [path: string, line: number, column: number];

/** For each name, the `path:line` of every use. */
export type Oracle = (root: string, places: readonly NamePlace[]) => string[][];

export const jediReferences: Oracle = (root, places) => {
  const libraries = [fetchPackage("conda-forge", "jedi", "0.19.2"), fetchPackage("conda-forge", "parso", "0.8.4")];
  const PYTHONPATH = libraries.map((folder) => join(folder, "site-packages")).join(delimiter);
  const done = Bun.spawnSync(["python3", "-B", join(import.meta.dir, "jedi-references.py"), root], {
    stdin: Buffer.from(JSON.stringify(places)),
    env: { ...process.env, PYTHONPATH, XDG_CACHE_HOME: join(BENCH_CACHE, "jedi") },
  });
  if (!done.success) throw new Error(`jedi failed:\n${done.stderr}`);
  return JSON.parse(done.stdout.toString());
};

const IN_DOC_COMMENT = 1 << 24;
const NAMING_USES = [
  "PropertyAccessExpression",
  "ShorthandPropertyAssignment",
  "BindingElement",
  "ImportSpecifier",
  "ImportClause",
  "ExportSpecifier",
];

/** The compiler also lists declarations and links in comments, which are no uses. */
export const compilerReferences: Oracle = (root, places) => {
  const service = languageService([...new Bun.Glob("**/*.ts").scanSync({ cwd: root, absolute: true })]);
  return places.map(([path, line, column]) => {
    const position = (lineStarts(readFileSync(join(root, path), "utf8"))[line - 1] ?? 0) + column;
    const uses = (service.getReferencesAtPosition(join(root, path), position) ?? []).flatMap(
      ({ fileName, textSpan }) => {
        const file = service.getProgram().getSourceFile(fileName);
        const node = compiler.getTouchingPropertyName(file, textSpan.start);
        const declares = node.parent.name === node && !isKind(node.parent, ...NAMING_USES);
        if (declares || node.flags & IN_DOC_COMMENT || !fileName.startsWith(root)) return [];
        return `${relative(root, fileName)}:${file.getLineAndCharacterOfPosition(textSpan.start).line + 1}`;
      },
    );
    return [...new Set(uses)];
  });
};
