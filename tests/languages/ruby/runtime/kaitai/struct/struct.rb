# A stand-in for the official Kaitai runtime, with only what our parsers call.
module Kaitai
  module Struct
    VERSION = '0.11'.freeze

    class Struct
      attr_reader :_io, :_parent, :_root

      def self.from_file(file) = new(Stream.new(File.binread(file)))

      def initialize(io, parent, root)
        @_io = io
        @_parent = parent
        @_root = root
      end
    end

    class Stream
      attr_reader :pos

      def self.resolve_enum(names, number) = names.fetch(number, number)

      def initialize(data)
        @data = data
        @pos = 0
        @bits = []
      end

      def size = @data.bytesize
      def eof? = pos >= size
      def seek(to) = @pos = to
      def read_bytes_full = read_bytes(size - pos)
      def substream(count) = Stream.new(read_bytes(count))

      def read_bits_int_le(count)
        @bits.concat(read_bytes(1).unpack1('b8').chars) while @bits.size < count
        @bits.shift(count).reverse.join.to_i(2)
      end

      def read_bytes(count)
        raise EOFError unless count.between?(0, size - pos)

        @pos += count
        @data.byteslice(pos - count, count)
      end

      { s1: 'c', s2le: 's<', s4le: 'l<', u1: 'C', u2le: 'v', u4le: 'V', u4be: 'N', f4le: 'e', f8le: 'E' }.each do |type, code|
        width = type[1].to_i
        define_method("read_#{type}") { read_bytes(width).unpack1(code) }
      end
    end

    class Invalid < StandardError
      def initialize(*, field) = super("#{field} is not valid")
    end

    ValidationNotEqualError = ValidationNotAnyOfError = ValidationLessThanError = ValidationGreaterThanError = Invalid
  end
end
