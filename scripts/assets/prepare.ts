import { embedAssets } from "./embed";
import { grammarAssets } from "./grammars";
import { indexFormatAsset } from "./index-format";
import { kernelAsset } from "./kernels";
import { modelAssets } from "./model";
import { regexAsset } from "./regex";

/** Gathers everything that the executable embeds. The source cannot run before this has. */
export async function prepareAssets({ requireModel = false } = {}): Promise<void> {
  const assets = [...grammarAssets(), regexAsset(), await kernelAsset(), ...(await modelAssets(requireModel))];
  embedAssets([...assets, indexFormatAsset(assets)]);
}
