# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_common = runtime.Lazy(globals(), 'teeworlds_common', '.teeworlds_common')
teeworlds_datafile = runtime.Lazy(globals(), 'teeworlds_datafile', '.teeworlds_datafile')
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsItems(runtime.AnyNode):
    """The items of a map other than layers and envelopes. A field whose name ends in
    `_block` is the number of a data block, and negative for none.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems_ex.h
    """

    class Kind(IntEnum):
        unknown = -1
        version = 0
        info = 1
        image = 2
        envelope = 3
        group = 4
        layer = 5
        points = 6
        sound = 7
        uuid_type = 65535
        automapper = 65536
        handles = 65537
        group_extension = 65538

    class PixelFormat(IntEnum):
        rgb = 0
        rgba = 1
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsItems, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Automapper(runtime.AnyNode):
        """The editor's rules for choosing the tiles of one layer."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Automapper, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.reserved = self._io.read_s4le()
            self.group = self._io.read_s4le()
            self.layer = self._io.read_s4le()
            self.config = self._io.read_s4le()
            self.seed = self._io.read_s4le()
            self.flags = self._io.read_s4le()
            self.unknown_tail = self._io.read_bytes_full()


    class Clip(runtime.AnyNode):
        """The rectangle outside which a group is not drawn, in world units."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Clip, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_used = self._io.read_s4le()
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()
            self.width = self._io.read_s4le()
            self.height = self._io.read_s4le()


    class Group(runtime.AnyNode):
        """Layers that scroll together. PTUM gives the names `#Zones`, `#Entities` and
        `#Generated` a meaning.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Group, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.offset_x = self._io.read_s4le()
            self.offset_y = self._io.read_s4le()
            self.parallax_x = self._io.read_s4le()
            self.parallax_y = self._io.read_s4le()
            self.first = self._io.read_s4le()
            self.count = self._io.read_s4le()
            if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 20)) :
                pass
                self.clip = TeeworldsItems.Clip(self._io, self, self._root)

            if  ((self.version >= 3) and (self._io.size() - self._io.pos() >= 12)) :
                pass
                self.name = teeworlds_common.TeeworldsCommon.Name(self._io)

            self.unknown_tail = self._io.read_bytes_full()


    class GroupExtension(runtime.AnyNode):
        """More fields for the group at the same position. DDNet no longer reads or writes it.
        
        .. seealso::
           Source - https://github.com/ddnet/ddnet/commit/5d886d80f8
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.GroupExtension, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.parallax_zoom = self._io.read_s4le()
            self.unknown_tail = self._io.read_bytes_full()


    class Image(runtime.AnyNode):
        """A texture. An external one is looked up by name among the game's own files."""
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Image, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.width = self._io.read_s4le()
            self.height = self._io.read_s4le()
            self.is_external = self._io.read_s4le()
            self.name_block = self._io.read_s4le()
            self.pixels_block = self._io.read_s4le()
            if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 4)) :
                pass
                self.format = KaitaiStream.resolve_enum(TeeworldsItems.PixelFormat, self._io.read_s4le())

            self.unknown_tail = self._io.read_bytes_full()


        @property
        def name(self):
            if hasattr(self, '_m_name'):
                return self._m_name

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_name = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.name_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_name', None)

        @property
        def pixels(self):
            """Rows from the top, with a byte each for red, green, blue and, unless `format`
            says otherwise, alpha. One real map leaves alpha out without saying so.
            """
            if hasattr(self, '_m_pixels'):
                return self._m_pixels

            if self.is_external == 0:
                pass
                io = self.blocks[self.pixels_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._m_pixels = io.read_bytes_full()
                io.seek(_pos)

            return getattr(self, '_m_pixels', None)


    class Info(runtime.AnyNode):
        """Who made the map. The item is optional, and real texts exceed the editor's limits."""
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Info, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.author_block = self._io.read_s4le()
            self.map_version_block = self._io.read_s4le()
            self.credits_block = self._io.read_s4le()
            self.license_block = self._io.read_s4le()
            if self._io.size() - self._io.pos() >= 4:
                pass
                self.settings_block = self._io.read_s4le()

            self.unknown_tail = self._io.read_bytes_full()


        @property
        def author(self):
            if hasattr(self, '_m_author'):
                return self._m_author

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_author = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.author_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_author', None)

        @property
        def credits(self):
            if hasattr(self, '_m_credits'):
                return self._m_credits

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_credits = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.credits_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_credits', None)

        @property
        def license(self):
            if hasattr(self, '_m_license'):
                return self._m_license

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_license = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.license_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_license', None)

        @property
        def map_version(self):
            if hasattr(self, '_m_map_version'):
                return self._m_map_version

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_map_version = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.map_version_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_map_version', None)

        @property
        def settings(self):
            """Server commands, each ended by a NUL."""
            if hasattr(self, '_m_settings'):
                return self._m_settings

            if  ((self._io.size() >= 24) and (self.settings_block >= 0)) :
                pass
                io = self.blocks[self.settings_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._m_settings = io.read_bytes_full()
                io.seek(_pos)

            return getattr(self, '_m_settings', None)


    class Sound(runtime.AnyNode):
        """An Opus file. DDNet only."""
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Sound, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.is_external = self._io.read_s4le()
            self.name_block = self._io.read_s4le()
            self.data_block = self._io.read_s4le()
            self.stated_size = self._io.read_s4le()
            self.unknown_tail = self._io.read_bytes_full()


        @property
        def data(self):
            if hasattr(self, '_m_data'):
                return self._m_data

            if self.is_external == 0:
                pass
                io = self.blocks[self.data_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._m_data = io.read_bytes_full()
                io.seek(_pos)

            return getattr(self, '_m_data', None)

        @property
        def name(self):
            if hasattr(self, '_m_name'):
                return self._m_name

            _pos = self._io.pos()
            self._io.seek(0)
            self._m_name = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.name_block, self._io)
            self._io.seek(_pos)
            return getattr(self, '_m_name', None)


    class UuidType(runtime.AnyNode):
        """Gives a meaning to the item type whose number is this item's id. DDNet hands out
        the numbers from 0xfffe downwards, so they differ from file to file.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.UuidType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.words = []
            for i in runtime.counted(self._io, 4):
                self.words.append(self._io.read_u4le())

            self.unknown_tail = self._io.read_bytes_full()


        @property
        def kind(self):
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = (TeeworldsItems.Kind.automapper if  ((self.words[0] == 1041966870) and (self.words[1] == 395065720) and (self.words[2] == 2614735130) and (self.words[3] == 3762359768))  else (TeeworldsItems.Kind.handles if  ((self.words[0] == 984938573) and (self.words[1] == 3654040696) and (self.words[2] == 3045395820) and (self.words[3] == 3451052636))  else (TeeworldsItems.Kind.group_extension if  ((self.words[0] == 1244056095) and (self.words[1] == 1690120419) and (self.words[2] == 2423943294) and (self.words[3] == 2899439744))  else TeeworldsItems.Kind.unknown)))
            return getattr(self, '_m_kind', None)


    class Version(runtime.AnyNode):
        """Marks a datafile as a map. The Teewars maps of 2007 lack it, and DDNet demands it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Version, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            self.unknown_tail = self._io.read_bytes_full()


TeeworldsItems._ksy = runtime.Layout(('teeworlds_items',))
TeeworldsItems.Version._ksy = runtime.Layout(('teeworlds_items', 'version'), fields=('version', 'unknown_tail'), holds=(('<i', False, 0, None), ('bytes', False, 0, None)))
runtime.accelerate(TeeworldsItems.Version)
TeeworldsItems.Info._ksy = runtime.Layout(('teeworlds_items', 'info'), params=('blocks',), fields=('version', 'author_block', 'map_version_block', 'credits_block', 'license_block', 'settings_block', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('author', 'map_version', 'credits', 'license', 'settings'))
runtime.accelerate(TeeworldsItems.Info)
TeeworldsItems.Image._ksy = runtime.Layout(('teeworlds_items', 'image'), params=('blocks',), fields=('version', 'width', 'height', 'is_external', 'name_block', 'pixels_block', 'format', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('name', 'pixels'), since=(('format', 2),))
runtime.accelerate(TeeworldsItems.Image)
TeeworldsItems.Sound._ksy = runtime.Layout(('teeworlds_items', 'sound'), params=('blocks',), fields=('version', 'is_external', 'name_block', 'data_block', 'stated_size', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('name', 'data'))
runtime.accelerate(TeeworldsItems.Sound)
TeeworldsItems.Group._ksy = runtime.Layout(('teeworlds_items', 'group'), fields=('version', 'offset_x', 'offset_y', 'parallax_x', 'parallax_y', 'first', 'count', 'clip', 'name', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), since=(('clip', 2), ('name', 3)))
runtime.accelerate(TeeworldsItems.Group)
TeeworldsItems.Clip._ksy = runtime.Layout(('teeworlds_items', 'clip'), fields=('is_used', 'x', 'y', 'width', 'height'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))
TeeworldsItems.UuidType._ksy = runtime.Layout(('teeworlds_items', 'uuid_type'), fields=('words', 'unknown_tail'), holds=(('<I', True, 4, 4), ('bytes', False, 0, None)), values=('kind',))
runtime.accelerate(TeeworldsItems.UuidType)
TeeworldsItems.Automapper._ksy = runtime.Layout(('teeworlds_items', 'automapper'), fields=('reserved', 'group', 'layer', 'config', 'seed', 'flags', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)))
runtime.accelerate(TeeworldsItems.Automapper)
TeeworldsItems.GroupExtension._ksy = runtime.Layout(('teeworlds_items', 'group_extension'), fields=('version', 'parallax_zoom', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)))
runtime.accelerate(TeeworldsItems.GroupExtension)
