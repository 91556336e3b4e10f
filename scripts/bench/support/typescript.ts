import { join } from "node:path";
import { fetchPackage } from "./packages";

/** The little of the TypeScript compiler's API that the benchmarks use. */
export interface CompilerNode {
  kind: number;
  parent: CompilerNode;
  name?: CompilerNode;
  initializer?: CompilerNode;
  text?: string;
  getStart(): number;
  getText(): string;
  forEachChild(visit: (child: CompilerNode) => void): void;
}

export interface CompilerFile extends CompilerNode {
  getLineAndCharacterOfPosition(position: number): { line: number };
}

interface Compiler {
  SyntaxKind: Record<string, number | undefined>;
  createSourceFile(path: string, text: string, target: number, setParents: boolean): CompilerFile;
}

const LATEST_TARGET = 99;

/** TypeScript 7, which builds the project, has no JavaScript API. */
export const compiler: Compiler = require(join(fetchPackage("npm", "typescript", "5.9.3"), "lib/typescript.js"));

export function parseWithCompiler(path: string, text: string): CompilerFile {
  return compiler.createSourceFile(path, text, LATEST_TARGET, true);
}

export function isKind(node: CompilerNode | undefined, ...kinds: string[]): boolean {
  return kinds.some((kind) => node?.kind === compiler.SyntaxKind[kind]);
}
