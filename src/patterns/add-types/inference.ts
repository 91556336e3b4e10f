import { alwaysExits, propertyName, returnedValues } from "../analysis/expressions";
import type { Script } from "../analysis/script";
import { descendants, type FunctionNode, is, isCall, isMember, type Node, returnsOf } from "../analysis/tree";
import { outsideName } from "../analysis/values";
import { listOf } from "./jsdoc-type";
import { isTypeInSight } from "./type-check";

const LITERAL_TYPES: Partial<Record<Node["type"], string>> = {
  StringLiteral: "string",
  TemplateLiteral: "string",
  NumericLiteral: "number",
  BooleanLiteral: "boolean",
  BigIntLiteral: "bigint",
  RegExpLiteral: "RegExp",
};
const CALL_TYPES: [RegExp, string][] = [
  [/^(?:Number|parseInt|parseFloat|Date\.now|Math\.\w+)$/, "number"],
  [/^(?:String|encodeURIComponent)$/, "string"],
  [/^Boolean$/, "boolean"],
];
const STRING_METHODS =
  /^(?:trim(?:Start|End)?|to(?:Lower|Upper)Case|slice|substring|repeat|pad(?:Start|End)|replace(?:All)?|charAt)$/;
const COMPARISON = /^(?:[=!]==?|[<>]=?|in|instanceof)$/;

export const isPrimitiveType = (type: string | undefined) => /^(?:string|number|boolean|bigint)$/.test(type ?? "");

/** The type that an expression is sure to have, in a form that is safe to write down. */
export function typeOf(script: Script, node: Node | null | undefined): string | undefined {
  if (!node) return undefined;
  const of = (part: Node | null | undefined) => typeOf(script, part);
  if (isCall(node)) {
    if (isMember(node.callee) && STRING_METHODS.test(propertyName(node.callee) ?? ""))
      return only("string", of(node.callee.object));
    return CALL_TYPES.find(([names]) => names.test(outsideName(script, node.callee)))?.[1];
  }
  switch (node.type) {
    case "ParenthesizedExpression":
      return of(node.expression);
    case "Identifier":
      return declaredType(script, node);
    case "UnaryExpression":
      if (node.operator === "!") return "boolean";
      return node.operator === "+"
        ? "number"
        : /^[-~]$/.test(node.operator)
          ? only("number", of(node.argument))
          : undefined;
    case "BinaryExpression": {
      if (COMPARISON.test(node.operator)) return "boolean";
      const sides = [of(node.left), of(node.right)];
      return node.operator === "+" && sides.includes("string") ? "string" : only("number", common(sides));
    }
    case "LogicalExpression":
      return only("boolean", common([of(node.left), of(node.right)]));
    case "ConditionalExpression":
      return common([of(node.consequent), of(node.alternate)]);
    case "MemberExpression":
      return propertyName(node) === "length" && /^string$|^[\w$]+\[\]$/.test(of(node.object) ?? "")
        ? "number"
        : undefined;
    case "ArrayExpression": {
      const item = common(node.elements.map(of));
      return item && listOf(item);
    }
    case "NewExpression": {
      const name = script.textOf(node.callee);
      const isDeclaredAtTop = (script.scopes.bindingOf(node.callee)?.scope ?? script.program) === script.program;
      const isType = isDeclaredAtTop && isTypeInSight(script, node, name, node.typeArguments?.params.length ?? 0);
      const type = name + (node.typeArguments ? script.textOf(node.typeArguments) : "");
      // A typed array's bare name is wider than what its constructor gives.
      return isType && !/\bany\b|\dArray$/.test(type) ? type : undefined;
    }
    default:
      return LITERAL_TYPES[node.type];
  }
}

