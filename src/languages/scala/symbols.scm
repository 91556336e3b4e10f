(class_definition name: (_) @name) @class
(object_definition name: (_) @name) @class
(package_object name: (_) @name) @module
(trait_definition name: (_) @name) @trait
(enum_definition name: (_) @name) @enum
(given_definition name: (_) @name) @impl
((given_definition !name return_type: (_) @name) @impl (#strip! @name "\\[.*"))
((extension_definition parameters: (parameters . (parameter type: (_) @name))) @impl (#strip! @name "\\[.*"))
(type_definition name: (_) @name) @type
(function_definition name: (_) @name) @function
(function_declaration name: (_) @name) @function
(compilation_unit (val_definition pattern: (identifier) @name) @constant)
(compilation_unit (var_definition pattern: (identifier) @name) @variable)
(object_definition body: (template_body (val_definition pattern: (identifier) @name) @constant))
