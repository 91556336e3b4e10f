import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Refusal } from "../../base/refusal";
import { diagnoseClients, type Finding } from "../../clients/diagnose";
import { currentModel } from "../../embed/current-model";
import { type IndexStatus, indexStatus } from "../../index/status";
import { checkLedger, ledgerPath } from "../../ledger/ledger";
import { Project } from "../../project/project";
import { count } from "../../text/phrases";
import { git } from "../../workspace/git";
import { findRoot, isMarked, STATE_FOLDER } from "../../workspace/root";
import { recoverEdits } from "../../workspace/writer/recover";
import { damagedEntries } from "../../workspace/writer/undo";
import { describeOmissions } from "../index-account";
import { showIndexing } from "../indexing-progress";

/** Everything that `booster doctor` looks at. A fault in one part never hides the others. */
export async function runChecks(givenRoot: string | undefined): Promise<Finding[]> {
  const found = findRoot(process.cwd(), givenRoot);
  const project = found.ok ? await projectFindings(found.root) : [fault("root", found)];
  return [...project, await modelFinding(), ledgerFinding(), ...diagnoseClients(found.ok ? found.root : undefined)];
}

async function projectFindings(root: string): Promise<Finding[]> {
  if (isMarked(root)) return [rootFinding(root), ...(await indexFindings(root)), ...historyFindings(root)];
  const detail = `${root} has no .git or ${STATE_FOLDER}, so it was not indexed`;
  return [{ subject: "root", status: "warning", detail, remedy: "If it is a project, run booster index there." }];
}

function rootFinding(root: string): Finding {
  if (!existsSync(join(root, ".git")) || git(root, ["rev-parse", "--git-dir"])) return ok("root", root);
  const detail = `${root} is a repository that git cannot read here`;
  return { subject: "root", status: "warning", detail, remedy: "Install git, or see what git status says there." };
}

async function indexFindings(root: string): Promise<Finding[]> {
  const recovered = await recoverEdits(root);
  const project = new Project(root, "cli", showIndexing);
  try {
    const index = await project.index();
    const status = await indexStatus(index);
    const { unwritable } = index;
    const state = unwritable
      ? { ...fault("index", unwritable), detail: `${unwritable.reason} Every run has to index anew, in memory.` }
      : sizeFinding(status);
    return [state, ...omissionFindings(status), ...(recovered.ok ? [] : [fault("edits", recovered)])];
  } finally {
    await project.close();
  }
}

function historyFindings(root: string): Finding[] {
  return damagedEntries(root).map((path) => ({
    subject: "undo",
    status: "warning",
    detail: `${path} is damaged, so its edit cannot be taken back`,
    remedy: "Delete it, or let booster undo set it aside. The other entries still work.",
  }));
}

function sizeFinding({ files, symbols }: IndexStatus): Finding {
  if (files > 0) return ok("index", `up to date: ${count(files, "file")}, ${count(symbols, "symbol")}`);
  const remedy = "Check the root, .gitignore and .boosterignore.";
  return { subject: "index", status: "warning", detail: "holds no file", remedy };
}

/** Most omissions are meant. Source that is missed or only half understood is worth a warning. */
function omissionFindings({ skipped, unparsed }: IndexStatus): Finding[] {
  const isMissed = ({ reason }: IndexStatus["skipped"][number]) => reason === "unreadable";
  const meant = describeOmissions({ skipped: skipped.filter((file) => !isMissed(file)), unparsed: [] });
  const missed = describeOmissions({ skipped: skipped.filter(isMissed), unparsed });
  const remedy = "Mend them, or list them in .boosterignore; booster index --json names them all.";
  if (meant.length + missed.length === 0) return [ok("files", "none skipped")];
  return [
    ...meant.map((detail) => ok("files", detail)),
    ...missed.map((detail): Finding => ({ subject: "files", status: "warning", detail, remedy })),
  ];
}

async function modelFinding(): Promise<Finding> {
  const opened = await currentModel();
  if (!opened.ok) return fault("model", opened);
  if (opened.model) return ok("model", `${opened.model.name}, ${opened.model.dimensions} dimensions`);
  const remedy = "Install a release, or build again where the model can be downloaded.";
  return {
    subject: "model",
    status: "warning",
    detail: "this build has none, so it searches by keywords only",
    remedy,
  };
}

function ledgerFinding(): Finding {
  const checked = checkLedger();
  return checked.ok ? ok("ledger", ledgerPath()) : fault("ledger", checked);
}

function ok(subject: string, detail: string): Finding {
  return { subject, status: "ok", detail };
}

function fault(subject: string, { reason, remedy }: Refusal): Finding {
  return { subject, status: "fault", detail: reason, remedy };
}
