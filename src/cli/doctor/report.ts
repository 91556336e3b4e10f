import type { Finding } from "../../clients/diagnose";
import { count } from "../../text/phrases";
import { printable } from "../output";
import { bold, green, red, yellow } from "../style";

const MARKS = { ok: green("ok   "), warning: yellow("warn "), fault: red("FAULT") };

export function doctorReport(version: string, findings: readonly Finding[]): string {
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const lines = findings.flatMap(({ subject, status, detail, remedy }) => {
    const lead = `  ${MARKS[status]}  ${subject.padEnd(width)}  `;
    const advice = remedy === undefined ? [] : [" ".repeat(Bun.stringWidth(lead)) + bold(printable(remedy))];
    return [lead + printable(detail), ...advice];
  });
  const amount = (status: Finding["status"]) => findings.filter((finding) => finding.status === status).length;
  const faults = amount("fault") === 0 ? "No faults" : count(amount("fault"), "fault");
  const warnings = amount("warning") === 0 ? "" : `, ${count(amount("warning"), "warning")}`;
  return [bold(`booster ${version}`), "", ...lines, "", `${faults}${warnings}.`].join("\n");
}
