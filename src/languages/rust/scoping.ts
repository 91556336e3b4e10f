import type { Scoping } from "../scoping";

/** A macro whose arguments are expressions reads as a call without its mark. */
const EXPRESSION_MACRO =
  /\b((?:debug_)?assert(?:_eq|_ne)?|e?print(?:ln)?|write(?:ln)?|format(?:_args)?|panic|unreachable|dbg|debug|info|warn|trace|error|bail|ensure|anyhow|ready)!(?=\()/g;
/** One that wraps whole items, such as `cfg_unix! {`, reads as an `extern` block. */
const ITEM_MACRO =
  /(?<=^[ \t]*)[\w:]{4,}! ?(?=\{[ \t]*\r?\n\s*(?:\/\/|#!?\[|(?:pub|async|const|static|unsafe|fn|struct|enum|trait|impl|type|mod|use)\b|\w+![ {]))/gm;

export const RUST_SCOPING: Scoping = {
  reach: "imports",
  unseenUses: (name) => new RegExp(String.raw`\b${name}(?=\$[^{}"\n]*\})`, "g"),
  selfWords: ["self", "Self"],
  modules: async () => (await import("./modules")).rustModules,
  isStatic: true,
  forwardsTo: "Target",
  hasExtensions: true,
  unmask: (text) =>
    text
      .replace(EXPRESSION_MACRO, "$1 ")
      .replace(/\bvec!(?=\[)/g, "    ")
      .replace(ITEM_MACRO, (opening) => (opening.length < "extern".length ? opening : "extern".padEnd(opening.length))),
  library: {
    collection: `Vec VecDeque LinkedList BinaryHeap HashSet BTreeSet Option Result Poll Iter IterMut IntoIter Iterator
      IntoIterator Peekable Future Mutex RwLock RefCell Cell OnceLock Weak AsRef Into`,
    map: "HashMap BTreeMap IndexMap",
    wrapper: "Box Rc Arc Pin Cow Ref RefMut MutexGuard RwLockReadGuard RwLockWriteGuard ManuallyDrop",
    promise: "Future",
    callable: "Fn FnMut FnOnce",
    known: "std core alloc len is_empty push insert contains clear extend is_some is_none is_ok is_err",
    unknown: "into try_into parse",
    plain: "str String bool char u8 u16 u32 u64 usize i32 i64 isize f64 Path PathBuf OsStr OsString format Formatter",
    same: `default clone to_owned cloned copied as_ref as_mut as_deref as_deref_mut as_slice to_vec iter iter_mut into_iter rev
      filter skip skip_while take take_while chain peekable by_ref drain collect ok ok_or ok_or_else map_err or or_else
      inspect context with_context replace upgrade entry`,
    element: `unwrap expect unwrap_or unwrap_or_else unwrap_or_default remove swap_remove borrow borrow_mut into_inner
      or_insert or_insert_with or_default get_or_insert_with get_or_init`,
    collect: `get get_mut first last first_mut last_mut pop pop_front pop_back next next_back peek nth find values
      values_mut into_values lock read write min_by_key max_by_key`,
    keys: "keys",
    entries: "enumerate",
    wrap: "Some Ok",
    mapped: "map",
    flatMapped: "and_then filter_map flat_map find_map",
    visit: `map and_then filter filter_map flat_map find find_map any all for_each position retain inspect is_some_and
      map_or map_or_else take_while skip_while sort_by sort_by_key min_by_key max_by_key`,
  },
  naming: {
    keywords: `as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod
      move mut pub ref return self Self static struct super trait true type unsafe use where while`,
    beforeShorthand: /\b(?:ref (?:mut )?|mut )$/,
    calledUnseen: /^main$/,
    // A format string, or a path in an attribute.
    inStrings: { member: /^(?:\w+::)+§$/, free: /\{§[:}]|^(?:\w+::)*§$/ },
  },
};
