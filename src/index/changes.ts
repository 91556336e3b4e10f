/** What an update did to the indexed files. */
export interface Changes {
  added: string[];
  changed: string[];
  removed: string[];
  /** How many texts had to be parsed; the others were known from another path or an earlier version. */
  parsed: number;
}

export interface Progress {
  done: number;
  total: number;
}

export function noChanges(): Changes {
  return { added: [], changed: [], removed: [], parsed: 0 };
}
