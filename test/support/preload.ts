import { afterAll, setDefaultTimeout } from "bun:test";
import { prepareAssets } from "../../scripts/assets/prepare";
import { removeScratchFolders } from "./scratch";

const TIMEOUT_MS = 120_000;

await prepareAssets();
// A default timeout lasts for one file only, so it is set again as each is about to load.
Bun.plugin({
  name: "timeout",
  setup: (loader) => loader.onResolve({ filter: /\.test\.ts$/ }, () => void setDefaultTimeout(TIMEOUT_MS)),
});
afterAll(removeScratchFolders, TIMEOUT_MS);
