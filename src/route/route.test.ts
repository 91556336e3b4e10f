import { expect, test } from "bun:test";
import { modelRoute, patternRoute } from "./route";

const modelFor = (task, reach = {}) =>
  (patternRoute(task, reach.files ?? []) ?? modelRoute(task, { files: [], ...reach })).model;

test.each([
  ["booster", "convert var to const in src/cart.js"],
  ["haiku", "Please fix the typo in the README"],
  ["haiku", "rename width and height to w and h"],
  ["sonnet", "convert var to const in src/cart.js, but not in loops"],
  ["sonnet", "fix the typo and implement the --quiet flag"],
  ["sonnet", "add a comment form"],
  ["sonnet", "the README generator crashes"],
  ["sonnet", "ajouter la pagination"],
  ["opus", "redesign the plugin loader"],
])("%s: %s", (model, task) => {
  expect(modelFor(task)).toBe(model);
});

test.each(["verifyPassword", "the mutex", "the users migration", "AUTH_HEADER"])(
  "%s never goes to haiku",
  (subject) => {
    for (const task of ["rename", "fix a typo in", "add a docstring to"])
      expect(modelFor(`${task} ${subject}`)).toBe("sonnet");
    expect(modelFor(`add retries to ${subject}`)).toBe("opus");
  },
);

test("a file's name can make a task risky, and a pattern needs scripts", () => {
  expect(modelFor("rename a to b", { files: ["app/auth/views.py"] })).toBe("sonnet");
  expect(modelFor("convert var to const", { files: ["app.py"] })).not.toBe("booster");
});

test("a stray word deep in a long report decides nothing", () => {
  expect(modelFor(`${"The export is empty. ".repeat(20)} Sorry for any typo in this thread.`)).toBe("sonnet");
});

test("callers raise a change, but not a comment", () => {
  const symbol = { name: "total", path: "cart.py", usingFiles: 30 };
  expect(modelFor("add a docstring to total()", { symbol })).toBe("haiku");
  expect(modelFor("rename total()", { symbol })).toBe("sonnet");
  expect(modelFor("make total() return cents", { symbol })).toBe("opus");
});
