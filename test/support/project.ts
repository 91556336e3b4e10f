import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { executable } from "./executable";
import { scratchFolder } from "./scratch";

/** A scratch git repository with a home folder of its own, and ways to run the executable in it. */
export function project(files = {}, { git = true, name = "project" } = {}) {
  const outside = scratchFolder();
  const root = join(outside, name);
  const home = join(outside, "home");
  mkdirSync(root);
  mkdirSync(home);
  const env = {
    PATH: process.env.PATH,
    SYSTEMROOT: process.env.SYSTEMROOT ?? "",
    HOME: home,
    USERPROFILE: home,
    BOOSTER_HOME: join(outside, "state"),
    GIT_CONFIG_NOSYSTEM: "1",
  };

  const self = {
    root,
    home,
    outside,
    env,
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), "utf8"),

    write(files) {
      for (const [file, content] of Object.entries(files)) {
        mkdirSync(dirname(join(root, file)), { recursive: true });
        writeFileSync(join(root, file), content);
      }
    },

    git(...args) {
      const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
      const done = Bun.spawnSync(["git", ...identity, ...args], { cwd: root, env });
      if (!done.success) throw new Error(`git ${args.join(" ")}: ${done.stderr}`);
      return done.stdout.toString();
    },

    commit() {
      self.git("add", "-A");
      self.git("commit", "-m", "change");
    },

    /** Runs a command to its end. */
    run(args, options = {}) {
      const done = Bun.spawnSync([executable(), ...args], {
        cwd: options.cwd ?? root,
        env: { ...env, ...options.env },
        stdin: options.stdin === undefined ? "ignore" : Buffer.from(options.stdin),
      });
      return { code: done.exitCode, stdout: done.stdout.toString(), stderr: done.stderr.toString() };
    },

    /** Starts a command and returns its process. */
    spawn(args, options = {}) {
      const streams = { stdin: "pipe", stdout: "pipe", stderr: "pipe" };
      return Bun.spawn([executable(), ...args], { cwd: root, ...streams, ...options, env: { ...env, ...options.env } });
    },

    /** Connects the official MCP client to `booster serve`. Hold the result with `await using`. */
    async serve(args = [], options = {}) {
      const client = options.client ?? new Client({ name: "test", version: "1" });
      const transport = new StdioClientTransport({
        command: options.command ?? executable(),
        args: ["serve", ...args],
        cwd: options.cwd ?? root,
        env: { ...env, ...options.env },
      });
      await client.connect(transport);
      return {
        client,
        pid: transport.pid,
        async call(name, args = {}) {
          const result = await client.callTool({ name, arguments: args });
          return { text: result.content.map((part) => part.text).join("\n"), isError: result.isError === true };
        },
        [Symbol.asyncDispose]: () => client.close(),
      };
    },
  };

  if (git) self.git("init", "-b", "main");
  self.write(files);
  return self;
}
