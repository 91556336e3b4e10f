import type { Launch } from "./client";
import { badConfig, type Fields, isRecord, type Patched, patchEach, valueAt } from "./config-format";
import { SERVER_NAME } from "./ids";
import { flagValue, launchOf, READ_ONLY, serveArguments, startsOurServer, withFlag } from "./launch";
import type { ConfigText } from "./paragraph";
import type { SetupTarget } from "./target";

interface EntryChoices {
  command: string;
  root: string | undefined;
  /** What to pass as `--tools`, unless the entry names some. */
  tools: string | undefined;
  approve: boolean;
}

/** The entry that offers the tools beyond the daily ones, in a client that defers whole servers only. */
export const REST_NAME = `${SERVER_NAME}-rest`;

const ADDRESS_FIELDS = ["url", "httpUrl", "serverUrl"];

/** Writes booster's entry, keeping the fields and flags that the user gave it. */
export function setEntry(content: ConfigText, target: SetupTarget, choices: EntryChoices): Patched {
  const { client, format, keys } = target;
  const found = format.get(content, keys);
  if (!found.ok) return found;
  if (ADDRESS_FIELDS.some((name) => valueAt(found.value, [name]) !== undefined)) {
    return badConfig(`has an ${SERVER_NAME} entry that connects to an address.`, "Rename or delete it and try again.");
  }
  const own = serveArguments(launchOf(found.value));
  const tools = flagValue(own, "--tools") ?? (client.defersByServer ? "daily" : choices.tools);
  const args = withFlag(withFlag(own, "--root", choices.root), "--tools", tools);
  const approval = choices.approve ? client.approval.fields : {};
  const fields = (args: string[]) => ({ ...client.entry({ command: choices.command, args }), ...approval });
  const cleared = removeFields(content, target, client.obsoleteFields ?? []);
  if (!cleared.ok) return cleared;
  const written = format.set(cleared.content, keys, { ...fields(args), ...client.ownFields });
  if (!written.ok || !client.defersByServer || tools !== "daily") return written;

  const restKeys = [client.serversKey, REST_NAME];
  const rest = format.get(content, restKeys);
  const earlier = rest.ok ? launchOf(rest.value) : undefined;
  const inherited = earlier ? {} : withoutFields(found.value, client.ownFields);
  return format.set(written.content, restKeys, { ...inherited, ...fields(restArguments(args, earlier)) });
}

export function removeEntry(content: ConfigText, { client, format, keys }: SetupTarget): Patched {
  return patchEach(content, [[client.serversKey, REST_NAME], keys], (text, keys) => {
    const found = format.get(text, keys);
    if (!found.ok) return found;
    return startsOurServer(launchOf(found.value)) ? format.remove(text, keys) : { ok: true, content: text };
  });
}

export function removeFields(content: ConfigText, { format, keys }: SetupTarget, names: readonly string[]): Patched {
  return patchEach(content, names, (text, name) => format.remove(text, [...keys, name]));
}

function restArguments(dailyArgs: string[], earlier: Launch | undefined): string[] {
  const args = withFlag(dailyArgs, "--tools", flagValue(earlier?.args ?? [], "--tools") ?? "rest");
  return earlier?.args.includes(READ_ONLY) && !args.includes(READ_ONLY) ? [...args, READ_ONLY] : args;
}

function withoutFields(entry: unknown, unwanted: Fields = {}): Fields {
  return Object.fromEntries(Object.entries(isRecord(entry) ? entry : {}).filter(([name]) => !(name in unwanted)));
}
