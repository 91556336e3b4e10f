import { inner, isPrimitiveLiteral, propertyName } from "../analysis/expressions";
import { perScript, type Script } from "../analysis/script";
import { childrenOf, type FunctionNode, is, isCall, isFunction, isMember, type Node } from "../analysis/tree";
import { knownFunction, outsideName, sourceOfValue } from "../analysis/values";
import { type Chain, chainEndingAt } from "./chain";
import { isNativePromise, isPromiseMaker, localCallees } from "./promises";

const HARMLESS_CALLS =
  /^(?:console\.\w+|Math\.\w+|Date\.now|Array\.isArray|String|Number|Boolean|parseInt|parseFloat|(?:set|clear)(?:Timeout|Interval|Immediate)|queueMicrotask|Promise|\w*Error|Date)$/;
/** These throw only when given a value of the wrong type. */
const TYPE_CHECKED_CALLS =
  /^(?:path:(?:join|resolve|dirname|basename|extname)|os:tmpdir|Object\.(?:keys|values|entries|assign)|JSON\.stringify|encodeURIComponent|Map|Set)$/;
const TYPE_CHECKED_METHODS =
  /^(?:map|filter|forEach|push|join|slice|concat|split|trim|includes|indexOf|toString|to(?:Lower|Upper)Case)$/;
const KNOWN_GLOBALS = /^(?:undefined|NaN|Infinity|arguments|require|process|console|Math|JSON|__filename|__dirname)$/;
/** These throw only if one of their parts does. */
const TRANSPARENT = [
  ...(["BlockStatement", "ExpressionStatement", "IfStatement", "VariableDeclaration", "EmptyStatement"] as const),
  ...(["ArrayExpression", "ObjectExpression", "TemplateLiteral", "TemplateElement", "ImportExpression"] as const),
  ...(["LogicalExpression", "ConditionalExpression", "UnaryExpression", "UpdateExpression", "RegExpLiteral"] as const),
  ...(["ThisExpression", "Directive", "DirectiveLiteral", "SequenceExpression"] as const),
];

interface Verdict {
  mayThrow: boolean;
  /** Whether a call has relied on it. */
  isUsed: boolean;
}

/** A script's sites share their checks, so that each function is looked into once. */
export function throwCheckOf(script: Script, trusting: boolean): ThrowCheck {
  return checks(script)[trusting ? "trusting" : "wary"];
}

/** Whether a chain's head must run before the `try` that its handlers become, since they never saw its throws. */
export function startsOutsideTry(script: Script, { head, links }: Chain): boolean {
  return links.some((it) => it.method !== "then") && throwCheckOf(script, false).mayThrow(head, true);
}

const checks = perScript((script) => ({ trusting: new ThrowCheck(script, true), wary: new ThrowCheck(script, false) }));

/**
 * Tells whether code can throw before it has made its promise, since inside an async function that would be a
 * rejection instead. A `trusting` check takes it that values have the types that the code expects, and that a
 * function of another file which returns a promise fails through that promise.
 */
export class ThrowCheck {
  private readonly verdicts = { forPromise: new Map<Node, Verdict>(), forValue: new Map<Node, Verdict>() };
  /** In the order in which their functions were first looked into. */
  private readonly history: Verdict[] = [];

  constructor(
    private readonly script: Script,
    private readonly trusting: boolean,
  ) {}

  /** `givesPromise` says that the value, or what the statement returns, is known to be used as a promise. */
  mayThrow(part: Node | null | undefined, givesPromise = false): boolean {
    if (!part) return false;
    const node = inner(part);
    const any = (parts: readonly (Node | null | undefined)[]) => parts.some((it) => this.mayThrow(it));
    if (isFunction(node) || isPrimitiveLiteral(node)) return false;
    if (is(node, "BlockStatement", "IfStatement", "ReturnStatement")) {
      return childrenOf(node).some((it) =>
        this.mayThrow(it, givesPromise && !(is(node, "IfStatement") && it === node.test)),
      );
    }
    if (is(node, ...TRANSPARENT)) return any(childrenOf(node));
    if (isCall(node) || is(node, "NewExpression")) return this.callMayThrow(node, givesPromise);
    if (isMember(node)) {
      const isSure =
        is(node.object, "ThisExpression") ||
        is(node, "OptionalMemberExpression") ||
        sourceOfValue(this.script, node.object);
      return (
        !(this.trusting || isSure) || this.hasGetter(node) || any([node.object, node.computed ? node.property : null])
      );
    }
    switch (node.type) {
      case "Identifier":
        return !this.trusting && !this.script.scopes.bindingOf(node)?.scope && !KNOWN_GLOBALS.test(node.name);
      case "VariableDeclarator":
        return this.patternMayThrow(node.id) || this.mayThrow(node.init);
      case "ObjectProperty":
        return any([node.computed ? node.key : null, node.value]);
      case "AssignmentExpression":
        return any([node.left, node.right]);
      case "BinaryExpression":
        return (!this.trusting && /^in/.test(node.operator)) || any([node.left, node.right]);
      case "SpreadElement":
        return !this.trusting || this.mayThrow(node.argument);
      default:
        return true;
    }
  }

