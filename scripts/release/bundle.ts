// The .mcpb bundles that Claude Desktop installs, and the server.json that lists them in the MCP registry.
import { type Zippable, zipSync } from "fflate";
import { description, license, repository, version } from "../../package.json";
import { SERVER_NAME } from "../../src/clients/ids";
import { ENTRY_DATE } from "./archive";
import { isWindows, programName } from "./targets";

const OWNER = new URL(repository).pathname.split("/")[1];

/** A zip file says that its modes are Unix's by this number. */
const UNIX = 3;

/** A manifest can name a system, but no C library. */
export function hasBundle(targetName: string): boolean {
  return !targetName.endsWith("-musl");
}

export function bundleName(targetName: string): string {
  return `booster-${targetName}.mcpb`;
}

export function packBundle(
  targetName: string,
  executable: Uint8Array,
  documents: Record<string, Uint8Array>,
  level: 1 | 9 = 9,
): Uint8Array {
  const program = programName("booster", targetName);
  const manifest = {
    manifest_version: "0.3",
    name: SERVER_NAME,
    display_name: "booster",
    version,
    description,
    author: { name: OWNER },
    homepage: repository,
    license,
    server: {
      type: "binary",
      entry_point: program,
      mcp_config: { command: `\${__dirname}/${program}`, args: ["serve", "--root", `\${user_config.project}`] },
    },
    user_config: {
      project: { type: "directory", title: "Project", description: "The folder to search and edit", required: true },
    },
    compatibility: { platforms: [isWindows(targetName) ? "win32" : targetName.split("-")[0]] },
  };
  const files: Zippable = {
    "manifest.json": Buffer.from(JSON.stringify(manifest, null, 2)),
    [program]: [executable, { os: UNIX, attrs: 0o100755 << 16 }],
    ...documents,
  };
  return zipSync(files, { level, mtime: ENTRY_DATE });
}

/** `sums` holds the SHA-256 sum of each bundle, by its file's name. */
export function registryEntry(sums: readonly { file: string; sum: string }[]): object {
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: `io.github.${OWNER}/booster`,
    description,
    version,
    repository: { url: repository, source: "github" },
    packages: sums.map(({ file, sum }) => ({
      registryType: "mcpb",
      identifier: `${repository}/releases/download/v${version}/${file}`,
      fileSha256: sum,
      transport: { type: "stdio" },
    })),
  };
}