/** What a function returns, before an async one's promise. */
export function returnTypeOf(script: Script, fn: FunctionNode): string | undefined {
  const values = returnedValues(fn);
  if (fn.generator) return undefined;
  // An empty or always throwing body is a placeholder for one that may return something.
  if (values.length === 0)
    return is(fn.body, "BlockStatement") && fn.body.body.length > 0 && !alwaysExits(fn.body) ? "void" : undefined;
  if (is(fn.body, "BlockStatement") && (!alwaysExits(fn.body) || returnsOf(fn).length > values.length))
    return undefined;
  const type = common(values.map((value) => typeOf(script, value)));
  const outcomes = values.flatMap(branchesOf);
  if (type === "boolean") return values.length === 1 && mayBeTypeGuard(script, fn) ? undefined : type;
  // The compiler infers a union from several literals, and callers may rely on it.
  const isUnion = isPrimitiveType(type) && outcomes.length > 1 && outcomes.every((it) => isLiteralLike(script, it));
  if (!isUnion) return type;
  const literals = new Set(outcomes.map((it) => script.textOf(it)));
  if (!outcomes.every((it) => is(it, "StringLiteral", "NumericLiteral", "UnaryExpression"))) return undefined;
  return literals.size > 1 ? [...literals].join(" | ") : type;
}

/** Whether the compiler gives the expression a literal's type, such as `"get"` and not `string`. */
function isLiteralLike(script: Script, node: Node): boolean {
  if (is(node, "ParenthesizedExpression", "ConditionalExpression"))
    return branchesOf(node).every((it) => isLiteralLike(script, it));
  if (is(node, "UnaryExpression")) return is(node.argument, "NumericLiteral", "BigIntLiteral", "BooleanLiteral");
  if (is(node, "Identifier")) return !script.scopes.bindingOf(node)?.declarations[0]?.name.typeAnnotation;
  return is(node, "TemplateLiteral")
    ? node.expressions.every((it) => isLiteralLike(script, it))
    : isPrimitiveType(LITERAL_TYPES[node.type]);
}

function branchesOf(node: Node): Node[] {
  if (is(node, "ParenthesizedExpression")) return branchesOf(node.expression);
  return is(node, "ConditionalExpression") ? [node.consequent, node.alternate].flatMap(branchesOf) : [node];
}

/** From a test of a parameter the compiler infers `value is Type`, which `boolean` would hide. */
function mayBeTypeGuard(script: Script, fn: FunctionNode): boolean {
  const narrows = descendants(fn).some(
    (it) => is(it, "BinaryExpression", "UnaryExpression") && /^(?:[=!]=|in|!$)/.test(it.operator),
  );
  return (
    narrows &&
    fn.params.some((it) => is(it, "Identifier") && it.typeAnnotation && !isPrimitiveType(declaredType(script, it)))
  );
}

/** The annotated type of a variable, if no test or assignment can narrow it. */
function declaredType(script: Script, name: Node): string | undefined {
  const binding = script.scopes.bindingOf(name);
  const [declaration, another] = binding?.declarations ?? [];
  if (!declaration || another || declaration.name.optional) return undefined;
  const { typeAnnotation } = declaration.name;
  if (!typeAnnotation) {
    const init =
      is(declaration.node, "VariableDeclarator") && declaration.node.id === declaration.name
        ? declaration.node.init
        : undefined;
    return init && !binding?.isReassigned ? LITERAL_TYPES[init.type] : undefined;
  }
  const type = script.textOf(typeAnnotation).replace(/^:\s*/, "");
  return isPrimitiveType(type.replace(/\[\]$/, "")) ? type : undefined;
}

function common(types: readonly (string | undefined)[]): string | undefined {
  return types.every((type) => type === types[0]) ? types[0] : undefined;
}

function only(wanted: string, type: string | undefined): string | undefined {
  return type === wanted ? type : undefined;
}

/** `[]`, `null` and `undefined` fit many types and show none, so the compiler falls back on `any`. */
export function isEmptyValue(value: Node): boolean {
  if (is(value, "ArrayExpression")) return value.elements.length === 0;
  return is(value, "NullLiteral") || (is(value, "Identifier") && value.name === "undefined");
}
