import { parseScript, perScript, type Script } from "../analysis/script";
import { ancestors, is, isClass, type Node } from "../analysis/tree";

/** The platform's types, by how many type arguments they need. */
const PLATFORM_TYPES = [
  /^(?:Date|RegExp|Function|URL|URLSearchParams|AbortController|AbortSignal|ArrayBuffer|(?:Uint|Int|Float)\d+Array|(?:Type|Range|Syntax)?Error)$/,
  /^(?:Array|ReadonlyArray|Set|ReadonlySet|WeakSet|Promise|PromiseLike|Iterable|Iterator|IterableIterator|AsyncIterable|Generator|Partial|Required|Readonly)$/,
  /^(?:Map|ReadonlyMap|WeakMap|Record|Pick|Omit)$/,
];

/**
 * Why a type from a doc comment cannot be written at a place. In JavaScript a type's names may come from anywhere,
 * as they did in the comment; in TypeScript they have to be in sight, or the compiler would report them.
 */
export function typeObstacle(script: Script, place: Node, type: string, fromJavaScript: boolean): string | undefined {
  if (type === "unknown") return "its JSDoc type is `any`";
  const parsed = parseScript("type.ts", `type T = ${type};`);
  if (!parsed.ok || parsed.script.program.body.length !== 1 || parsed.script.comments.length > 0) {
    return "its JSDoc type has no spelling in TypeScript";
  }
  if (parsed.script.all("TSAnyKeyword").length > 0) return "its JSDoc type holds `any`";
  if (fromJavaScript) return undefined;
  const stranger = parsed.script.all("TSTypeReference").find(({ typeName, typeArguments }) => {
    const [name, given] = [parsed.script.textOf(typeName), typeArguments?.params.length ?? 0];
    return (
      !isTypeInSight(script, place, name, given) && script.scopes.lookUp(name, place).declarations[0]?.kind !== "import"
    );
  });
  return stranger && `its JSDoc type names \`${parsed.script.textOf(stranger)}\`, which the file does not declare`;
}

/** Whether a name with so many type arguments is a type that the file or the platform declares. */
export function isTypeInSight(script: Script, place: Node, name: string, given: number): boolean {
  const around = [place, ...ancestors(place)];
  // A static member cannot use its class's type parameters.
  const isStatic = around.some((it) => "static" in it && it.static);
  const isParameter = around.some(
    (it) => !(isStatic && isClass(it)) && typeParametersOf(it).some((type) => type.name.name === name),
  );
  if (isParameter) return given === 0;
  const declaration = declaredTypes(script).get(name);
  if (declaration) return typeParametersOf(declaration).length === given;
  return !script.scopes.lookUp(name, place).scope && !!PLATFORM_TYPES[given]?.test(name);
}

/** The types declared at the top of the file. */
export const declaredTypes = perScript((script) => {
  const declarations = script.program.body.map((it) => ("declaration" in it && it.declaration ? it.declaration : it));
  return new Map<string, Node>(
    declarations.flatMap((it) =>
      is(it, "ClassDeclaration", "TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSEnumDeclaration") && it.id
        ? [[it.id.name, it]]
        : [],
    ),
  );
});

function typeParametersOf(node: Node) {
  return "typeParameters" in node && is(node.typeParameters, "TSTypeParameterDeclaration")
    ? node.typeParameters.params
    : [];
}
