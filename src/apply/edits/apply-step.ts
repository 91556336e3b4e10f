import { contentHash, shortHash } from "../../base/hash";
import { type Refusal, type Result, refuse } from "../../base/refusal";
import { type AcceptedPlan, type EditPlan, planEdit } from "../../edit/plan";
import { declaredEncoding } from "../../text/declared-encoding";
import { changedLines } from "../../text/diff";
import { AS_DECLARED } from "../../text/encoding";
import { splitLines } from "../../text/lines";
import { applySplices } from "../../text/splice";
import { type Draft, type DraftFile, draftText, missingRefusal } from "../../workspace/writer/draft";
import { diffOfFiles } from "../diff-of-change";
import type { Edit } from "./edit";
import { type Applied, type EditRefusal, type Refused, refused } from "./report";
import type { Step } from "./steps";

/** `to` is where the result stands. Both files are as they were before this step. */
type Done = { ok: true; from: DraftFile; to: DraftFile; details: Partial<Applied> } | EditRefusal;

const GUARD_CODES = ["syntax-error", "marker-left"];

/** Carries out one step on the draft, and reports it. */
export async function applyStep(draft: Draft, step: Step, dryRun: boolean): Promise<Applied | Refused> {
  const file = draft.open(step.change.path);
  if (!file.ok) return refused(step.change.path, file);
  const done = staleBaseRefusal(file, step.edit.base) ?? (await perform(draft, file, step));
  if (!done.ok) return refused(file.place.path, done);

  const [before, after] = [done.from, draft.latest(done.to)];
  const moved = before.place.path !== after.place.path;
  const [oldHash, hash] = [before.after, after.after].map((content) => content && contentHash(content.bytes));
  return {
    success: true,
    changed: moved || hash !== oldHash,
    filepath: after.place.path,
    ...(after.place.root !== draft.root && { worktree: after.place.root }),
    confidence: 1,
    strategy: "exact_replace",
    ...(!oldHash && { created: true, strategy: "append" }),
    ...(!hash && { deleted: true }),
    ...(moved && { moved_from: before.place.path }),
    ...done.details,
    ...(dryRun ? { dry_run: true, diff: diffOfFiles(before, after) } : hash && { hash: shortHash(hash) }),
  };
}

async function perform(draft: Draft, file: DraftFile, { change, edit }: Step): Promise<Done> {
  if (change.kind === "delete") return remove(draft, file, change.lines);
  if (change.kind === "add") {
    // The text is the file's own, whatever form it resembles, so only the guards have a say.
    const checked = await plan("", change.text, file, edit);
    return !checked.ok && GUARD_CODES.includes(checked.code)
      ? checked
      : create(draft, file, change.text, change.executable);
  }
  if (edit.create) {
    // What can stand as a whole file must never be merged into one that turns out to exist.
    const whole = await plan("", change.edit, file, edit);
    if (whole.ok) return create(draft, file, asWritten(applySplices("", whole.splices), change.edit));
    if (!file.after) return whole;
  }
  const updated = await update(draft, file, change.edit, edit);
  return updated.ok && change.moveTo !== undefined ? move(draft, file, change.moveTo, updated.details) : updated;
}

function create(draft: Draft, file: DraftFile, text: string, executable = false): Done {
  if (!file.after) {
    const mode = executable ? 0o777 & ~process.umask() : undefined;
    return done(draft.setText(file, { text, encoding: AS_DECLARED }, mode), file, { encoding: declaredEncoding(text) });
  }
  const old = draftText(file);
  if (!old.ok || (old.text !== "" && old.text !== text)) return existsRefusal(file);
  return done(draft.setText(file, { text, encoding: old.encoding }), file);
}

/** A new file has no line ends to follow, so it keeps the edit's, unless that was unwrapped from a fence or a block. */
function asWritten(planned: string, editText: string): string {
  return splitLines(planned).join("\n") === splitLines(editText).join("\n") ? editText : planned;
}

function remove(draft: Draft, file: DraftFile, expectedLines: readonly string[] | undefined): Done {
  if (!file.after) return missingRefusal(file);
  const source = expectedLines && draftText(file);
  const words = (text: string) => text.replace(/\s+/g, " ").trim();
  if (expectedLines && !(source?.ok && words(source.text) === words(expectedLines.join("\n")))) {
    return refuse(
      "changed",
      `${file.place.path} does not hold the lines that the diff deletes.`,
      "Read it again first.",
    );
  }
  return done(draft.set(file, undefined), file);
}

async function update(draft: Draft, file: DraftFile, editText: string, edit: Edit): Promise<Done> {
  const source = draftText(file);
  if (!source.ok) return source;
  const planned = await plan(source.text, editText, file, edit);
  if (!planned.ok) return planned;
  const text = applySplices(source.text, planned.splices);
  const output = edit.outputPath === undefined ? { ok: true as const, ...file } : draft.open(edit.outputPath);
  if (!output.ok) return output;
  const set = draft.setText(output, { text, encoding: source.encoding });
  return done(set, output, { ...details(planned, source.text, text), encoding: source.legacyEncoding });
}

function move(draft: Draft, from: DraftFile, path: string, details: Partial<Applied>): Done {
  const [source, to] = [draft.latest(from), draft.open(path)];
  if (!to.ok) return to;
  if (to.place.absolutePath === from.place.absolutePath) return { ok: true, from, to: from, details };
  if (to.after) return existsRefusal(to);
  const removed = draft.set(source, undefined);
  const placed = removed.ok ? draft.set(to, source.after) : removed;
  return placed.ok ? { ok: true, from, to, details } : placed;
}

function plan(source: string, text: string, { place }: DraftFile, edit: Edit): Promise<EditPlan> {
  const { language, instructions, all, allow_syntax_errors: allowSyntaxErrors, minConfidence } = edit;
  return planEdit({
    source,
    edit: text,
    path: place.path,
    language,
    instructions,
    all,
    allowSyntaxErrors,
    minConfidence,
  });
}

function details(
  { confidence, strategy, omitted, diff, warnings }: AcceptedPlan,
  before: string,
  after: string,
): Partial<Applied> {
  return {
    confidence,
    strategy,
    lines: changedLines(before, after),
    ...(omitted.length > 0 && { removed_lines: omitted }),
    diff,
    ...(warnings.length > 0 && { warnings }),
  };
}

function done(set: Result<object>, file: DraftFile, details: Partial<Applied> = {}): Done {
  return set.ok ? { ok: true, from: file, to: file, details } : set;
}

/** Held against the file on disk, so that every edit of a batch can carry the hash that its sender read. */
function staleBaseRefusal({ place, before }: DraftFile, base: string | undefined): Refusal | undefined {
  const hash = before && shortHash(contentHash(before.bytes));
  if (!base || shortHash(base.trim().toLowerCase()) === hash) return undefined;
  return refuse("stale-base", `${place.path} no longer has the hash given as its base.`, "Read it again first.");
}

function existsRefusal({ place }: DraftFile): Refusal {
  return refuse("exists", `${place.path} already exists.`, "Edit it as an existing file, or choose another name.");
}
