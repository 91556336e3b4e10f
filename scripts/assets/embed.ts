import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const PROJECT_FOLDER = join(import.meta.dir, "../..");
export const BUILD_FOLDER = join(PROJECT_FOLDER, ".build");

export interface Asset {
  name: string;
  bytes: Uint8Array;
  /** Off for what start-up must read without delay. */
  compress: boolean;
}

const ZSTD_LEVEL = 12;

/** Stores the assets under `.build`, with the `#assets` module that makes the compiler embed them. */
export function embedAssets(assets: readonly Asset[]): void {
  mkdirSync(join(BUILD_FOLDER, "assets"), { recursive: true });
  const imports = assets.map((asset, number) => `import a${number} from "./${store(asset)}" with { type: "file" };`);
  const entries = assets.map((asset, number) => `${JSON.stringify(asset.name)}: a${number}`);
  writeFileSync(join(BUILD_FOLDER, "assets.js"), `${imports.join("\n")}\nexport default { ${entries.join(", ")} };\n`);
}

function store({ bytes, compress }: Asset): string {
  const file = `assets/${Bun.hash.xxHash3(bytes).toString(16)}.${compress ? "zst" : "bin"}`;
  const path = join(BUILD_FOLDER, file);
  if (!existsSync(path)) writeFileSync(path, compress ? Bun.zstdCompressSync(bytes, { level: ZSTD_LEVEL }) : bytes);
  return file;
}
