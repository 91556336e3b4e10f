import type { Library, Scoping } from "../scoping";

export const JAVA_LIBRARY = {
  collection: `Iterable Iterator ListIterator Collection List ArrayList LinkedList Set HashSet LinkedHashSet TreeSet Queue
    Deque ArrayDeque Stack Stream Optional Future CompletableFuture AtomicReference WeakReference ThreadLocal Supplier`,
  map: "Map HashMap LinkedHashMap TreeMap ConcurrentMap ConcurrentHashMap IdentityHashMap Entry",
  callable: "Function BiFunction Consumer BiConsumer Predicate BiPredicate UnaryOperator",
  plain: "String StringBuilder Integer Long Double Boolean Character Math System int long double boolean char",
  same: `filter sorted distinct limit skip peek subList toList collect findFirst findAny requireNonNull unmodifiableList
    copyOf entrySet`,
  element:
    "get getFirst getLast remove removeFirst removeLast poll pop next orElse orElseGet orElseThrow getOrDefault computeIfAbsent getValue",
  collect: "stream iterator listIterator values",
  keys: "keySet",
  wrap: "of ofNullable asList singletonList",
  mapped: "map",
  flatMapped: "flatMap",
  visit: "forEach map flatMap filter anyMatch allMatch noneMatch removeIf ifPresent peek mapToInt",
} satisfies Library;

export const JAVA_COMMON_MEMBERS =
  /^(?:(?:add|put|remove|contains)(?:All)?|append|cancel|clear|close|flush|get|insert|isEmpty|iterator|length|read|reset|run|set|size|start|write)$/;

export const JAVA_NAMES_IN_STRINGS = { member: /^(?:[\w.$]+[#$])?§$/, free: /^[\w.]+\.§(?:[#$]\w+)?$/ };

export const JAVA_SCOPING: Scoping = {
  family: "jvm",
  reach: "namespace",
  commonMembers: JAVA_COMMON_MEMBERS,
  selfWords: ["this"],
  implicitSelf: true,
  isStatic: true,
  hasForeignResults: true,
  hasOverloads: true,
  // The accessors of a property from another language.
  spellings: (name, isOwn) =>
    isOwn ? [] : ["get", "set"].map((verb) => verb + name.replace(/^./, (first) => first.toUpperCase())),
  library: JAVA_LIBRARY,
  naming: {
    keywords: `abstract assert boolean break byte case catch char class const continue default do double else enum extends
      false final finally float for goto if implements import instanceof int interface long native new null package
      private protected public return short static strictfp super switch synchronized this throw throws transient true
      try void volatile while`,
    calledUnseen:
      /^(?:main|toString|equals|hashCode|clone|finalize|compareTo|run|call|close|iterator|value|(?:read|write)(?:Object|Resolve|Replace))$/,
    inStrings: JAVA_NAMES_IN_STRINGS,
    tiedToLibrary: ({ name, isFunction }) =>
      isFunction ? undefined : name === "serialVersionUID" ? /\bstatic\b/ : /\blombok\./,
    optionalOverrideMark: "@Override",
    namesFileAfterType: true,
  },
};
