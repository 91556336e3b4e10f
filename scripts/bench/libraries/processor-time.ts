import { median } from "../support/stopwatch";

const RUNS = 5;

/** The median processor time of some runs. */
export function processorMs(work: () => void): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.round(median(times));
}