  /** Whether calling a function can throw, were it not async. */
  bodyMayThrow(fn: FunctionNode, givesPromise: boolean): boolean {
    const verdicts = this.verdicts[givesPromise ? "forPromise" : "forValue"];
    const known = verdicts.get(fn);
    if (known) {
      known.isUsed = true;
      return known.mayThrow;
    }
    // A call that leads back to the function is taken not to throw. If the function does, all that followed is in doubt.
    const verdict = { mayThrow: false, isUsed: false };
    verdicts.set(fn, verdict);
    const count = this.history.push(verdict);
    verdict.mayThrow = fn.params.some((it) => this.patternMayThrow(it)) || this.mayThrow(fn.body, givesPromise);
    if (verdict.mayThrow && verdict.isUsed) for (const later of this.history.splice(count)) later.mayThrow = true;
    return verdict.mayThrow;
  }

  private patternMayThrow(node: Node | null): boolean {
    if (!node || is(node, "Identifier")) return false;
    if (is(node, "AssignmentPattern")) return this.patternMayThrow(node.left) || this.mayThrow(node.right);
    if (is(node, "RestElement")) return this.patternMayThrow(node.argument);
    if (is(node, "ObjectProperty")) return node.computed || this.patternMayThrow(node.value);
    const parts = is(node, "ObjectPattern") ? node.properties : is(node, "ArrayPattern") ? node.elements : [];
    return !this.trusting || parts.some((it) => this.patternMayThrow(it));
  }

  private callMayThrow(call: Node & { callee: Node; arguments: Node[] }, givesPromise: boolean): boolean {
    const { script, trusting } = this;
    const chain = chainEndingAt(call);
    if (chain) {
      const isSure = trusting || isNativePromise(script, chain.head);
      return (
        !isSure ||
        this.mayThrow(chain.head, true) ||
        chain.links.some((it) => it.call.arguments.some((handler) => this.handlerMayThrow(handler)))
      );
    }
    if (call.arguments.some((it) => this.mayThrow(it))) return true;
    const name = outsideName(script, call.callee);
    if (isPromiseMaker(script, call.callee) || HARMLESS_CALLS.test(name)) return false;
    if (TYPE_CHECKED_CALLS.test(name)) return !trusting;
    const callee = inner(call.callee);
    if (is(call, "NewExpression") || (isMember(callee) && this.mayThrow(callee))) return true;
    const local = localCallees(script, callee);
    if (local.length > 0)
      return local.some((fn) => !isFunction(fn) || (!fn.async && this.bodyMayThrow(fn, givesPromise)));
    if (!trusting) return true;
    if (!TYPE_CHECKED_METHODS.test(propertyName(callee) ?? "")) {
      return !givesPromise || !(isMember(callee) ? propertyName(callee) : name);
    }
    return call.arguments.some((it) => {
      const fn = knownFunction(script, it);
      return fn
        ? !fn.async && this.bodyMayThrow(fn, false)
        : /^(?:map|filter|forEach)$/.test(propertyName(callee) ?? "");
    });
  }

  private handlerMayThrow(handler: Node): boolean {
    return !outsideName(this.script, handler) && this.mayThrow(handler);
  }

  private hasGetter(member: Node): boolean {
    return localCallees(this.script, member).some((it) => "kind" in it && (it.kind === "get" || it.kind === "set"));
  }
}
