(function_item name: (_) @name) @function
(function_signature_item name: (_) @name) @function
(struct_item name: (_) @name) @struct
(union_item name: (_) @name) @struct
(enum_item name: (_) @name) @enum
(trait_item name: (_) @name) @trait
((impl_item type: (_) @name) @impl (#strip! @name "<.*|^[&*]('\\w+ )?(mut |const )?|\\bdyn |\\s*\\+.*") (#strip! @name "^(\\w+::)+"))
(type_item name: (_) @name) @type
(associated_type name: (_) @name) @type
(mod_item name: (_) @name body: (_)) @module
(macro_definition name: (_) @name) @macro
((const_item name: (_) @name) @constant (#not-eq? @name "_"))
(static_item name: (_) @name) @variable
(attribute_item) @prelude
