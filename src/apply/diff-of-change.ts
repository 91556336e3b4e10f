import { unifiedDiff } from "../text/diff";
import { decode } from "../text/encoding";
import type { Change } from "../workspace/writer/change";

type Moment = Omit<Change, "before">;

export function diffOfChange({ place, before, after }: Change): string {
  return diffOfFiles({ place, after: before }, { place, after });
}

/** The diff between two moments of a draft's file, which may have moved between them. */
export function diffOfFiles(from: Moment, to: Moment): string {
  const side = ({ place, after }: Moment) => {
    const decoded = after && decode(after.bytes);
    const mark = decoded?.encoding.name === "utf8-bom" ? "\ufeff" : "";
    return after && { path: place.path, text: decoded ? mark + decoded.text : "(binary)\n" };
  };
  return unifiedDiff(side(from), side(to));
}

/** The diff in the file's own bytes, which is what `git apply` compares. It takes a file with a NUL for binary. */
export function patchOfChange(change: Change): Uint8Array {
  const { place, before, after } = change;
  if (before?.bytes.includes(0) || after?.bytes.includes(0)) return Buffer.from(diffOfChange(change));
  const [from, to] = [before, after].map(
    (content) =>
      content && {
        path: Buffer.from(place.path).toString("latin1"),
        text: Buffer.from(content.bytes).toString("latin1"),
      },
  );
  return Buffer.from(unifiedDiff(from, to), "latin1");
}
