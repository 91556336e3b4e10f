import "./build";
import { LOCAL_EXECUTABLE } from "./compile";

// npm runs scripts in the project's folder, and says in INIT_CWD where the user stood.
const done = Bun.spawnSync([LOCAL_EXECUTABLE, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: ["inherit", "inherit", "inherit"],
});
process.exit(done.exitCode ?? 2);
