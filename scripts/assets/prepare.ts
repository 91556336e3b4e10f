import { embedAssets } from "./embed";
import { grammarAssets } from "./grammars";
import { indexFormatAsset } from "./index-format";

/** Gathers everything that the executable embeds. The source cannot run before this has. */
export async function prepareAssets(): Promise<void> {
  const assets = grammarAssets();
  embedAssets([...assets, indexFormatAsset(assets)]);
}
