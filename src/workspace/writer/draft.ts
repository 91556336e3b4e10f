import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { MAX_BATCH_BYTES, MAX_FILE_BYTES } from "../../base/limits";
import { type Refusal, type Result, refuse } from "../../base/refusal";
import { type Decoded, decode } from "../../text/encoding";
import { describeSize } from "../../text/phrases";
import type { Place } from "../place";
import { secretRefusal } from "../secrets";
import { binaryRefusal } from "../source-file";
import { type Change, currentContent, type FileContent, sameBytes } from "./change";
import { clientSettingsRefusal, locateForWriting, readOnlyRefusal } from "./guard";

/** A file in a draft: `before` is what the disk holds, and `after` what the draft has made of it so far. */
export interface DraftFile extends Change {
  given: string;
}

/** Changes held in memory, each seeing those before it. Nothing here writes. */
export class Draft {
  private readonly changed = new Map<string, Change>();
  private sizeBytes = 0;

  constructor(
    readonly root: string,
    private readonly clientSettings: readonly string[],
  ) {}

  get changes(): Change[] {
    return [...this.changed.values()].filter(({ before, after }) => !sameBytes(before, after));
  }

  /** The file need not exist. */
  open(given: string): Result<DraftFile> {
    const place = locateForWriting(this.root, given);
    if (!place.ok) return place;
    const forbidden = clientSettingsRefusal(place, given, this.clientSettings);
    if (forbidden) return forbidden;
    const known = this.changed.get(place.absolutePath);
    if (known) return { ok: true, given, ...known };
    const current = currentContent(place);
    if (!current.ok) return current;
    const { content } = current;
    const secret = content && secretRefusal(place, decode(content.bytes)?.text ?? "");
    return secret ?? { ok: true, given, place, before: content, after: content };
  }

  /** An opened file as the draft has it by now. */
  latest(file: DraftFile): DraftFile {
    return { ...file, ...this.changed.get(file.place.absolutePath) };
  }

  abandon(): void {
    this.changed.clear();
    this.sizeBytes = 0;
  }

  setText(file: DraftFile, { text, encoding }: Decoded, mode = file.after?.mode): Result<object> {
    const encoded = encoding.encode(text);
    if (!encoded.ok) return { ...encoded, reason: `${file.place.path}: ${encoded.reason}` };
    return this.set(file, { bytes: encoded.bytes, mode });
  }

  /** With no content, removes the file. */
  set(file: DraftFile, after: FileContent | undefined): Result<object> {
    if (sameBytes(file.after, after)) return { ok: true };
    const { place, before } = file;
    const known = this.changed.get(place.absolutePath);
    const sizeBytes = this.sizeBytes + sizeOf(after) + (known ? -sizeOf(known.after) : sizeOf(before));
    const refusal = this.pathRefusal(file, after) ?? sizeRefusal(file, after, sizeBytes) ?? readOnlyRefusal(place);
    if (refusal) return refusal;
    this.changed.set(place.absolutePath, { place, before, after });
    this.sizeBytes = sizeBytes;
    return { ok: true };
  }

  private pathRefusal({ given, place, before }: DraftFile, after: FileContent | undefined): Refusal | undefined {
    if (!after && lstatSync(resolve(this.root, given), { throwIfNoEntry: false })?.isSymbolicLink()) {
      return refuse("link", `${given} is a symbolic link.`, "Remove or move the link with your shell.");
    }
    if (/[\\/]$/.test(given)) return refuse("folder", `${given} names a folder.`, "Name a file inside it.");
    const [first] = this.changed.values();
    if (first && first.place.root !== place.root) {
      return refuse("two-worktrees", `${given} is in another worktree than the rest.`, "Send a batch for each.");
    }
    return after && !before ? this.nestingRefusal(place) : undefined;
  }

  /** The disk cannot yet tell that one new file stands where another needs a folder. */
  private nestingRefusal({ path }: Place): Refusal | undefined {
    const made = [...this.changed.values()].flatMap(({ place, after }) => (after ? place.path : []));
    const other = made.find((it) => it.startsWith(`${path}/`) || path.startsWith(`${it}/`));
    if (other === undefined) return undefined;
    return refuse("bad-path", `${path} and ${other} cannot both be files.`, "Choose another name for one of them.");
  }
}

/** The file's text as the draft has it. */
export function draftText(file: DraftFile): Result<Decoded> {
  if (!file.after) return missingRefusal(file);
  const decoded = decode(file.after.bytes);
  return decoded ? { ok: true, ...decoded } : binaryRefusal(file.place.path);
}

export function missingRefusal({ place }: DraftFile): Refusal {
  return refuse("missing", `${place.path} does not exist.`, "Check the path; a new file needs `create`.");
}

function sizeOf(content: FileContent | undefined): number {
  return content?.bytes.length ?? 0;
}

function sizeRefusal({ place }: DraftFile, after: FileContent | undefined, totalBytes: number): Refusal | undefined {
  if (sizeOf(after) > MAX_FILE_BYTES) {
    return refuse("too-large", `${place.path} would grow past ${describeSize(MAX_FILE_BYTES)}.`, "Split the file.");
  }
  if (totalBytes <= MAX_BATCH_BYTES) return undefined;
  const reason = `The files, before and after, come to more than ${describeSize(MAX_BATCH_BYTES)}.`;
  return refuse("too-large", reason, "Change fewer files at once.");
}
