const CHARACTERS_PER_TOKEN = 4;

/** About how many tokens a model's tokenizer makes of the text. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
