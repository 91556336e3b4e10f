const SECRET_NAME =
  /^(\.env.*|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|[._]netrc|\.pgpass|\.htpasswd|\.git-credentials|\.pypirc|\.npmrc|.*\.(pem|key|p12|pfx|jks|keystore|ppk|kdbx))$/i;

/** Whether a file's name marks it as holding credentials. Such a file is never indexed, shown or edited. */
export function isSecret(path: string): boolean {
  return SECRET_NAME.test(path.slice(path.lastIndexOf("/") + 1));
}
