/**
 * The evidence for and against an alignment, which says where in a file a snippet is. Its score is the gains of the lines that it pairs,
 * less the costs of what lies between them. One point is about a factor of two in likelihood.
 */
export const ALIGNMENT_WEIGHTS = {
  /** Gain of a line that is the same in both and has no word, such as `}`. */
  bareLine: 2.5,
  /** Each word of such a line adds this, up to `fullLine`. */
  word: 3,
  fullLine: 6.5,
  /** Taken off for each doubling of the number of times that the file has the line. */
  repeat: 1.2,
  /** A changed line gains this times its likeness above `evenLikeness`. */
  likeness: 26,
  evenLikeness: 0.66,
  /** It gains less than a copy would, by a quarter of this and more as its likeness falls. */
  changedLine: 8,
  /** Gain of a segment's outermost worded line at the one place where the most lines from there on match. */
  context: 8,
  /** What that gains for each line of the segment, since a long one may be new code modelled on old. */
  contextPerLine: 3,
  /** It gains all that only when the lines that match there would gain this much. */
  fullContext: 10,
  /** Gain of the header with which a segment opens, at the one definition of that name. */
  header: 20,

  /** Cost of any change between two paired lines. */
  change: 2,
  /** Cost of leaving out lines, of each doubling of their number, and of each one. */
  omission: 2,
  omissionDoubling: 1,
  omissionLine: 0.15,
  /** Cost of leaving out, or renaming, a definition that the snippet does not have elsewhere. */
  lostDefinition: 4,
  /** Cost of new lines that touch a marker, where a line of context is usual. */
  openEdge: 3.5,
  /** Cost of taking the line that touches a marker as new, although the file has it. */
  unusedEdge: 4,
  /** Cost of a segment that has no line of the file. */
  floating: 4,
  /** Cost of a marker that stands for nothing. */
  emptyMarker: 2,
  /** Cost of lines above or below a snippet that has no marker there. */
  unmarkedEnd: 4,
  /** The share of that, and of `shift`, that a snippet with no marker at all pays at its ends. */
  unmarkedShare: 0.4,
  /** Cost of a marker that the snippet puts inside a block and that runs out of it. */
  escape: 5.75,
  /** Cost of new lines whose indentation does not fit the kept lines beside them. */
  seam: 4,
  /** Cost of each bracket that a change leaves open or closes, inside a segment and next to a marker. */
  bracket: 1.5,
  edgeBracket: 11,
  /** Cost of two successive pairs that differ in how far they are indented from the file's lines. */
  shift: 4.5,
};
