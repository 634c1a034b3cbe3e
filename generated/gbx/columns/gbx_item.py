# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_item

GBX_ITEM_0 = gbx_item.GbxItem
ITEM_PLACEMENT_1 = gbx_item.GbxItem.ItemPlacement
OPENING_ID_2 = gbx_common.GbxCommon.OpeningId
ID_3 = gbx_common.GbxCommon.Id

def fill_item_list_0(nodes, columns):
    for o, o.model, o.collection, o.author, o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z, o.anchor, o.x, o.y, o.z, o.unknown_1 in zip(nodes, *columns): pass


def fill_item_list_1(nodes, columns):
    for o, o.model, o.collection, o.author, o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z, o.anchor, o.x, o.y, o.z, o.unknown_1, o.flags in zip(nodes, *columns): pass


def fill_item_list_2(nodes, columns):
    for o, o.model, o.collection, o.author, o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z, o.anchor, o.x, o.y, o.z, o.flags, o.pivot_x, o.pivot_y, o.pivot_z in zip(nodes, *columns): pass


def fill_item_list_3(nodes, columns):
    for o, o.model, o.collection, o.author, o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z, o.anchor, o.x, o.y, o.z, o.flags, o.pivot_x, o.pivot_y, o.pivot_z, o.scale in zip(nodes, *columns): pass


def read_item_list(o, io):
    o.num_items = io.read_u4le()
    o.items = io.read_columns(o.num_items, GBX_ITEM_0, [], item_list)


item_list = (
    ITEM_PLACEMENT_1,
    (  # From this version on: the columns, the mask, the words that may not follow a record, and `fill`.
        (0, (('model', 'I', 12, OPENING_ID_2, (3, 1073741824, 2147483648)), ('collection', 'I', 16, ID_3, (1073741824, 2147483648)), ('author', 'I', 20, ID_3, (1073741824, 2147483648)), ('yaw', 'f', 24, None, ()), ('pitch', 'f', 28, None, ()), ('roll', 'f', 32, None, ()), ('cell_x', 'B', 36, None, ()), ('cell_y', 'B', 37, None, ()), ('cell_z', 'B', 38, None, ()), ('anchor', 'I', 39, ID_3, (1073741824, 2147483648)), ('x', 'f', 43, None, ()), ('y', 'f', 47, None, ()), ('z', 'f', 51, None, ()), ('unknown_1', 'i', 59, None, ()),), bytes.fromhex('ffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffff00000000'), (), fill_item_list_0),
        (4, (('model', 'I', 12, OPENING_ID_2, (3, 1073741824, 2147483648)), ('collection', 'I', 16, ID_3, (1073741824, 2147483648)), ('author', 'I', 20, ID_3, (1073741824, 2147483648)), ('yaw', 'f', 24, None, ()), ('pitch', 'f', 28, None, ()), ('roll', 'f', 32, None, ()), ('cell_x', 'B', 36, None, ()), ('cell_y', 'B', 37, None, ()), ('cell_z', 'B', 38, None, ()), ('anchor', 'I', 39, ID_3, (1073741824, 2147483648)), ('x', 'f', 43, None, ()), ('y', 'f', 47, None, ()), ('z', 'f', 51, None, ()), ('unknown_1', 'i', 59, None, ()), ('flags', 'H', 63, None, ()),), bytes.fromhex('ffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffff000000000400'), (), fill_item_list_1),
        (5, (('model', 'I', 12, OPENING_ID_2, (3, 1073741824, 2147483648)), ('collection', 'I', 16, ID_3, (1073741824, 2147483648)), ('author', 'I', 20, ID_3, (1073741824, 2147483648)), ('yaw', 'f', 24, None, ()), ('pitch', 'f', 28, None, ()), ('roll', 'f', 32, None, ()), ('cell_x', 'B', 36, None, ()), ('cell_y', 'B', 37, None, ()), ('cell_z', 'B', 38, None, ()), ('anchor', 'I', 39, ID_3, (1073741824, 2147483648)), ('x', 'f', 43, None, ()), ('y', 'f', 47, None, ()), ('z', 'f', 51, None, ()), ('flags', 'H', 59, None, ()), ('pivot_x', 'f', 61, None, ()), ('pivot_y', 'f', 65, None, ()), ('pivot_z', 'f', 69, None, ()),), bytes.fromhex('ffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffff0400000000000000000000000000'), (), fill_item_list_2),
        (6, (('model', 'I', 12, OPENING_ID_2, (3, 1073741824, 2147483648)), ('collection', 'I', 16, ID_3, (1073741824, 2147483648)), ('author', 'I', 20, ID_3, (1073741824, 2147483648)), ('yaw', 'f', 24, None, ()), ('pitch', 'f', 28, None, ()), ('roll', 'f', 32, None, ()), ('cell_x', 'B', 36, None, ()), ('cell_y', 'B', 37, None, ()), ('cell_z', 'B', 38, None, ()), ('anchor', 'I', 39, ID_3, (1073741824, 2147483648)), ('x', 'f', 43, None, ()), ('y', 'f', 47, None, ()), ('z', 'f', 51, None, ()), ('flags', 'H', 59, None, ()), ('pivot_x', 'f', 61, None, ()), ('pivot_y', 'f', 65, None, ()), ('pivot_z', 'f', 69, None, ()), ('scale', 'f', 73, None, ()),), bytes.fromhex('ffffffffffffffffffffffff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffff040000000000000000000000000000000000'), (), fill_item_list_3),
    ),
)

