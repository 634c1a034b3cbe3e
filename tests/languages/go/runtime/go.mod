module example

go 1.18

require github.com/kaitai-io/kaitai_struct_go_runtime v0.0.0

replace github.com/kaitai-io/kaitai_struct_go_runtime => ./standin
