import { zipSync } from "fflate";
import { Header } from "tar";
import { isWindows, programName } from "./targets";

const TAR_BLOCK_BYTES = 512;

/** Every entry carries this date, so that the same files always make the same archive. */
export const ENTRY_DATE = new Date("2020-01-01T12:00:00Z");

/** A target's archive: one folder, with the executable and the documents that go with it. */
export function packArchive(
  targetName: string,
  executable: Uint8Array,
  documents: Record<string, Uint8Array>,
  level: 1 | 9 = 9,
): Uint8Array {
  const files = Object.entries({ [programName("booster", targetName)]: executable, ...documents });
  const entries = files.map(([name, bytes]) => [`booster-${targetName}/${name}`, bytes] as const);
  if (isWindows(targetName)) return zipSync(Object.fromEntries(entries), { level, mtime: ENTRY_DATE });
  const blocks = entries.flatMap(([path, bytes]) => tarEntry(path, bytes, bytes === executable ? 0o755 : 0o644));
  return Bun.gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK_BYTES)]), { level });
}

function tarEntry(path: string, bytes: Uint8Array, mode: number): Uint8Array[] {
  const header = Buffer.alloc(TAR_BLOCK_BYTES);
  new Header({ path, mode, size: bytes.length, type: "File", mtime: ENTRY_DATE, uid: 0, gid: 0 }).encode(header);
  const padding = (TAR_BLOCK_BYTES - (bytes.length % TAR_BLOCK_BYTES)) % TAR_BLOCK_BYTES;
  return [header, bytes, Buffer.alloc(padding)];
}
