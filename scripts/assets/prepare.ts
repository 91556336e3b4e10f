import { embedAssets } from "./embed";
import { grammarAssets } from "./grammars";

/** Gathers everything that the executable embeds. The source cannot run before this has. */
export async function prepareAssets(): Promise<void> {
  embedAssets(grammarAssets());
}
