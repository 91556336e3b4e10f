import type { Scoping } from "../scoping";

export const CSHARP_SCOPING: Scoping = {
  reach: "namespace",
  selfWords: ["this"],
  baseWord: "base",
  implicitSelf: true,
  nestsNamespaces: true,
  globalImport: /^\s*global using /m,
  isStatic: true,
  hasForeignResults: true,
  hasOverloads: true,
  hasExtensions: true,
  protocol: { index: "this", iterate: "GetEnumerator" },
  spellings: (name) => (/.Attribute$/.test(name) ? [name.replace(/Attribute$/, "")] : []),
  library: {
    collection: `IEnumerable IEnumerator IAsyncEnumerable ICollection IList List IReadOnlyList IReadOnlyCollection HashSet
      ISet Queue Stack IQueryable DbSet ImmutableArray Span ReadOnlySpan Task ValueTask Lazy Nullable IOptions`,
    map: "Dictionary IDictionary IReadOnlyDictionary ConcurrentDictionary KeyValuePair",
    wrapper: "Expression",
    promise: "Task ValueTask",
    callable: "Func Action Predicate",
    unknown: "dynamic",
    plain: "string String StringBuilder int long double decimal bool char Math Console DateTime TimeSpan Guid",
    same: `Where OrderBy OrderByDescending ThenBy Distinct Skip Take Reverse Concat ToList ToArray AsEnumerable
      ConfigureAwait Include AsNoTracking`,
    element:
      "First FirstOrDefault Last LastOrDefault Single SingleOrDefault Find Dequeue Pop Peek Value Result Current",
    collect: "Values",
    keys: "Keys",
    wrap: "FromResult",
    mapped: "Select",
    flatMapped: "SelectMany",
    visit: `Select SelectMany Where Any All Count Sum Min Max First FirstOrDefault Last LastOrDefault Single SingleOrDefault
      Find ForEach OrderBy OrderByDescending ThenBy GroupBy ToDictionary Include`,
  },
  naming: {
    keywords: `abstract as base bool break byte case catch char checked class const continue decimal default delegate do
      double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
      internal is lock long namespace new null object operator out override params private protected public readonly ref
      return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
      unchecked unsafe ushort using virtual void volatile while`,
    calledUnseen:
      /^(?:Main|Dispose(?:Async)?|Get(?:Async)?Enumerator|MoveNext|Current|CompareTo|Equals|Deconstruct|GetAwaiter)$/,
    inStrings: { member: /^§$/ },
    inertBases: /^(?!I[A-Z])/,
  },
};
