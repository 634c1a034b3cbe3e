//go:build ignore

// Prints the name and place of each block of a .Map.Gbx or .Challenge.Gbx file.
// The place is the stored cell, or for a free block its position in metres.
package main

import (
	"bytes"
	"fmt"
	"os"

	"example/mapksy"

	"github.com/kaitai-io/kaitai_struct_go_runtime/kaitai"
)

func main() {
	if err := printBlocks(); err != nil {
		fmt.Fprintln(os.Stderr, "cannot read the map:", err)
		os.Exit(1)
	}
}

func printBlocks() (err error) {
	// The parser panics when a damaged file has an index that is out of range.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		return err
	}
	file := mapksy.NewGbxLzo()
	if err := file.Read(kaitai.NewStream(bytes.NewReader(data)), nil, file); err != nil {
		return err
	}
	blocks, err := file.Blocks()
	if err != nil {
		return err
	}
	for _, block := range blocks {
		free, err := block.FreePlacement()
		if err != nil {
			return err
		}
		if block.IsFree {
			fmt.Printf("%s %.3f %.3f %.3f\n", block.Name, free.X, free.Y, free.Z)
		} else {
			fmt.Println(block.Name, block.X, block.Y, block.Z)
		}
	}
	return nil
}
