import { byDeadline } from "../../index/deadline";
import type { Project } from "../../project/project";
import { alteredBy } from "../../references/altered";
import { decode } from "../../text/encoding";
import type { Change, FileContent } from "../../workspace/writer/change";
import type { EditReport } from "./report";

/** Enough to refresh an index or to build a small one. No edit waits for more. */
const INDEX_PATIENCE_MS = 2_000;
const MAX_WARNINGS = 10;

/** Adds what a batch leaves behind to the last result for each file. The edit stands, whatever becomes of this check. */
export async function warnOfUses(
  project: Project,
  changes: readonly Change[],
  results: readonly EditReport[],
): Promise<void> {
  const textOf = (content: FileContent | undefined) => (content && decode(content.bytes)?.text) ?? "";
  const edited = changes.map(({ place: { path }, before, after }) => ({
    path,
    before: textOf(before),
    after: textOf(after),
  }));
  const altered = (await Promise.all(edited.map(alteredBy))).filter(({ names }) => names.length > 0);
  const [first] = altered;
  if (!first) return;
  const check = async () => {
    const [{ leftBehind }, index] = await Promise.all([
      import("../../references/left-behind"),
      project.index(changes[0]?.place.root),
    ]);
    const isReady = await byDeadline(index.refresh(), performance.now() + INDEX_PATIENCE_MS);
    return isReady && (await index.read((snapshot) => leftBehind(snapshot, edited, altered))).value;
  };
  const found = (await check().catch(() => undefined)) ?? [
    { path: first.path, warning: "Uses in other files were not checked: the index is not ready." },
  ];
  for (const { path, warning } of found.slice(0, MAX_WARNINGS)) {
    const result =
      results.findLast((it) => it.success && (it.filepath === path || it.moved_from === path)) ?? results.at(-1);
    if (result?.success) result.warnings = [...(result.warnings ?? []), warning];
  }
}
