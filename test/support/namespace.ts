/** A user namespace lets any user mount a small or a read-only file system, or lower a limit, where the system allows. */
export function inNamespace(script, args, options) {
  return Bun.spawnSync(["unshare", "--map-root-user", "--mount", "sh", "-ec", script, "sh", ...args], options);
}

export const canMount = Bun.which("unshare") !== null && inNamespace("mount -t tmpfs none /tmp", []).success;
