/** How many indexed files an update added, changed and removed. */
export interface Changes {
  added: number;
  changed: number;
  removed: number;
  /** How many texts had to be parsed; the others were known from another path or an earlier version. */
  parsed: number;
}

export interface Progress {
  done: number;
  total: number;
}

export function noChanges(): Changes {
  return { added: 0, changed: 0, removed: 0, parsed: 0 };
}
