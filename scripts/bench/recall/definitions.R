# Prints path, line and name of each function that is assigned to a name in some files, as R's parser sees them.
for (path in commandArgs(TRUE)) {
  walk <- function(node) {
    is_call_of <- function(x, names) is.call(x) && is.name(x[[1]]) && as.character(x[[1]]) %in% names
    if (is_call_of(node, c("<-", "<<-", "=")) && is_call_of(node[[3]], "function")) {
      target <- if (is_call_of(node[[2]], "$")) node[[2]][[3]] else node[[2]]
      if (!is.call(target)) cat(path, "\t", node[[3]][[4]][1], "\t", as.character(target), "\n", sep = "")
    }
    if (is_call_of(node, "list")) {
      for (name in setdiff(names(node), "")) walk(call("<-", name, if (is_call_of(node[[name]], "function")) node[[name]] else 0))
    }
    if (is.call(node) || is.expression(node)) for (child in as.list(node)) if (!missing(child)) walk(child)
  }
  walk(parse(path, keep.source = TRUE))
}
