# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_waypoint = runtime.Lazy(globals(), 'gbx_waypoint', '.gbx_waypoint')
gbx_block_skin = runtime.Lazy(globals(), 'gbx_block_skin', '.gbx_block_skin')
gbx_character_physics = runtime.Lazy(globals(), 'gbx_character_physics', '.gbx_character_physics')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxBlock(runtime.AnyNode):
    """The blocks of a map, and the map chunks that list them. TrackMania 1.0 stores
    each block as a node, which is this spec's root. Later games store a `block`
    record.
    
    A cell is 32 by 8 by 32 metres in most environments, with y up.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1300
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxBlock, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50688000) or (self.class_id == 604008448)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxBlock.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class BakedBlocks(runtime.AnyNode):
        """Map chunk 048: blocks that the game generates from the placed ones, such as clips and grass."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.BakedBlocks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.block_version = self._io.read_s4le()
            self.block_list = GbxBlock.BlockList(self.block_version, self._io, self, self._root)
            self.unknown = self._io.read_s4le()
            self.num_clips = self._io.read_u4le()
            self.clips = []
            for i in runtime.counted(self._io, self.num_clips):
                self.clips.append(GbxBlock.BakedClips(self._io, self, self._root))



    class BakedClips(runtime.AnyNode):
        """Four clip models for one cell."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.BakedClips, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.models = []
            for i in runtime.counted(self._io, 4):
                self.models.append(gbx_common.GbxCommon.Ident(self._io))

            self.coord = gbx_common.GbxCommon.Int3(self._io)


    class Block(runtime.AnyNode):
        """One block. From version 6, `x` and `z` are one more than the cell that
        the editor shows. A free block has its place in map chunk 05F instead.
        """
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxBlock.Block, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Id(self._io)
            self.direction = self._io.read_u1()
            self.x = self._io.read_u1()
            self.y = self._io.read_u1()
            self.z = self._io.read_u1()
            _on = self.version
            if _on == 0:
                pass
                self.flags = self._io.read_u2le()
            else:
                pass
                self.flags = self._io.read_u4le()
            if self.flags & 32768 != 0:
                pass
                self.author = gbx_common.GbxCommon.Id(self._io)

            if self.flags & 32768 != 0:
                pass
                self.skin = gbx_block_skin.GbxBlockSkin.Ref(self._io)

            if  ((self.version >= 2) and (self.flags & 524288 != 0)) :
                pass
                self.physics = gbx_character_physics.GbxCharacterPhysics.Ref(self._io)

            if  ((self.version >= 2) and (self.flags & 1048576 != 0)) :
                pass
                self.waypoint = gbx_waypoint.GbxWaypoint.Ref(self._io)

            if  ((self.version >= 2) and (self.flags & 262144 != 0)) :
                pass
                self.num_card_events = self._io.read_u4le()

            if  ((self.version >= 2) and (self.flags & 262144 != 0)) :
                pass
                self.card_events = []
                for i in runtime.counted(self._io, self.num_card_events):
                    self.card_events.append(gbx_common.GbxCommon.CardEvent(True, self._io))


            if  ((self.version >= 2) and (self.flags & 131072 != 0)) :
                pass
                self.decal = gbx_common.GbxCommon.Id(self._io)

            if  ((self.version >= 2) and (self.flags & 131072 != 0)) :
                pass
                self.decal_intensity = self._io.read_s4le()

            if  ((self.version >= 2) and (self.flags & 131072 != 0)) :
                pass
                self.decal_variant = self._io.read_s4le()



        @property
        def is_clip(self):
            """The block closes the open side of a neighbour."""
            return self.flags & 8192 != 0

        @property
        def is_free(self):
            """The block is off the grid. This holds only in a map that has chunk 05F. Its `x`, `y`, `z` and `direction` are then 0."""
            return self.flags & 536870912 != 0

        @property
        def is_ghost(self):
            """The block may overlap others."""
            return  ((self.version >= 2) and (self.flags & 268435456 != 0)) 

        @property
        def is_ground(self):
            """The block uses its shape for the ground, not the one for the air."""
            return self.flags & 4096 != 0

        @property
        def is_pillar(self):
            return self.flags & 16384 != 0

        @property
        def is_replacement(self):
            return self.flags & 65536 != 0

        @property
        def is_shifted(self):
            """`x` and `z` are one more than the cell that the editor shows."""
            return self.version >= 6

        @property
        def sub_variant(self):
            return self.flags >> 6 & 63

        @property
        def variant(self):
            return self.flags & 63


    class BlockList(runtime.AnyNode):
        """Blocks with their count."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxBlock.BlockList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.num_blocks = self._io.read_u4le()
            self.blocks = []
            for i in runtime.counted(self._io, self.num_blocks):
                self.blocks.append(GbxBlock.Block(self.version, self._io, self, self._root))



    class Chunk(runtime.AnyNode):
        """One chunk of a block node, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.chunk_id != 4207599105:
                pass
                _on = self.key
                if _on == 50688002:
                    pass
                    self.body = GbxBlock.Placement(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (50688000 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147463 else self.chunk_id)


    class FreeBlocks(runtime.AnyNode):
        """Map chunk 05F: where the free blocks are."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.FreeBlocks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.data = self._io.read_bytes_full()


        @property
        def placements(self):
            """One for each block of chunk 01F with `is_free`, in order, and then for each in chunk 048."""
            if hasattr(self, '_m_placements'):
                return self._m_placements

            _pos = self._io.pos()
            self._io.seek(4)
            self._m_placements = []
            i = 0
            while not self._io.is_eof():
                self._m_placements.append(GbxBlock.FreePlacement(self._io, self, self._root))
                i += runtime.step(self._io)

            self._io.seek(_pos)
            return getattr(self, '_m_placements', None)


    class FreePlacement(runtime.AnyNode):
        """A position in metres, with y up, and a rotation in radians."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.FreePlacement, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()
            self.z = self._io.read_f4le()
            self.yaw = self._io.read_f4le()
            self.pitch = self._io.read_f4le()
            self.roll = self._io.read_f4le()


    class Layout(runtime.AnyNode):
        """Map chunk 01F: the identity, size and blocks of a map. Chunk 013, in
        TrackMania Power Up, is the same without a version.
        """
        def __init__(self, has_version, _io, _parent=None, _root=None):
            super(GbxBlock.Layout, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_version = has_version
            self._read()

        def _read(self):
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.decoration = gbx_common.GbxCommon.Ident(self._io)
            self.size = gbx_common.GbxCommon.Int3(self._io)
            self.needs_unlock = self._io.read_u4le()
            if self.has_version:
                pass
                self.version = self._io.read_s4le()

            self.block_list = GbxBlock.BlockList((self.version if self.has_version else 0), self._io, self, self._root)


    class NodeLayout(runtime.AnyNode):
        """Map chunk 00F: the identity, size and blocks of a TrackMania 1.0 map. Its name is in chunk 012."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.NodeLayout, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.size = gbx_common.GbxCommon.Int3(self._io)
            self.list_version = self._io.read_u4le()
            self.num_blocks = self._io.read_u4le()
            self.blocks = []
            for i in runtime.counted(self._io, self.num_blocks):
                self.blocks.append(GbxBlock.Ref(self._io, self, self._root))

            self.needs_unlock = self._io.read_u4le()
            self.decoration = gbx_common.GbxCommon.Ident(self._io)


    class Placement(runtime.AnyNode):
        """Chunk 002 of a block node. Its fields mean the same as in `block`."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.Placement, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.OpeningId(self._io)
            self.collection = gbx_common.GbxCommon.Id(self._io)
            self.author = gbx_common.GbxCommon.Id(self._io)
            self.direction = self._io.read_u1()
            self.x = self._io.read_u1()
            self.y = self._io.read_u1()
            self.z = self._io.read_u1()
            self.flags = self._io.read_u4le()


    class Ref(runtime.AnyNode):
        """A reference to a block of TrackMania 1.0. The node itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxBlock.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50688000) or (self.next_word == 604008448)) )) :
                pass
                self.node = GbxBlock(self._io, self, self._root)



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._m_next_word = self._io.read_u4le()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


