[(variable) (name) (constructor)] @use
(qualified module: (_) id: (_) @loose)
(apply function: (variable) @call)
(import) @import

[(function match: (_)) (lambda) (alternative)] @scope
(patterns (variable) @local)
(local_binds (_ name: (variable) @local))
