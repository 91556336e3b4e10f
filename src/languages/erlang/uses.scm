; Any atom may name a function, as in `spawn(cart, total, [])`.
(atom) @loose
(call expr: (atom) @call)
(macro_call_expr name: (_) @loose)
