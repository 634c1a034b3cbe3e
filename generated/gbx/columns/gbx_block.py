# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_common

BLOCK_0 = gbx_block.GbxBlock.Block
ID_1 = gbx_common.GbxCommon.Id

def fill_block_list_0(nodes, columns):
    for o, o.name, o.direction, o.x, o.y, o.z, o.flags in zip(nodes, *columns): pass


def read_block_list(o, io):
    o.num_blocks = io.read_u4le()
    o.blocks = io.read_columns(o.num_blocks, BLOCK_0, [(o.version)], block_list)


block_list = (
    BLOCK_0,
    (  # From this version on: the columns, the mask, the words that may not follow a record, and `fill`.
        (0, (('name', 'I', 0, ID_1, (1073741824, 2147483648)), ('direction', 'B', 4, None, ()), ('x', 'B', 5, None, ()), ('y', 'B', 6, None, ()), ('z', 'B', 7, None, ()), ('flags', 'H', 8, None, ()),), bytes.fromhex('00000000000000000080'), (50696192, 51621888, 151986176, 168235008, 604217344, 771788800), fill_block_list_0),
        (1, (('name', 'I', 0, ID_1, (1073741824, 2147483648)), ('direction', 'B', 4, None, ()), ('x', 'B', 5, None, ()), ('y', 'B', 6, None, ()), ('z', 'B', 7, None, ()), ('flags', 'I', 8, None, ()),), bytes.fromhex('000000000000000000801e00'), (50696192, 51621888, 151986176, 168235008, 604217344, 771788800), fill_block_list_0),
    ),
)

