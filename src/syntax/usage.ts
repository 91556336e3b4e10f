/** A place in the text that was parsed. */
export interface Spot {
  line: number;
  offsetUtf16: number;
}

export interface Extent {
  startUtf16: number;
  endUtf16: number;
}

/** A name in code: not in a comment or a string. */
export interface Use extends Spot {
  name: string;
  role: "call" | "import" | "mention";
  /** A `member` follows a dot or the like. A `loose` name stands where the syntax does not tell. */
  form: "bare" | "member" | "loose";
  /** What a member is taken from, with dots, where that is a plain chain of names or a call of one. */
  receiver?: string;
  /** The import that names it. */
  binding?: Import;
}

/** A parameter or a variable. Without a scope, it is the file's. */
export interface Local extends Spot {
  name: string;
  scope?: Extent;
  /** The name that it is declared with or made by. */
  type?: string;
  /** Whether a call of the same name means it too. */
  isCallable: boolean;
}

export interface Import {
  /** What the file knows it by; `*` for all of a module's names. */
  alias: string;
  /** Undefined for the module itself. */
  imported?: string;
  /** As it is written. Undefined where the file exports a name of its own under another. */
  module?: string;
  /** Whether only other files see the alias. */
  isExport: boolean;
  scope?: Extent;
}

/** What a file does with names. */
export interface Usage {
  uses: Use[];
  locals: Local[];
  imports: Import[];
  /** The names of the types that its types extend. */
  bases: (Spot & { name: string })[];
}

export function holds(extent: Extent | undefined, { offsetUtf16 }: Spot): boolean {
  return !extent || (extent.startUtf16 <= offsetUtf16 && offsetUtf16 < extent.endUtf16);
}
