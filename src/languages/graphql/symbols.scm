(object_type_definition (name) @name) @type
(input_object_type_definition (name) @name) @type
(interface_type_definition (name) @name) @interface
(enum_type_definition (name) @name) @enum
(union_type_definition (name) @name) @type
(scalar_type_definition (name) @name) @type
(directive_definition (name) @name) @macro
(type_extension (_ (name) @name)) @impl
(fragment_definition (fragment_name) @name) @function
(operation_definition (name) @name) @function

; The fields that are a schema's entry points, and those that take arguments.
(field_definition (name) @name (arguments_definition)) @method
((_ (name) @_root (fields_definition (field_definition (name) @name) @method))
  (#any-of? @_root "Query" "Mutation" "Subscription"))
