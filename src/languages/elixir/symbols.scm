((call target: (identifier) @_keyword (arguments . (alias) @name)) @module (#eq? @_keyword "defmodule"))
((call target: (identifier) @_keyword (arguments . (alias) @name)) @interface (#eq? @_keyword "defprotocol"))
((call target: (identifier) @_keyword (arguments . (alias) @name)) @impl (#eq? @_keyword "defimpl"))

((call
  target: (identifier) @_keyword
  (arguments . [(identifier) @name (call target: (identifier) @name) (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")])) @function
  (#any-of? @_keyword "def" "defp" "defdelegate" "defguard" "defguardp" "defn" "defnp"))
((call
  target: (identifier) @_keyword
  (arguments . [(identifier) @name (call target: (identifier) @name) (binary_operator left: (call target: (identifier) @name) operator: "when")])) @macro
  (#any-of? @_keyword "defmacro" "defmacrop"))

((unary_operator
  operator: "@"
  operand: (call target: (identifier) @_attribute (arguments (binary_operator left: [(identifier) @name (call target: (identifier) @name)])))) @type
  (#any-of? @_attribute "type" "typep" "opaque"))
((unary_operator
  operator: "@"
  operand: (call
    target: (identifier) @_attribute
    (arguments (binary_operator left: [(call target: (identifier) @name) (binary_operator left: (call target: (identifier) @name))])))) @function
  (#any-of? @_attribute "callback" "macrocallback"))
((unary_operator operator: "@" operand: (call target: (identifier) @_attribute)) @prelude
  (#any-of? @_attribute "doc" "typedoc" "spec" "impl" "deprecated" "tag"))
((unary_operator operator: "@" operand: (call target: (identifier) @name)) @constant
  (#not-any-of? @name "doc" "moduledoc" "typedoc" "spec" "impl" "deprecated" "tag" "type" "typep" "opaque" "callback" "macrocallback" "behaviour" "derive" "compile"))

; Suites and tests, by their titles.
((call target: (identifier) @_runner (arguments . (string) @name) (do_block)) @section
  (#any-of? @_runner "describe" "test")
  (#strip! @name "^.|.$"))
