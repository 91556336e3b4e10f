export interface Target {
  /** As install.sh, the formula and `bun build --target` spell it. */
  name: string;
  /** The npm package that holds Bun for this target. */
  runtime: string;
}

export const TARGETS: readonly Target[] = [
  { name: "linux-x64", runtime: "@oven/bun-linux-x64" },
  { name: "linux-arm64", runtime: "@oven/bun-linux-aarch64" },
  { name: "linux-x64-musl", runtime: "@oven/bun-linux-x64-musl" },
  { name: "linux-arm64-musl", runtime: "@oven/bun-linux-aarch64-musl" },
  { name: "darwin-x64", runtime: "@oven/bun-darwin-x64" },
  { name: "darwin-arm64", runtime: "@oven/bun-darwin-aarch64" },
  { name: "windows-x64", runtime: "@oven/bun-windows-x64" },
];

export function isWindows(targetName: string): boolean {
  return targetName.startsWith("windows");
}

export function programName(program: string, targetName: string): string {
  return isWindows(targetName) ? `${program}.exe` : program;
}

/** It holds no version, so that one address always leads to the latest release. */
export function archiveName(targetName: string): string {
  return `booster-${targetName}.${isWindows(targetName) ? "zip" : "tar.gz"}`;
}
