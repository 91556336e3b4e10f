import { expect, test } from "bun:test";
import { project } from "../../test/support/project";
import { Snapshot } from "../index/snapshot";
import { createInMemory } from "../index/store/database";
import { Store } from "../index/store/store";
import { addTask } from "./add-task";
import { OpenFiles } from "./open-files";
import { renderContext } from "./render";
import { ReplyBuilder } from "./reply-builder";
import { searchHits } from "./search-hits";

const FILES = {
  "a.py": "def run():\n    parse_header()\n",
  "b.py": "def other():\n    pass\n",
  "z.py": "class Reader:\n    def parse_header(self):\n        return 1\n",
};
const unbuilt = new Snapshot(project(FILES, { git: false }).root, new Store(createInMemory()));
unbuilt.pending = Object.keys(FILES);

test("a name is found before its file is indexed, its definition first", async () => {
  const { hits } = await searchHits(unbuilt, { task: "parse_header", limit: 10, within: "" });
  expect(hits.map(({ path, line }) => `${path}:${line}`)).toEqual(["z.py:2", "a.py:2"]);
});

test("and a task that has it gets its code", async () => {
  const reply = new ReplyBuilder(new OpenFiles(unbuilt.root, unbuilt), 1000);
  await addTask(reply, unbuilt, "why does parse_header return one", () => true);
  expect(renderContext({ ...reply.finish(), notes: reply.notes })).toContain("        return 1");
});
