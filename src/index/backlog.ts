import { likelyLanguage } from "../languages/classify";
import type { Stamp } from "../workspace/files/stamp";

export type Suspect = [path: string, stamp: Stamp];

/** The files of one language that are still to be examined, and what is known of their sizes. */
export interface Pile {
  isCode: boolean;
  suspects: Suspect[];
  lanes: number;
  seenFiles: number;
  seenCharacters: number;
}

/**
 * A worker that takes up a language compiles its grammar and query and warms its JIT, which costs about as much as
 * extracting this much text.
 */
const WARM_UP_CHARACTERS = 1_000_000;
const GUESSED_FILE_CHARACTERS = 10_000;

/** Shares out the files of an update by language, so that as few workers as possible have to learn each. */
export class Backlog {
  private readonly piles: Pile[];

  constructor(suspects: readonly Suspect[]) {
    this.piles = [...Map.groupBy(suspects, ([path]) => likelyLanguage(path))].map(([language, pile]) => ({
      isCode: language !== undefined,
      suspects: pile.reverse(),
      lanes: 0,
      seenFiles: 1,
      seenCharacters: GUESSED_FILE_CHARACTERS,
    }));
  }

  /**
   * The pile for a lane to work through next: one that nobody has, or else one that is large enough to share. Code goes
   * first, since a search during a long index most likely wants it.
   */
  claim(): Pile | undefined {
    const [pile] = this.piles
      .filter((pile) => pile.suspects.length > 0 && (pile.lanes === 0 || shareOf(pile) > WARM_UP_CHARACTERS))
      .sort((a, b) => +(b.lanes === 0) - +(a.lanes === 0) || +b.isCode - +a.isCode || shareOf(b) - shareOf(a));
    if (pile) pile.lanes++;
    return pile;
  }
}

/** How much text one more lane would get. */
function shareOf({ suspects, lanes, seenFiles, seenCharacters }: Pile): number {
  return (suspects.length * seenCharacters) / seenFiles / (lanes + 1);
}
