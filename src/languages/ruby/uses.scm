[(identifier) (constant)] @use
(call receiver: (_) @receiver method: (_) @member)
(scope_resolution scope: (_) @receiver name: (_) @member)
(call method: (_) @call)
((call receiver: (_) @same method: (_) @_new) @expression (#eq? @_new "new"))
(superclass (_) @base)
((call method: (identifier) @_mixer arguments: (argument_list [(constant) (scope_resolution)] @base))
  (#any-of? @_mixer "include" "extend" "prepend"))

; Methods are named by symbols, as in `before_action :log_in`.
((simple_symbol) @loose (#strip! @loose "^:"))

[(method) (singleton_method) (block) (do_block)] @scope
((assignment left: (identifier) @variable right: (call receiver: (_) @type method: (_) @_new)) (#eq? @_new "new"))
(assignment left: (identifier) @variable)
(method_parameters (identifier) @variable)
(block_parameters (identifier) @variable)
(optional_parameter name: (_) @variable)
(keyword_parameter name: (_) @variable)
