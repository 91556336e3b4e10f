import { expect, test } from "bun:test";
import { outcomeOf } from "../../../test/support/check-edit";
import { snippetCases, withoutBlankLines } from "../../../test/support/snippet-cases";

test("a snippet with little context is applied as meant or refused, and the same ones are refused", async () => {
  const refused = [];
  for (const { meant, ...request } of snippetCases()) {
    const outcome = await outcomeOf(request);
    if (outcome.startsWith("refused")) refused.push(`${request.path}: ${request.instructions} (${outcome.slice(9)})`);
    else
      expect([request.instructions, withoutBlankLines(outcome)]).toEqual([
        request.instructions,
        withoutBlankLines(meant),
      ]);
  }
  expect(refused).toMatchSnapshot();
}, 60_000);
