import type { Page } from "../text/page";
import { oneLine } from "../text/phrases";
import { excerpt, signatureAt } from "./signature";

const MAX_ROUTE_LINES = 60;
const MAX_ROUTE_CHARACTERS = 90;

/** `@GetMapping`, `@Post(":id")`, `[HttpGet]`, `#[Route(…)]`, `@GET`. */
const ROUTE_NAME =
  /(?:Request|Get|Post|Put|Patch|Delete|Message)Mapping|(?:Http)?(?:Get|Post|Put|Patch|Delete)|GET|POST|PUT|PATCH|DELETE|Route|(?:Path|Controller)(?=\()/;
/** `@app.route(…)` and `#[get("/users")]`, but not `@mock.patch("os.name")`. */
const ROUTE_CALL =
  /(?:\w*route|action)\(|(?:get|post|put|patch|delete|head|options|websocket)\(\s*(?:\w+ ?= ?)?[fr]?(?:["']\/|""|'')/;
const ROUTE = new RegExp(
  String.raw`[ \t]*(?:@|#?\[(?:\w+, ?)*)(?:\w+(?:\.|::))*(?:(?:${ROUTE_NAME.source})\b|${ROUTE_CALL.source})`,
  "y",
);

/** A signature after those of its decorators or annotations, from `startLine` on, that give a web route. */
export function withRoutes(signature: string, page: Page, startLine: number, nameLine: number): string {
  let routes = "";
  for (let line = Math.max(startLine, nameLine - MAX_ROUTE_LINES); line < nameLine; line++) {
    ROUTE.lastIndex = page.startOf(line);
    if (ROUTE.test(page.text)) routes += `${signatureAt(page.text, page.startOf(line))} `;
  }
  // Options that follow a long route must leave room for the signature.
  return routes === "" ? signature : excerpt(`${oneLine(routes, MAX_ROUTE_CHARACTERS)} ${signature}`);
}
