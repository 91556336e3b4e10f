import { fileTypeOf } from "../languages/classify";
import { javascript } from "../languages/javascript/language";
import type { FileType } from "../languages/language";
import { tsx } from "../languages/tsx/language";
import { typescript } from "../languages/typescript/language";

/** The types of file that the patterns can rewrite. */
export const UNTYPED: readonly FileType[] = [javascript];
export const TYPED: readonly FileType[] = [typescript, tsx];

export function isScriptPath(path: string): boolean {
  return isAmong(UNTYPED, path) || isAmong(TYPED, path);
}

export function isTypeScriptPath(path: string): boolean {
  return isAmong(TYPED, path);
}

function isAmong(types: readonly FileType[], path: string): boolean {
  const type = fileTypeOf(path);
  return type !== undefined && types.includes(type);
}
