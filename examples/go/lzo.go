package mapksy

import "errors"

// Lzo decompresses LZO1X, for `process: lzo(size)` in gbx_lzo.ksy.
type Lzo struct {
	size   int
	input  []byte
	output []byte
	fault  error
}

// NewLzo takes the size of the decompressed data.
func NewLzo(size int) *Lzo {
	return &Lzo{size: size}
}

// Decode returns the decompressed data, or an error if the input is damaged.
func (z *Lzo) Decode(input []byte) ([]byte, error) {
	// No byte of input yields more than 255, so a false size is refused before it is allocated.
	if z.size > len(input)*255 {
		return nil, errors.New("LZO: the data is too short for its declared size")
	}
	z.input, z.output, z.fault = input, make([]byte, 0, z.size), nil

	// The number of literals that came last. It decides what an instruction below 16 means.
	literals := 0
	if len(input) > 0 && input[0] > 17 {
		literals = z.next() - 17
	}
	z.copyLiterals(literals)
	for z.fault == nil {
		instruction := z.next()
		tail, length, distance := instruction, 0, 0
		if instruction >= 64 {
			length = instruction>>5 + 1
			distance = z.next()<<3 + instruction>>2&7 + 1
		} else if instruction >= 32 {
			length = z.readLength(instruction, 31) + 2
			tail = z.next()
			distance = z.next()<<6 + tail>>2 + 1
		} else if instruction >= 16 {
			length = z.readLength(instruction, 7) + 2
			tail = z.next()
			distance = z.next()<<6 + tail>>2 + 16384 + instruction&8<<11
			if distance == 16384 {
				break
			}
		} else if literals > 3 {
			length, distance = 3, z.next()<<2+instruction>>2+2049
		} else if literals > 0 {
			length, distance = 2, z.next()<<2+instruction>>2+1
		} else {
			literals = z.readLength(instruction, 15) + 3
			z.copyLiterals(literals)
			continue
		}
		z.require(distance <= len(z.output), "a match starts before the data")
		for ; length > 0 && z.fault == nil; length-- {
			z.put(z.output[len(z.output)-distance])
		}
		literals = tail & 3
		z.copyLiterals(literals)
	}
	z.require(len(z.output) == z.size, "the data is shorter than declared")
	return z.output, z.fault
}

// require records the first fault, which ends every loop.
func (z *Lzo) require(condition bool, fault string) bool {
	if !condition && z.fault == nil {
		z.fault = errors.New("LZO: " + fault)
	}
	return condition
}

func (z *Lzo) next() int {
	if !z.require(len(z.input) > 0, "the data ends early") {
		return 0
	}
	value := z.input[0]
	z.input = z.input[1:]
	return int(value)
}

func (z *Lzo) put(value byte) {
	if z.require(len(z.output) < z.size, "the data is longer than declared") {
		z.output = append(z.output, value)
	}
}

func (z *Lzo) copyLiterals(count int) {
	for ; count > 0 && z.fault == nil; count-- {
		z.put(byte(z.next()))
	}
}

// A length is in the low bits of its instruction. If they are 0, it continues in the bytes that follow.
func (z *Lzo) readLength(instruction, mask int) int {
	if instruction&mask != 0 {
		return instruction & mask
	}
	length, value := mask, z.next()
	for ; value == 0 && z.fault == nil; value = z.next() {
		length += 255
	}
	return length + value
}
