-- A stand-in for the official Kaitai runtime, with only what our parsers call. It also supplies that runtime's
-- other modules, except `class`, which the parsers load before it.
local class = require("class")

KaitaiStruct = class.class()
function KaitaiStruct:_init(stream) self._io = stream end

function KaitaiStruct:from_file(name)
  local file <close> = assert(io.open(name, "rb"))
  return self(KaitaiStream(file:read("a")))
end

KaitaiStream = class.class()
function KaitaiStream:_init(data) self.data, self.at, self.bits, self.bit_count = data, 0, 0, 0 end
function KaitaiStream:pos() return self.at end
function KaitaiStream:size() return #self.data end
function KaitaiStream:is_eof() return self.at >= #self.data end
function KaitaiStream:seek(to) self.at = to end
function KaitaiStream:read_bytes_full() return self:read_bytes(#self.data - self.at) end
function KaitaiStream.process_zlib(data) return (require("zlib").inflate()(data)) end

function KaitaiStream:read_bytes(count)
  assert(count >= 0 and count <= #self.data - self.at, "the stream ends early")
  self.at = self.at + count
  return self.data:sub(self.at - count + 1, self.at)
end

function KaitaiStream:read_bits_int_le(count)
  while self.bit_count < count do
    self.bits, self.bit_count = self.bits | self:read_u1() << self.bit_count, self.bit_count + 8
  end
  local taken = self.bits % (1 << count)
  self.bits, self.bit_count = self.bits >> count, self.bit_count - count
  return taken
end

local codes = { s1 = "b", s2le = "<i2", s4le = "<i4", u1 = "B", u2le = "<I2", u4le = "<I4", u4be = ">I4", f4le = "<f", f8le = "<d" }
for name, code in pairs(codes) do
  KaitaiStream["read_" .. name] = function(self) return (code:unpack(self:read_bytes(code:packsize()))) end
end

local function same(value) return value end
package.loaded.string_stream = same
package.loaded.string_decode = { decode = same }

-- A ternary boxes only its first branch, since that may be false or nil.
local box = {}
package.loaded.utils = {
  box_wrap = function(value) return setmetatable({ value }, box) end,
  box_unwrap = function(value)
    if getmetatable(value) == box then return value[1] end
    return value
  end,
}

-- As in the official runtime, a number that the enum does not list becomes nil.
package.loaded.enum = {
  Enum = function(numbers)
    local by_label, by_number = {}, {}
    for label, number in pairs(numbers) do
      by_label[label] = { label = label, value = number }
      by_number[number] = by_label[label]
    end
    return setmetatable(by_label, { __call = function(_, number) return by_number[number] end })
  end,
}
