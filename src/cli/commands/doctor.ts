import { version } from "../../../package.json";
import { defineCommand, JSON_FLAG } from "../command";
import { printJson, printStyled } from "../output";

export const doctorCommand = defineCommand({
  summary: "Check the project, the index, the ledger and each client's setup, and say how to mend any fault.",
  examples: ["booster doctor", "booster doctor --root ~/code/shop --json"],
  args: JSON_FLAG,
  async run({ args }) {
    const [{ runChecks }, { doctorReport }] = await Promise.all([
      import("../doctor/checks"),
      import("../doctor/report"),
    ]);
    const findings = await runChecks(args.root);
    const healthy = findings.every(({ status }) => status !== "fault");
    if (args.json) printJson({ version, healthy, findings });
    else printStyled(doctorReport(version, findings));
    return healthy ? 0 : 1;
  },
});
