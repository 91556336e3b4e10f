// Files that hold credentials are never indexed, shown or edited. They are known by their path, or by a private key.
import { type Refusal, refuse } from "../base/refusal";
import { fileTypeOf } from "../languages/classify";

const SECRET_NAME = anyOf(
  "^",
  `.env .env.* .env-* .env_* *.env .envrc .envrc.* .dev.vars .dev.vars.* *.tfstate
  id_rsa id_dsa id_ecdsa id_ecdsa_sk id_ed25519 id_ed25519_sk *.pem *.key *.p8 *.p12 *.pfx *.jks *.keystore *.ppk *.kdbx
  .netrc _netrc .pgpass .my.cnf .htpasswd .git-credentials .pypirc .npmrc .vault-token .dockercfg .s3cfg .boto
  .credentials.json client_secret.json client_secret_*.json application_default_credentials.json`,
);

const SECRET_PATH_END = anyOf(
  "/",
  `.aws/credentials .aws/sso/cache/* .cargo/credentials .cargo/credentials.toml .codex/auth.json .config/gh/hosts.yml
  .docker/config.json .gem/credentials .gnupg/* .kube/config .streamlit/secrets.toml`,
);

/** A name such as `.env.example` or `sample.env`, which lists the settings without their values. */
const TEMPLATE = /(?:^|[._-])(?:examples?|samples?|template|tmpl|tpl|dist|defaults?|schema|d\.ts)(?:[._-]|$)/i;
const ENVIRONMENT_FILE = /\.(?:env|dev\.vars)/i;

/** A remote's address or an `extraheader` there may hold a token. */
const GIT_CONFIG = /\.git\/(?:(?:modules|worktrees)\/.+\/)?config(?:\.worktree)?$/i;

const KEY_HEADER = "-----BEGIN [A-Z\\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----";
const KEY_FILE = new RegExp(`^\\s*(?:${KEY_HEADER}|---- BEGIN SSH2 [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File-)`);
/** A key among other data, as in a service account's JSON, a kubeconfig or an identity of age. */
const KEY_IN_DATA = new RegExp(
  `${KEY_HEADER}[^]{0,200}?[A-Za-z\\d+/]{48}|client-key-data"?: *"?LS0t|AGE-SECRET-KEY-1[A-Z\\d]{58}`,
);

/** Matches any of a list of names, in which `*` stands for any text, or a backup of one. */
function anyOf(start: string, list: string): RegExp {
  const names = list.replaceAll(".", "\\.").replaceAll("*", ".*").split(/\s+/);
  return new RegExp(`${start}(?:${names.join("|")})(?:\\.(?:bak|backup|old|orig|save|local)|~)?$`, "is");
}

/** Whether a path alone marks a file as holding credentials. */
export function isSecret(given: string): boolean {
  const path = withSlashes(given);
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (SECRET_NAME.test(name)) return !(ENVIRONMENT_FILE.test(name) && TEMPLATE.test(name));
  return SECRET_PATH_END.test(`/${path}`);
}

/** Why a file's text may not be shown, if it may not. Source and documents stay readable, whatever they quote. */
export function secretRefusal(file: { path: string; absolutePath: string }, text: string): Refusal | undefined {
  const remedy = "Open it with another tool if you must.";
  if (isSecret(file.absolutePath) || GIT_CONFIG.test(withSlashes(file.absolutePath))) {
    return refuse("secret", `${file.path} is named like a file of secrets.`, remedy);
  }
  const type = fileTypeOf(file.path, text);
  const isData = type?.content === "code" ? type.dataFiles?.test(file.path) : !type?.headings;
  const holdsKey = KEY_FILE.test(text) || (isData && KEY_IN_DATA.test(text));
  return holdsKey ? refuse("secret", `${file.path} holds a private key.`, remedy) : undefined;
}

function withSlashes(path: string): string {
  return process.platform === "win32" ? path.replaceAll("\\", "/") : path;
}
