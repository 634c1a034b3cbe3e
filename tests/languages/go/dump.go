// Prints a file's tree, in the form that ../trees.py describes. The build writes root.go, which defines `root`.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/kaitai-io/kaitai_struct_go_runtime/kaitai"
)

var (
	types = map[string][]string{}
	seen  = map[any]bool{}
	out   = bufio.NewWriter(os.Stdout)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	for _, line := range strings.Split(strings.TrimSpace(string(must(os.ReadFile(os.Args[1])))), "\n") {
		row := strings.Fields(line)
		types[strings.ReplaceAll(row[0], ".", "_")] = row
	}
	must(0, root.Read(kaitai.NewStream(bytes.NewReader(must(os.ReadFile(os.Args[2])))), nil, root))
	show(root, 0)
	must(0, out.Flush())
}

func show(value any, most int) {
	switch it := reflect.ValueOf(value); {
	case value == nil || it.Kind() == reflect.Pointer && it.IsNil():
		fmt.Fprintln(out, "null")
	case it.Kind() == reflect.String:
		show([]byte(it.String()), most)
	case it.Type() == reflect.TypeOf([]byte{}):
		fmt.Fprintf(out, "x%d %.4096x\n", it.Len(), value)
	case it.Kind() == reflect.Slice:
		fmt.Fprintf(out, "[%d\n", it.Len())
		for at := 0; at < it.Len(); at += it.Len()/most + 1 {
			show(it.Index(at).Interface(), most)
		}
	case it.Kind() == reflect.Bool:
		fmt.Fprintln(out, map[bool]int{true: 1}[it.Bool()])
	case it.CanFloat():
		fmt.Fprintln(out, strings.TrimPrefix(fmt.Sprint(it.Float()), "+"))
	case it.Kind() != reflect.Pointer:
		fmt.Fprintf(out, "%d\n", value)
	case seen[value]:
		fmt.Fprintln(out, "seen")
	default:
		seen[value] = true
		showNode(it)
	}
}

func showNode(node reflect.Value) {
	row := types[node.Type().Elem().Name()]
	most := must(strconv.Atoi(row[1]))
	fmt.Fprintln(out, "{"+row[0])
	for _, name := range row[2:] {
		if field := node.Elem().FieldByName(name); field.IsValid() {
			show(field.Interface(), most)
		} else if results := node.MethodByName(name).Call(nil); results[1].IsNil() {
			show(results[0].Interface(), most)
		} else {
			fmt.Fprintln(out, "error", results[1].Interface())
		}
	}
}
