import { version } from "../../package.json";
import { refuse } from "../base/refusal";
import { nearest } from "../text/nearest";
import { COMMANDS } from "./catalog";
import { type ExitCode, fail, print, printStyled } from "./output";
import { parseCall } from "./parse-call";

const HELP_FLAGS = ["--help", "-h"];

export async function runCli(words: readonly string[]): Promise<ExitCode> {
  const [name, ...rest] = commandFirst(words);
  if (name === "--version" || name === "-v") {
    const current = await (await import("../embed/current-model")).currentModel();
    if (!current.ok) return fail(current);
    print(`booster ${version} (${current.model ? `model ${current.model.name}` : "keyword search only"})`);
    return 0;
  }
  if (name === "help" && rest[0] !== undefined) return runCli([rest[0], "--help"]);
  if (name === undefined || name === "help" || HELP_FLAGS.includes(name)) {
    printStyled(await (await import("./help")).overview());
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]?.() : undefined;
  if (!command) {
    const meant = nearest(name, Object.keys(COMMANDS));
    const reason = `There is no command "${name}"${meant ? `; did you mean "${meant}"?` : "."}`;
    return fail(refuse("usage", reason, "See booster --help."));
  }
  const flags = rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
  if (flags.some((word) => HELP_FLAGS.includes(word))) {
    printStyled(await (await import("./help")).commandHelp(name, command));
    return 0;
  }
  const call = parseCall(name, command, rest);
  return call.ok ? command.run(call) : fail(call);
}

/** `--root` may also stand before the command, like git's `-C`. */
function commandFirst(words: readonly string[]): readonly string[] {
  const leading = words[0] === "--root" ? 2 : words[0]?.startsWith("--root=") ? 1 : 0;
  return [...words.slice(leading, leading + 1), ...words.slice(0, leading), ...words.slice(leading + 1)];
}
