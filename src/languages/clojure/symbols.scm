; What is quoted or discarded defines nothing.
(syn_quoting_lit (list_lit . (sym_lit) . (sym_lit name: (_) @name)))
(quoting_lit (list_lit . (sym_lit) . (sym_lit name: (_) @name)))
(dis_expr (list_lit . (sym_lit) . (sym_lit name: (_) @name)))

((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @module
  (#any-of? @_form "ns"))
((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @function
  (#any-of? @_form "defn" "defn-" "defmulti" "defmethod" "definline" "deftest"))
((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @macro
  (#any-of? @_form "defmacro"))
((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @interface
  (#any-of? @_form "defprotocol" "definterface"))
((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @class
  (#any-of? @_form "defrecord" "deftype" "defstruct"))
((list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @variable
  (#any-of? @_form "def" "defonce"))

((list_lit . value: (sym_lit name: (_) @_form) value: (list_lit . value: (sym_lit name: (_) @name)) @method)
  (#any-of? @_form "defprotocol" "definterface" "defrecord" "deftype"))

; A library's own way to define, as in `defroutes`.
((source (list_lit . value: (sym_lit name: (_) @_form) . value: (sym_lit name: (_) @name)) @variable)
  (#match? @_form "^def(?!ault|er|late|project)"))
