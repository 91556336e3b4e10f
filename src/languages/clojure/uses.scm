(sym_lit !namespace name: (_) @use)
(sym_lit namespace: (_) name: (_) @loose)
(list_lit . value: (sym_lit name: (_) @call))

; A vector of parameters is local to the form that it opens.
((list_lit . value: (sym_lit name: (_) @_form) value: (vec_lit)) @scope (#any-of? @_form "defn" "defn-" "fn" "defmacro" "defmethod"))
((list_lit . value: (sym_lit name: (_) @_form) value: (vec_lit (sym_lit name: (_) @local)) . value: (_))
  (#any-of? @_form "defn" "defn-" "fn" "defmacro" "defmethod"))
