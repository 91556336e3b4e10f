import { basename, join } from "node:path";
import { remembered } from "../base/remembered";
import { classify } from "../languages/classify";
import type { ProjectFiles } from "../languages/modules";
import { inspect } from "../workspace/files/stamp";
import { openSource } from "../workspace/source-file";
import { moduleFinders } from "./project-files";

/** Tells whether the imports of a file lead back to it. */
export type CycleTest = (path: string) => boolean;

/** Needs no index: files are read as they are asked about. */
export async function importCycles(root: string): Promise<CycleTest> {
  const files = filesOnDisk(root);
  const finderOf = await moduleFinders(files);
  const imports = new Map<string, string[]>();
  const importsOf = (path: string) =>
    remembered(imports, path, () => {
      const { code } = classify(path, files.read(path) ?? "");
      const finder = code && finderOf(code.language);
      return (finder?.loadedBy(code?.text ?? "") ?? []).flatMap((written) => {
        const module = finder?.find(path, written);
        return typeof module === "object" ? module.files : [];
      });
    });
  const verdicts = new Map<string, boolean>();
  return (start) =>
    remembered(verdicts, start, () => {
      const reached = new Set(importsOf(start));
      for (const path of reached) for (const next of importsOf(path)) reached.add(next);
      return reached.has(start);
    });
}

function filesOnDisk(root: string): ProjectFiles {
  return {
    rootName: basename(root),
    has: (path) => !path.startsWith("../") && inspect(join(root, path))?.isFile() === true,
    read(path) {
      const source = openSource(root, path);
      return source.ok ? source.text : undefined;
    },
    filesNamed: () => [],
    foldersNamed: () => [],
  };
}
