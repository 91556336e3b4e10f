import { afterAll, setDefaultTimeout } from "bun:test";
import { prepareAssets } from "../../scripts/assets/prepare";
import { removeScratchFolders } from "./scratch";

await prepareAssets();
setDefaultTimeout(120_000);
afterAll(removeScratchFolders);
