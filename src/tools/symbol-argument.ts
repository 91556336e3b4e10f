import { isAbsolute } from "node:path";
import * as z from "zod/mini";
import type { Result } from "../base/refusal";
import type { Project } from "../project/project";
import { locate } from "../workspace/place";
import { described } from "./arguments";

const MAX_SYMBOL_CHARACTERS = 1_000;

export const symbolArgument = described(
  z.string().check(
    z.refine((text) => text.trim() !== "", "is empty"),
    z.refine((text) => text.length <= MAX_SYMBOL_CHARACTERS, `is longer than ${MAX_SYMBOL_CHARACTERS} characters`),
  ),
  "total, Cart.total or cart.py:total",
);

/** A symbol that is given with an absolute path goes by its path from the root of its worktree. */
export async function fromItsRoot(
  project: Project,
  symbol: string,
): Promise<Result<{ symbol: string; root?: string }>> {
  const split = (await import("../references/targets")).splitAtFile(symbol);
  if (!split || !isAbsolute(split.file)) return { ok: true, symbol };
  const place = locate(project.root, split.file);
  return place.ok ? { ok: true, symbol: `${place.path}:${split.rest}`, root: place.root } : place;
}
