-- Part of a stand-in for the official Kaitai runtime: classes with properties, and one level of inheritance.
local function construct(class, ...)
  local object = setmetatable({}, class)
  object:_init(...)
  return object
end

local function new_class(base)
  local class = setmetatable({ property = {} }, { __index = base, __call = construct })
  function class.__index(object, name)
    local property = class.property[name]
    if property then return property.get(object) end
    return class[name]
  end
  return class
end

return { class = new_class }
