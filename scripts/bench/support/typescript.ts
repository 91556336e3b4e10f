import { join } from "node:path";
import { fetchPackage } from "./packages";

/** The little of the TypeScript compiler's API that the benchmarks use. */
export interface CompilerNode {
  kind: number;
  parent: CompilerNode;
  flags: number;
  name?: CompilerNode;
  initializer?: CompilerNode;
  text?: string;
  getStart(): number;
  getText(): string;
  forEachChild(visit: (child: CompilerNode) => void): void;
}

interface CompilerFile extends CompilerNode {
  getLineAndCharacterOfPosition(position: number): { line: number };
}

interface LanguageService {
  getProgram(): { getSourceFile(path: string): CompilerFile };
  getReferencesAtPosition(
    path: string,
    position: number,
  ): { fileName: string; textSpan: { start: number } }[] | undefined;
}

interface Compiler {
  sys: { fileExists(path: string): boolean; readFile(path: string): string | undefined };
  ScriptSnapshot: { fromString(text: string): unknown };
  getDefaultLibFilePath(options: object): string;
  createLanguageService(host: object): LanguageService;
  getTouchingPropertyName(file: CompilerFile, position: number): CompilerNode;
  SyntaxKind: Record<string, number | undefined>;
  createSourceFile(path: string, text: string, target: number, setParents: boolean): CompilerFile;
}

const LATEST_TARGET = 99;

/** TypeScript 7, which builds the project, has no JavaScript API. */
export const compiler: Compiler = require(join(fetchPackage("npm", "typescript", "5.9.3"), "lib/typescript.js"));

export function parseWithCompiler(path: string, text: string): CompilerFile {
  return compiler.createSourceFile(path, text, LATEST_TARGET, true);
}

export function languageService(paths: readonly string[]): LanguageService {
  const settings = { target: LATEST_TARGET, module: 200, moduleResolution: 100, strict: true };
  return compiler.createLanguageService({
    ...compiler.sys,
    useCaseSensitiveFileNames: () => true,
    getScriptFileNames: () => paths,
    getScriptVersion: () => "1",
    getScriptSnapshot: (path: string) => compiler.ScriptSnapshot.fromString(compiler.sys.readFile(path) ?? ""),
    getCompilationSettings: () => settings,
    getDefaultLibFileName: compiler.getDefaultLibFilePath,
  });
}

export function isKind(node: CompilerNode | undefined, ...kinds: string[]): boolean {
  return kinds.some((kind) => node?.kind === compiler.SyntaxKind[kind]);
}
