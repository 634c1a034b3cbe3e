# Prints a file's tree, in the form that ../trees.py describes.
require 'lzo'
require 'set'

table, file = ARGV
TYPES = File.readlines(table).map(&:split).to_h { |row| [row[0].gsub('.', '::'), row] }
SEEN = Set.new.compare_by_identity
require TYPES.keys.first.gsub(/\B[A-Z]/) { |letter| "_#{letter}" }.downcase

def show(value, most)
  case value
  when nil then puts 'null'
  when true, false then puts value ? 1 : 0
  when String then puts "x#{value.bytesize} #{value.byteslice(0, 4096).unpack1('H*')}"
  when Array
    puts "[#{value.size}"
    0.step(value.size - 1, value.size / most + 1) { |at| show(value[at], most) }
  when Kaitai::Struct::Struct then SEEN.include?(value) ? puts('seen') : show_node(value)
  else puts value
  end
end

def show_node(node)
  SEEN << node
  name, most, *members = TYPES.fetch(node.class.name)
  puts "{#{name}"
  members.each do |member|
    value = node.public_send(member)
  rescue StandardError => e
    puts "error #{e.class}"
  else
    show(value, most.to_i)
  end
end

show_node(Object.const_get(TYPES.keys.first).from_file(file))
