import { expect, test } from "bun:test";
import { mostThatFit } from "./room";

test.each([
  [2.5, 2],
  [0.4, 0],
  [-3, 0],
  [100, 7],
])("of at most %p, %p fit under a limit of 7", (max, most) => {
  expect(mostThatFit(max, (count) => count <= 7)).toBe(most);
});
