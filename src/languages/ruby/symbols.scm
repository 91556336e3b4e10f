(method name: (_) @name) @function
(singleton_method object: (constant) @owner name: (_) @name) @method
(singleton_method name: (_) @name) @method
((alias name: (_) @name) @method (#strip! @name "^:"))
(class name: (_) @name) @class
((module name: (_) @name) @module (#set! namespace))
((assignment left: (constant) @name right: (call receiver: (constant) @_maker)) @class
  (#any-of? @_maker "Class" "Struct" "Data"))
(assignment left: (constant) @name) @constant

((call method: (identifier) @_definer arguments: (argument_list . (simple_symbol) @name)) @method
  (#any-of? @_definer "define_method" "alias_method" "scope")
  (#strip! @name "^:"))
((call !receiver method: (identifier) @_definer arguments: (argument_list (simple_symbol) @name)) @method
  (#any-of? @_definer "attr_accessor" "attr_reader" "attr_writer" "attr" "class_attribute" "mattr_accessor" "cattr_accessor")
  (#strip! @name "^:"))

; Suites, tests and Rake tasks, by their titles.
((call method: (identifier) @_runner arguments: (argument_list . [(string) (constant) (scope_resolution) (simple_symbol)] @name) block: (_)) @section
  (#any-of? @_runner "describe" "context" "it" "test" "task")
  (#strip! @name "^[\"':]|[\"']$"))
