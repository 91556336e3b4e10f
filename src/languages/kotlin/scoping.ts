import { JAVA_COMMON_MEMBERS, JAVA_LIBRARY, JAVA_NAMES_IN_STRINGS } from "../java/scoping";
import type { Scoping } from "../scoping";

export const KOTLIN_SCOPING: Scoping = {
  family: "jvm",
  reach: "namespace",
  commonMembers: JAVA_COMMON_MEMBERS,
  selfWords: ["this"],
  implicitSelf: true,
  isStatic: true,
  hasForeignResults: true,
  hasOverloads: true,
  hasExtensions: true,
  protocol: { call: "invoke", index: "get", iterate: "iterator" },
  // The property that stands for an accessor from another language.
  spellings: (name, isOwn) =>
    isOwn || !/^[gs]et[A-Z]/.test(name) ? [] : [name.slice(3).replace(/^./, (first) => first.toLowerCase())],
  library: {
    ...JAVA_LIBRARY,
    collection: `${JAVA_LIBRARY.collection} Array MutableList MutableSet Sequence Flow StateFlow Deferred Lazy`,
    map: `${JAVA_LIBRARY.map} MutableMap`,
    plain: `${JAVA_LIBRARY.plain} Int Char Unit`,
    same: `${JAVA_LIBRARY.same} filterNot filterNotNull sortedBy reversed take drop toSet toMutableList asSequence onEach
      requireNotNull checkNotNull copy`,
    element: `${JAVA_LIBRARY.element} first firstOrNull last lastOrNull single singleOrNull find getOrNull getOrPut await`,
    keys: "keySet keys",
    wrap: `${JAVA_LIBRARY.wrap} listOf mutableListOf setOf mutableSetOf arrayOf`,
    mapped: "map mapNotNull",
    visit: `${JAVA_LIBRARY.visit} mapNotNull filterNot any all none count find first firstOrNull sortedBy groupBy
      associateBy sumOf onEach`,
  },
  naming: {
    keywords: `as break class continue do else false for fun if in interface is null object package return super this throw
      true try typealias typeof val var when while`,
    calledUnseen: /^main$/,
    inStrings: JAVA_NAMES_IN_STRINGS,
  },
};
