import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_FOLDER } from "../../assets/embed";
import type { ServerSetup } from "./language-server";
import { BENCH_CACHE, fetchPackage, run } from "./packages";

export interface Judged extends ServerSetup {
  extension: string;
  /** The language as which every file is opened, for a server that would otherwise check it anew for each request. */
  opensAs?: string;
  /** Adds what the server needs to the copy that it runs on. */
  prepare?(root: string): void;
}

/** The `bin` folder of some programs from conda-forge, which are installed on first use. */
function condaPrograms(...packages: string[]): string {
  const prefix = join(BENCH_CACHE, "programs", packages.join("+").replaceAll("=", "-"));
  if (!existsSync(prefix))
    run(".", ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix", prefix, ...packages]);
  return join(prefix, "bin");
}

function addFile(root: string, path: string, text: string): void {
  if (!existsSync(join(root, path))) writeFileSync(join(root, path), text);
}

const GO_PACKAGES = ["gopls=0.20.0", "go-nocgo=1.24"];
const JDTLS = "jdtls=1.57.0";
const TSCONFIG = { compilerOptions: { strict: true, target: "esnext", module: "preserve", types: [] } };

/** For each language, the server that judges references. */
export const SERVERS: Record<string, () => Judged> = {
  typescript: () => ({
    extension: "ts",
    binFolders: [],
    command: () => [join(PROJECT_FOLDER, "node_modules/.bin/tsc"), "--lsp", "--stdio"],
    prepare: (root) => addFile(root, "tsconfig.json", JSON.stringify(TSCONFIG)),
  }),
  python: () => ({
    extension: "py",
    binFolders: [],
    command: () => ["node", join(fetchPackage("npm", "pyright", "1.1.414"), "langserver.index.js"), "--stdio"],
    isReady: (method, { message }) => method === "window/logMessage" && /^Found \d+ source/.test(String(message)),
  }),
  go: () => ({
    extension: "go",
    opensAs: "go",
    binFolders: [condaPrograms(...GO_PACKAGES)],
    environment: { GOPROXY: "off", GOTOOLCHAIN: "local", GOFLAGS: "-mod=mod", CGO_ENABLED: "0" },
    command(home) {
      run(".", [join(condaPrograms(...GO_PACKAGES), "go"), "telemetry", "off"], {
        HOME: home,
        XDG_CONFIG_HOME: join(home, ".config"),
      });
      return ["gopls"];
    },
    // Without its dependencies, which are not fetched.
    prepare(root) {
      const path = join(root, "go.mod");
      const name = (existsSync(path) && /^module .*/m.exec(readFileSync(path, "utf8"))?.[0]) || "module sample";
      writeFileSync(path, `${name}\ngo 1.24\n`);
    },
  }),
  java: () => ({
    extension: "java",
    binFolders: [condaPrograms(JDTLS)],
    environment: { CONDA_PREFIX: dirname(condaPrograms(JDTLS)) },
    command: (home) => ["jdtls", "-data", join(home, "data"), "-configuration", join(home, "configuration")],
    options: () => ({
      settings: {
        java: {
          import: { maven: { enabled: false }, gradle: { enabled: false } },
          project: { sourcePaths: ["."] },
          telemetry: { enabled: false },
        },
      },
    }),
    isReady: (method, { type }) => method === "language/status" && type === "ServiceReady",
  }),
  rust() {
    const bin = condaPrograms("rust=1.86.0", "rust-src=1.86.0");
    return {
      extension: "rs",
      binFolders: [bin],
      environment: { CARGO_NET_OFFLINE: "true" },
      command: () => ["rust-analyzer"],
      options(root) {
        const manifest = Object(Bun.TOML.parse(readFileSync(join(root, "Cargo.toml"), "utf8")));
        const cfg = [
          "test",
          "unix",
          "debug_assertions",
          ...Object.keys(manifest.features ?? {}).map((name) => `feature="${name}"`),
        ];
        const crate = {
          root_module: join(root, "src/lib.rs"),
          edition: typeof manifest.package.edition === "string" ? manifest.package.edition : "2021",
          deps: [],
          cfg,
        };
        const sysroot = dirname(bin);
        return {
          linkedProjects: [{ sysroot, sysroot_src: join(sysroot, "lib/rustlib/src/rust/library"), crates: [crate] }],
          checkOnSave: false,
        };
      },
      isReady: (method, { quiescent }) => method === "experimental/serverStatus" && quiescent === true,
    };
  },
};
