// Package kaitai is a stand-in for the official Kaitai runtime, with only what our parsers call.
package kaitai

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
)

type Struct interface{ IO_() *Stream }

type Stream struct {
	io.ReadSeeker
	size     int64
	lastByte uint8
	bitsLeft int
}

func NewStream(input io.ReadSeeker) *Stream {
	size, err := input.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = input.Seek(0, io.SeekStart)
	}
	if err != nil {
		panic(err)
	}
	return &Stream{ReadSeeker: input, size: size}
}

func (s *Stream) Pos() (int64, error)  { return s.Seek(0, io.SeekCurrent) }
func (s *Stream) Size() (int64, error) { return s.size, nil }

func (s *Stream) EOF() (bool, error) {
	pos, err := s.Pos()
	return pos >= s.size && s.bitsLeft == 0, err
}

func read[T any](s *Stream, order binary.ByteOrder) (number T, err error) {
	err = binary.Read(s, order, &number)
	return
}

func (s *Stream) ReadS1() (int8, error)      { return read[int8](s, binary.LittleEndian) }
func (s *Stream) ReadS2le() (int16, error)   { return read[int16](s, binary.LittleEndian) }
func (s *Stream) ReadS4le() (int32, error)   { return read[int32](s, binary.LittleEndian) }
func (s *Stream) ReadU1() (uint8, error)     { return read[uint8](s, binary.LittleEndian) }
func (s *Stream) ReadU2le() (uint16, error)  { return read[uint16](s, binary.LittleEndian) }
func (s *Stream) ReadU4le() (uint32, error)  { return read[uint32](s, binary.LittleEndian) }
func (s *Stream) ReadU4be() (uint32, error)  { return read[uint32](s, binary.BigEndian) }
func (s *Stream) ReadF4le() (float32, error) { return read[float32](s, binary.LittleEndian) }
func (s *Stream) ReadF8le() (float64, error) { return read[float64](s, binary.LittleEndian) }

func (s *Stream) AlignToByte() { s.bitsLeft = 0 }

func (s *Stream) ReadBitsIntLe(count int) (bits uint64, err error) {
	for bit := 0; bit < count; bit++ {
		if s.bitsLeft == 0 {
			if s.lastByte, err = s.ReadU1(); err != nil {
				return 0, err
			}
			s.bitsLeft = 8
		}
		bits |= uint64(s.lastByte>>(8-s.bitsLeft)&1) << bit
		s.bitsLeft--
	}
	return bits, nil
}

func (s *Stream) ReadBytes(count int) ([]byte, error) {
	if count < 0 || int64(count) > s.size {
		return nil, io.ErrUnexpectedEOF
	}
	data := make([]byte, count)
	_, err := io.ReadFull(s, data)
	return data, err
}

func (s *Stream) ReadBytesFull() ([]byte, error) { return io.ReadAll(s) }

func ProcessZlib(data []byte) ([]byte, error) {
	reader, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func NewValidationNotAnyOfError(found any, _ *Stream, field string) error {
	return fmt.Errorf("%s: %v is not valid", field, found)
}

func NewValidationNotEqualError(_, found any, stream *Stream, field string) error {
	return NewValidationNotAnyOfError(found, stream, field)
}

var NewValidationLessThanError, NewValidationGreaterThanError = NewValidationNotEqualError, NewValidationNotEqualError
