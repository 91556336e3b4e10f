import { afterAll, setDefaultTimeout } from "bun:test";
import { prepareAssets } from "../../scripts/assets/prepare";
import { removeScratchFolders } from "./scratch";

await prepareAssets();
// A default timeout lasts for one file only, so it is set again as each is about to load.
Bun.plugin({
  name: "timeout",
  setup: (loader) => loader.onResolve({ filter: /\.test\.ts$/ }, () => void setDefaultTimeout(120_000)),
});
afterAll(removeScratchFolders);
