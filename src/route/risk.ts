import { anywhere } from "./signs";

/** Subjects in which a plausible mistake is costly, and is seldom caught by tests. */
const SUBJECTS = {
  security: [
    "secur\\w+|vulnerab\\w+|cve|xss|csrf|ssrf|cors|(?:sql|command|code) injection|saniti[sz]\\w+|path traversal|harden\\w*|sandbox|exploit\\w*|attack\\w*",
    "o?auth[nz2]?|authenticat\\w+|authori[sz]\\w+|log ?in|sign ?in|sso|saml|jwt|permissions?|access control|privileges?",
    "passwords?|credentials?|secrets?|(?:api|private|signing) keys?|(?:access|refresh|reset|session) (?:token|cookie)s?",
    "(?:en|de)crypt\\w*|crypto\\w*|bcrypt|argon2|hmac|tls|ssl|certificates?",
  ],
  concurrency: [
    "concurren\\w+|races?|deadlocks?|mutex(?:es)?|semaphores?|locks?(?! ?files?)|locking|atomics?",
    "(?:multi)?thread(?:s|ed|ing)?|goroutines?|in parallel|paralleli[sz]\\w+",
  ],
  migrations: [
    "migrat\\w+|backfill\\w*|(?:database|db) schema|schema change|(?:alter|drop)(?: \\w+){0,3} (?:table|column)",
  ],
  payments: ["payments?|billing|refunds?|payouts?"],
};

const PATTERNS = Object.entries(SUBJECTS).map(([subject, patterns]) => [subject, anywhere(...patterns)] as const);

export interface Risk {
  subject: string;
  words: string;
}

/** The risky subjects that a text touches. Words inside identifiers and paths count too. */
export function risksIn(text: string): Risk[] {
  const words = `${text} ${text.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ")}`;
  return PATTERNS.flatMap(([subject, pattern]) => {
    const found = pattern.exec(words);
    return found ? [{ subject, words: found[0] }] : [];
  });
}
