import { prepareAssets } from "./assets/prepare";
import { compile } from "./compile";

await prepareAssets();
compile("dist/booster");
console.log("Built dist/booster.");
