import { expect, test } from "bun:test";
import { readRename } from "./rename-task";
import { modelRoute } from "./route";

const modelFor = (task, reach = {}) => modelRoute(task, { files: [], ...reach }).model;

test.each([
  ["sonnet", "add comments to drawings, with threads and replies"],
  ["sonnet", "Add labels to issues"],
  ["sonnet", "let users edit their README"],
  ["haiku", "add comments to the parse function"],
  ["haiku", "add comments to cart.py"],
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

test("a file's name can make a task risky", () => {
  expect(modelFor("rename a to b", { files: ["app/auth/views.py"] })).toBe("sonnet");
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

test("a word with an everyday sense is a risk only where the code bears it out", () => {
  expect(modelFor("close idle threads", { likelyCode: "class ForumThread: replies = []" })).toBe("sonnet");
  expect(modelFor("close idle threads", { likelyCode: "pool = ThreadPoolExecutor()" })).toBe("opus");
});

test.each([
  ["Rename `Cart.total` to `sum`.", "total", { symbol: "Cart.total", newName: "sum" }],
  ["rename the function load() in app/io.py to read", "load", { symbol: "app/io.py:load", newName: "read" }],
  ["rename key to id", "key", { symbol: "key", newName: "id" }],
  ["rename a to b and drop its cache", "a", undefined],
  ["do not rename a to b", "a", undefined],
])("%s", (task, name, call) => {
  expect(readRename(task)).toEqual({ name, call });
});