GbxBlock._ksy = runtime.Layout(('gbx_block',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50688000, 604008448)),))
GbxBlock.Ref._ksy = runtime.Layout(('gbx_block', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxBlock.Chunk._ksy = runtime.Layout(('gbx_block', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50688002, ('gbx_block', 'placement')),))
GbxBlock.Placement._ksy = runtime.Layout(('gbx_block', 'placement'), fields=('name', 'collection', 'author', 'direction', 'x', 'y', 'z', 'flags'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None)), links=('name', 'collection', 'author'), shares_table=True, texts=(('name', ('gbx_common', 'opening_id')), ('collection', ('gbx_common', 'id')), ('author', ('gbx_common', 'id'))))
GbxBlock.Block._ksy = runtime.Layout(('gbx_block', 'block'), params=('version',), fields=('name', 'direction', 'x', 'y', 'z', 'flags', 'author', 'skin', 'physics', 'waypoint', 'num_card_events', 'card_events', 'decal', 'decal_intensity', 'decal_variant'), holds=(('', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), values=('is_shifted', 'variant', 'sub_variant', 'is_ground', 'is_clip', 'is_pillar', 'is_replacement', 'is_ghost', 'is_free'), links=('name', 'author', 'skin', 'physics', 'waypoint', 'card_events', 'decal'), shares_table=True, bits=(('author', ('flags', 32768)), ('skin', ('flags', 32768)), ('physics', ('flags', 524288)), ('waypoint', ('flags', 1048576)), ('num_card_events', ('flags', 262144)), ('card_events', ('flags', 262144)), ('decal', ('flags', 131072)), ('decal_intensity', ('flags', 131072)), ('decal_variant', ('flags', 131072)), ('variant', ('flags', 63)), ('sub_variant', ('flags', 4032)), ('is_ground', ('flags', 4096)), ('is_clip', ('flags', 8192)), ('is_pillar', ('flags', 16384)), ('is_replacement', ('flags', 65536)), ('is_ghost', ('flags', 268435456)), ('is_free', ('flags', 536870912))), since=(('physics', 2), ('waypoint', 2), ('num_card_events', 2), ('card_events', 2), ('decal', 2), ('decal_intensity', 2), ('decal_variant', 2), ('is_shifted', 6), ('is_ghost', 2)), texts=(('name', ('gbx_common', 'id')), ('author', ('gbx_common', 'id')), ('decal', ('gbx_common', 'id'))))
runtime.accelerate(GbxBlock.Block)
GbxBlock.BlockList._ksy = runtime.Layout(('gbx_block', 'block_list'), params=('version',), fields=('num_blocks', 'blocks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('blocks',), shares_table=True)
runtime.offer_columns(GbxBlock.BlockList)
GbxBlock.NodeLayout._ksy = runtime.Layout(('gbx_block', 'node_layout'), fields=('ident', 'size', 'list_version', 'num_blocks', 'blocks', 'needs_unlock', 'decoration'), holds=(('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('ident', 'blocks', 'decoration'), shares_table=True)
GbxBlock.Layout._ksy = runtime.Layout(('gbx_block', 'layout'), params=('has_version',), fields=('ident', 'name', 'decoration', 'size', 'needs_unlock', 'version', 'block_list'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), newest=(('version', 6),), links=('ident', 'decoration', 'block_list'), shares_table=True, texts=(('name', ('gbx_common', 'text')),))
GbxBlock.BakedBlocks._ksy = runtime.Layout(('gbx_block', 'baked_blocks'), fields=('version', 'block_version', 'block_list', 'unknown', 'num_clips', 'clips'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0), ('block_version', 6)), links=('block_list', 'clips'), shares_table=True)
GbxBlock.BakedClips._ksy = runtime.Layout(('gbx_block', 'baked_clips'), fields=('models', 'coord'), holds=(('', True, 4, 4), ('', False, 0, None)), links=('models',), shares_table=True)
GbxBlock.FreeBlocks._ksy = runtime.Layout(('gbx_block', 'free_blocks'), fields=('version', 'data'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)), views=('placements',), newest=(('version', 0),))
GbxBlock.FreePlacement._ksy = runtime.Layout(('gbx_block', 'free_placement'), fields=('x', 'y', 'z', 'yaw', 'pitch', 'roll'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), row='<ffffff', dtype=[('x', '<f4'), ('y', '<f4'), ('z', '<f4'), ('yaw', '<f4'), ('pitch', '<f4'), ('roll', '<f4')])
