-- Prints a file's tree, in the form that ../trees.py describes.
local types, seen, lines, root = {}, {}, {}, nil

for line in io.lines(arg[1]) do
  local row, class = {}, _G
  for word in line:gmatch("%S+") do row[#row + 1] = word end
  if not root then require((row[1]:gsub("(%w)(%u)", "%1_%2"):lower())) end
  for name in row[1]:gmatch("[^.]+") do class = class[name] end
  types[class], root = row, root or class
end

local hex = {}
for byte = 0, 255 do hex[string.char(byte)] = ("%02x"):format(byte) end

local function put(line) lines[#lines + 1] = line end

local function show(value, most)
  local row = types[getmetatable(value)]
  if value == nil then
    put("null")
  elseif type(value) == "boolean" then
    put(value and 1 or 0)
  elseif type(value) == "number" then
    put(("%.17g"):format(value))
  elseif type(value) == "string" then
    put(("x%d %s"):format(#value, (value:sub(1, 4096):gsub(".", hex))))
  elseif seen[value] then
    put("seen")
  elseif row then
    seen[value] = true
    put("{" .. row[1])
    for at = 3, #row do
      local is_read, member = pcall(function() return value[row[at]] end)
      if is_read then show(member, tonumber(row[2])) else put("error " .. member) end
    end
  elseif value.label then
    put(value.value)
  else
    put("[" .. #value)
    for at = 1, #value, #value // most + 1 do show(value[at], most) end
  end
end

show(root:from_file(arg[2]))
print(table.concat(lines, "\n"))
