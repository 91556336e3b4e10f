/** Options for a seeded property test. FUZZ_RUNS and FUZZ_SEED turn it into a long fuzzing run. */
export function fuzzing(runs) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? runs) };
}
