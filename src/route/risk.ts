import { anywhere } from "./signs";

/** Subjects in which a plausible mistake is costly, and is seldom caught by tests. */
const SUBJECTS = {
  security: [
    "secur\\w+|vulnerab\\w+|cve|xss|csrf|ssrf|cors|(?:sql|command|code) injection|saniti[sz]\\w+|path traversal|harden\\w*|exploit\\w*|attackers?",
    "o?auth[nz2]?|authenticat\\w+|authori[sz]\\w+|log ?in|sign ?in|sso|saml|jwt|permissions?|access control|privileges?",
    "passwords?|credentials?|secrets?|(?:api|private|signing) keys?|(?:access|refresh|reset|session) (?:token|cookie)s?",
    "(?:en|de)crypt\\w*|crypto\\w*|bcrypt|argon2|hmac|tls|ssl",
  ],
  concurrency: [
    "concurren\\w+|race conditions?|data races?|deadlocks?|mutex(?:es)?|semaphores?|atomics?|synchronized",
    "multi-?thread\\w+|thread[- ](?:safe\\w*|pools?|local)|(?:worker|background|main) threads?|goroutines?|in parallel|paralleli[sz]\\w+",
  ],
  migrations: [
    "migrat\\w+|backfill\\w*|(?:database|db) schema|schema change|(?:alter|drop)(?: \\w+){0,3} (?:table|column)",
  ],
  payments: ["payments?|billing|refunds?|payouts?"],
};

/** Words that also have an everyday sense. They count only where the code that search finds is about their subject. */
const AMBIGUOUS: Record<string, RegExp> = {
  concurrency: anywhere("races?|locks?(?! ?files?)|locking|thread(?:s|ed|ing)?"),
  security: anywhere("sandbox|attack\\w*|certificates?"),
};

const PATTERNS = Object.entries(SUBJECTS).map(([subject, patterns]) => [subject, anywhere(...patterns)] as const);

export interface Risk {
  subject: string;
  words: string;
}

/** The risky subjects that a text touches. Words inside identifiers and paths count too. */
export function risksIn(text: string, likelyCode = ""): Risk[] {
  const [words, code] = [withPartsOfNames(text), withPartsOfNames(likelyCode)];
  return PATTERNS.flatMap(([subject, pattern]) => {
    const found = pattern.exec(words) ?? (pattern.test(code) ? AMBIGUOUS[subject]?.exec(words) : undefined);
    return found ? [{ subject, words: found[0] }] : [];
  });
}

function withPartsOfNames(text: string): string {
  return `${text} ${text.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ")}`;
}
