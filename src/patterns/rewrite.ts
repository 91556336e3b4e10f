import { type Result, refuse } from "../base/refusal";
import { describeSize } from "../text/phrases";
import { applySplices, type Splice } from "../text/splice";
import { addTypes } from "./add-types/add-types";
import { parseScript, type Script, TOO_DEEP } from "./analysis/script";
import { arrowFunctions } from "./arrow-functions/arrow-functions";
import { asyncAwait } from "./async-await/async-await";
import { isTypeScriptPath } from "./dialects";
import type { PatternName } from "./names";
import type { Pattern, RewriteSite, Surroundings } from "./pattern";
import { varToConst } from "./var-to-const/var-to-const";

const PATTERNS: Record<PatternName, Pattern> = {
  "var-to-const": varToConst,
  "arrow-functions": arrowFunctions,
  "async-await": asyncAwait,
  "add-types": addTypes,
};

const MAX_PATTERN_CHARACTERS = 2 * 2 ** 20;

/** Sites inside one another take a pass each. */
const MAX_PASSES = 50;

/** Each pass reads the whole text again, so a large file gets fewer. */
const MAX_CHARACTERS_READ = 6 * MAX_PATTERN_CHARACTERS;

export interface Skipped {
  /** In the rewritten text. */
  line: number;
  reason: string;
}

export interface Rewritten {
  text: string;
  /** How many sites were rewritten. */
  changed: number;
  skipped: Skipped[];
}

/** Applies a pattern until it finds nothing more to do. Every pass's result has to parse and to keep every comment. */
export function rewrite(name: PatternName, path: string, text: string, inImportCycle = () => false): Result<Rewritten> {
  if (text.length > MAX_PATTERN_CHARACTERS) {
    return refuse("too-large", `It is over the limit of ${describeSize(MAX_PATTERN_CHARACTERS)}.`, "Split it first.");
  }
  const fromJavaScript = name === "add-types" && !isTypeScriptPath(path);
  const parsed = parseScript(fromJavaScript ? `${path}.tsx` : path, text);
  if (!parsed.ok) return parsed;
  try {
    return applyUntilDone(PATTERNS[name], parsed.script, { inImportCycle, fromJavaScript });
  } catch (error) {
    // Thousands of functions that each call the next overflow the stack, however flat the text is.
    if (error instanceof RangeError) return TOO_DEEP;
    throw error;
  }
}

function applyUntilDone(pattern: Pattern, original: Script, surroundings: Surroundings): Result<Rewritten> {
  let script = original;
  let changed = 0;
  const passes = Math.min(MAX_PASSES, Math.floor(MAX_CHARACTERS_READ / original.text.length));
  for (let pass = 0; pass < passes; pass++) {
    const sites = pattern(script, surroundings);
    const ready = withoutOverlaps(sites, script.text.length);
    if (ready.length === 0) return { ok: true, text: script.text, changed, skipped: skippedIn(script, sites) };
    const next = parseScript(script.path, applySplices(script.text, ready.flat().sort(byPlace)));
    if (!next.ok || next.script.comments.length !== script.comments.length) {
      const fault = next.ok ? "A comment would be lost." : next.reason;
      return refuse("unsound", `The rewritten text failed its check. ${fault}`, "Edit it by hand.");
    }
    script = next.script;
    changed += ready.length;
  }
  return refuse("too-deep", `Its sites nest deeper than ${passes} levels, the limit for its size.`, "Edit it by hand.");
}

/** The splices of each site that touches nothing that an earlier one does. The others wait for the next pass. */
function withoutOverlaps(sites: readonly RewriteSite[], lengthUtf16: number): Splice[][] {
  const taken = new Uint8Array(lengthUtf16 + 1);
  const ready: Splice[][] = [];
  for (const site of sites) {
    if (!("splices" in site)) continue;
    const spans = site.splices.map((it) => taken.subarray(it.startUtf16, Math.max(it.endUtf16, it.startUtf16 + 1)));
    if (spans.some((span) => span.includes(1))) continue;
    for (const span of spans) span.fill(1);
    ready.push(site.splices);
  }
  return ready;
}

/** An insertion goes before a replacement that starts at the same place. */
function byPlace(a: Splice, b: Splice): number {
  return a.startUtf16 - b.startUtf16 || a.endUtf16 - b.endUtf16;
}

function skippedIn(script: Script, sites: readonly RewriteSite[]): Skipped[] {
  return sites
    .flatMap((site) => ("reason" in site ? { line: script.lineOf(site.node), reason: site.reason } : []))
    .sort((a, b) => a.line - b.line);
}
