// Builds what the npm package holds: the executable for this machine, and its notices.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bin } from "../../package.json";
import { PROJECT_FOLDER } from "../assets/embed";
import { prepareAssets } from "../assets/prepare";
import { compile } from "../compile";
import { NOTICES_FILE, thirdPartyNotices } from "./notices";

// `bin` holds one name for every system, and Windows needs the `.exe`.
const executable = join(PROJECT_FOLDER, bin.booster);
await prepareAssets();
compile(executable);
writeFileSync(join(dirname(executable), NOTICES_FILE), await thirdPartyNotices());
