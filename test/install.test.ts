import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { repository, version } from "../package.json";
import { release } from "./support/release";
import { scratchFolder } from "./support/scratch";

const LINUX = { uname: 'case $1 in -s) echo Linux;; -m) echo "x86_64";; esac', ldd: "echo GNU libc" };
const system = (name, cpu, more) => ({ ...LINUX, ...more, uname: `[ "$1" = -s ] && echo ${name} || echo ${cpu}` });

/** A home folder on a pretended system, where each of `tools` is a line of shell. */
function machine(tools = LINUX) {
  const home = join(scratchFolder(), "café home");
  const fakes = scratchFolder();
  mkdirSync(home);
  for (const [name, body] of Object.entries(tools))
    writeFileSync(join(fakes, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const bin = join(home, ".local/bin");
  return {
    home,
    bin,
    installedTarget: (folder = bin) =>
      Bun.spawnSync([join(folder, "booster")])
        .stdout.toString()
        .trim(),
    /** Pipes a script to `sh`, as `curl | sh` does. */
    async install(script, args, env = {}) {
      const child = Bun.spawn(["sh", "-s", "--", ...args], {
        cwd: home,
        env: { PATH: fakes + delimiter + process.env.PATH, HOME: home, ...env },
        stdin: Buffer.from(script),
        stderr: "pipe",
      });
      return { code: await child.exited, stdout: await child.stdout.text(), stderr: await child.stderr.text() };
    },
  };
}

function served(folder) {
  return Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch({ url }) {
      const file = join(folder, basename(url));
      return existsSync(file) ? new Response(Bun.file(file)) : new Response("", { status: 404 });
    },
  });
}

describe.skipIf(process.platform === "win32")("install.sh", () => {
  const sound = release();
  const script = readFileSync(join(sound, "install.sh"), "utf8");
  const canDownload = Boolean(Bun.which("curl") ?? Bun.which("wget"));

  test.if(canDownload)("installs from an address, and replaces an older booster", async () => {
    await using server = served(sound);
    const { install, bin, installedTarget } = machine();
    mkdirSync(bin, { recursive: true });
    writeFileSync(join(bin, "booster"), "old");
    const done = await install(script, [], { BOOSTER_DOWNLOAD_URL: server.url.href });
    expect(done).toEqual({ code: 0, stderr: "", stdout: expect.stringContaining(`Add ${bin} to your PATH`) });
    expect([installedTarget(), readdirSync(bin)]).toEqual(["linux-x64", ["booster"]]);
  });

  test.each([
    ["linux-arm64", system("Linux", "aarch64")],
    ["linux-x64-musl", system("Linux", "x86_64", { ldd: "echo 'musl libc (x86_64)' >&2; exit 1" })],
    ["darwin-x64", system("Darwin", "x86_64", { sysctl: "exit 1" })],
    ["darwin-arm64", system("Darwin", "x86_64", { sysctl: "echo 1" })],
  ])("picks %s, from a folder, into the folder that is named", async (target, tools) => {
    const { install, home, installedTarget } = machine(tools);
    expect((await install(script, ["--url", sound, "--dir=my tools", "--version", `v${version}`])).code).toBe(0);
    expect(installedTarget(join(home, "my tools"))).toBe(target);
  });

  test.each([
    [[], "releases/latest/download"],
    [["--version", "1.2.3"], "releases/download/v1.2.3"],
  ])("with %j asks the repository for %s", async (args, path) => {
    const { install } = machine({ ...LINUX, curl: "exit 22" });
    expect((await install(script, args)).stderr).toContain(`${repository}/${path}/SHA256SUMS could not be fetched`);
  });

  const ARCHIVE = "booster-linux-x64.tar.gz";
  const spoilt = (spoil) => () => {
    const folder = release();
    spoil(folder);
    return folder;
  };
  test.if(canDownload).each([
    ["does not match its SHA-256 sum", spoilt((folder) => appendFileSync(join(folder, ARCHIVE), "x")), []],
    ["does not list", spoilt((folder) => writeFileSync(join(folder, "SHA256SUMS"), "<html>")), []],
    ["could not be fetched", spoilt((folder) => rmSync(join(folder, ARCHIVE))), []],
    ["does not run here", () => release({ "linux-x64": "#!/bin/sh\nexit 1\n" }), []],
    ["not 9.9.9", () => sound, ["--version", "9.9.9"]],
    ["no option --prefix", () => sound, ["--prefix", "x"]],
    ["--dir needs a value", () => sound, ["--dir"]],
  ])("stops with '%s', and leaves the old booster alone", async (message, folder, args) => {
    await using server = served(folder());
    const { install, bin } = machine();
    mkdirSync(bin, { recursive: true });
    writeFileSync(join(bin, "booster"), "old");
    const done = await install(script, ["--url", server.url.href, ...args]);
    expect([done.code > 0, done.stderr]).toEqual([true, expect.stringContaining(message)]);
    expect([readdirSync(bin), readFileSync(join(bin, "booster"), "utf8")]).toEqual([["booster"], "old"]);
  });

  test("says when there is no build for the machine", async () => {
    const { install } = machine(system("Linux", "riscv64"));
    expect((await install(script, ["--url", sound])).stderr).toContain("no build for the processor riscv64");
  });

  test("does nothing when its own download is cut off", async () => {
    const { install, home } = machine();
    const lines = script.trimEnd().split("\n");
    for (let kept = 1; kept < lines.length; kept++) await install(lines.slice(0, kept).join("\n"), ["--url", sound]);
    expect(readdirSync(home)).toEqual([]);
  });

  test.if(Bun.which("shellcheck") !== null)("passes shellcheck", () => {
    const done = Bun.spawnSync(["shellcheck", "--shell=sh", join(sound, "install.sh")]);
    expect([done.stdout.toString(), done.exitCode]).toEqual(["", 0]);
  });
});
