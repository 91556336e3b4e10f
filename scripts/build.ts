import { relative } from "node:path";
import { prepareAssets } from "./assets/prepare";
import { compile, LOCAL_EXECUTABLE } from "./compile";

await prepareAssets();
compile(LOCAL_EXECUTABLE);
console.error(`Built ${relative(process.cwd(), LOCAL_EXECUTABLE)}.`);
