import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import manifest, { repository, version } from "../package.json";
import { MODEL } from "../scripts/assets/model";
import { releaseDocuments } from "../scripts/release/documents";
import { LANGUAGES } from "../src/languages/registry";
import { executable } from "./support/executable";
import { project } from "./support/project";
import { release } from "./support/release";
import { scratchFolder } from "./support/scratch";

const documents = await releaseDocuments();
const notices = String(documents["THIRD-PARTY-NOTICES.txt"]);

test("the notices hold the licence of every dependency, and name the model", () => {
  expect(notices).toContain(MODEL.name);
  const source = [...new Bun.Glob("**/*.ts").scanSync({ cwd: join(import.meta.dir, "../src"), absolute: true })]
    .filter((file) => !/(\.test|fixture)\.ts$/.test(file))
    .flatMap((file) => new Bun.Transpiler({ loader: "ts" }).scanImports(readFileSync(file)))
    .map(({ path }) => `${path}/`);
  const embedded = Object.entries(manifest.devDependencies).filter(([name]) =>
    source.some((path) => path.startsWith(`${name}/`)),
  );
  expect(embedded.length).toBeGreaterThan(5);
  for (const [name, version] of embedded) {
    expect(notices).toContain(`\n| \`${name}\` `);
    expect(notices).toContain(`\n${name} ${version} (`);
  }
});

// npm unpacks dependencies while scripts/prepare.mjs builds, and from a git URL they would land in the temporary clone.
test("every package is a development dependency, since the executable embeds what it needs", () => {
  expect(manifest.dependencies).toBeUndefined();
});

test("the notices credit the makers of every grammar, also when it comes in another's collection", () => {
  const uncredited = LANGUAGES.map(({ grammar }) => grammar).filter((grammar) => {
    const [, from, name] = /^((?:@[^/]+\/)?[^/]+)\/.*?([^/]+)\.wasm$/.exec(grammar);
    return !notices.includes(/wasms?$/.test(from) ? `\`${name}\`` : `\n${from} `);
  });
  expect(uncredited).toEqual([]);
});

test("the same files make the same release, and its formula names each archive by its sum", () => {
  const [first, second] = [release(), release()];
  const sums = readFileSync(join(first, "SHA256SUMS"), "utf8");
  expect(readFileSync(join(second, "SHA256SUMS"), "utf8")).toBe(sums);
  const downloads = [...readFileSync(join(first, "booster.rb"), "utf8").matchAll(/url "(.+)\/(.+)"\s+sha256 "(.+)"/g)];
  expect(downloads).toHaveLength(4);
  for (const [, address, archive, sum] of downloads) {
    expect(address).toBe(`${repository}/releases/download/v${version}`);
    expect(sums).toContain(`${sum}  ${archive}\n`);
  }
});

test("the Windows archive holds booster.exe, the licences and the manual", () => {
  const files = Object.keys(unzipSync(readFileSync(join(release({}, documents), "booster-windows-x64.zip"))));
  const expected = ["booster.exe", "LICENSE", "THIRD-PARTY-NOTICES.txt", "docs/install.md"];
  expect(files).toEqual(expect.arrayContaining(expected.map((name) => `booster-windows-x64/${name}`)));
});

test("server.json names each bundle by its sum, and a bundle's manifest names a program that it holds", () => {
  const folder = release({}, documents);
  const { packages, description } = JSON.parse(readFileSync(join(folder, "server.json"), "utf8"));
  expect([packages.length, description.length <= 100]).toEqual([5, true]);
  for (const { identifier, fileSha256 } of packages) {
    const bundle = readFileSync(join(folder, identifier.replace(`${repository}/releases/download/v${version}/`, "")));
    expect(Bun.SHA256.hash(bundle, "hex")).toBe(fileSha256);
    const files = unzipSync(bundle);
    const { server } = JSON.parse(Buffer.from(files["manifest.json"]));
    expect(Object.keys(files)).toEqual(expect.arrayContaining([server.entry_point, "THIRD-PARTY-NOTICES.txt"]));
  }
});

test("the plugin bears this version, and starts the server in the project", async () => {
  const json = (path) => Bun.file(join(import.meta.dir, "..", path)).json();
  const [{ source }] = (await json(".claude-plugin/marketplace.json")).plugins;
  for (const manifest of [".claude-plugin/plugin.json", "gemini-extension.json"]) {
    expect((await json(join(source, manifest))).version).toBe(version);
  }
  // Without a `cwd`, Copilot CLI starts it in the plugin's own folder.
  expect((await json(join(source, ".mcp.json"))).mcpServers["agent-booster"]).toMatchObject({
    args: ["serve"],
    cwd: "",
  });
});

describe.skipIf(process.platform === "win32")("an archive of the real executable", () => {
  const isMusl = Bun.which("ldd") && /musl/.test(String(Bun.spawnSync(["ldd", "--version"]).stderr));
  const target = `${process.platform}-${process.arch}${isMusl ? "-musl" : ""}`;
  let folder = "";
  function realRelease() {
    folder ||= release({ [target]: readFileSync(executable()) }, documents);
    return folder;
  }

  test("installs, and searches a project with nothing else on the PATH", () => {
    const repo = project({ "auth.py": "def verify_token(token):\n    return token.valid\n" });
    const installer = ["sh", join(realRelease(), "install.sh"), "--url", realRelease(), "--version", version];
    expect(Bun.spawnSync(installer, { env: repo.env }).stdout.toString()).toContain(`Installed booster ${version}`);
    const bin = join(repo.home, ".local/bin");
    const found = Bun.spawnSync(["booster", "search", "verify token"], {
      cwd: repo.root,
      env: { ...repo.env, PATH: bin },
    });
    expect(found.stdout.toString()).toStartWith("auth.py:1");
  });

  const hasRuby = Bun.which("ruby") && Bun.spawnSync(["ruby", "-e", "exit RUBY_VERSION.to_i >= 3"]).success;
  test.if(Boolean(hasRuby && !isMusl))("passes the formula's install and test steps", () => {
    const system = [
      process.platform === "darwin" ? "on_macos" : "on_linux",
      process.arch === "x64" ? "on_intel" : "on_arm",
    ];
    const brew = ["ruby", join(import.meta.dir, "support/brew.rb"), realRelease(), scratchFolder(), ...system];
    const done = Bun.spawnSync(brew, { env: project().env });
    expect(`${done.stderr}${done.stdout}`).toBe("passed\n");
  });
});
