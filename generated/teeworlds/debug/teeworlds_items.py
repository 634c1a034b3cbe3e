# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_common = runtime.Lazy(globals(), 'teeworlds_common', '.teeworlds_common')
teeworlds_datafile = runtime.Lazy(globals(), 'teeworlds_datafile', '.teeworlds_datafile')
from enum import IntEnum
import collections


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
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsItems, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Automapper(runtime.AnyNode):
        """The editor's rules for choosing the tiles of one layer."""
        SEQ_FIELDS = ["reserved", "group", "layer", "config", "seed", "flags", "unknown_tail"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Automapper, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_s4le()
            self._debug['reserved']['end'] = self._io.pos()
            self._debug['group']['start'] = self._io.pos()
            self.group = self._io.read_s4le()
            self._debug['group']['end'] = self._io.pos()
            self._debug['layer']['start'] = self._io.pos()
            self.layer = self._io.read_s4le()
            self._debug['layer']['end'] = self._io.pos()
            self._debug['config']['start'] = self._io.pos()
            self.config = self._io.read_s4le()
            self._debug['config']['end'] = self._io.pos()
            self._debug['seed']['start'] = self._io.pos()
            self.seed = self._io.read_s4le()
            self._debug['seed']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_s4le()
            self._debug['flags']['end'] = self._io.pos()
            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


    class Clip(runtime.AnyNode):
        """The rectangle outside which a group is not drawn, in world units."""
        SEQ_FIELDS = ["is_used", "x", "y", "width", "height"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Clip, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_used']['start'] = self._io.pos()
            self.is_used = self._io.read_s4le()
            self._debug['is_used']['end'] = self._io.pos()
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['width']['start'] = self._io.pos()
            self.width = self._io.read_s4le()
            self._debug['width']['end'] = self._io.pos()
            self._debug['height']['start'] = self._io.pos()
            self.height = self._io.read_s4le()
            self._debug['height']['end'] = self._io.pos()


    class Group(runtime.AnyNode):
        """Layers that scroll together. PTUM gives the names `#Zones`, `#Entities` and
        `#Generated` a meaning.
        """
        SEQ_FIELDS = ["version", "offset_x", "offset_y", "parallax_x", "parallax_y", "first", "count", "clip", "name", "unknown_tail"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Group, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['offset_x']['start'] = self._io.pos()
            self.offset_x = self._io.read_s4le()
            self._debug['offset_x']['end'] = self._io.pos()
            self._debug['offset_y']['start'] = self._io.pos()
            self.offset_y = self._io.read_s4le()
            self._debug['offset_y']['end'] = self._io.pos()
            self._debug['parallax_x']['start'] = self._io.pos()
            self.parallax_x = self._io.read_s4le()
            self._debug['parallax_x']['end'] = self._io.pos()
            self._debug['parallax_y']['start'] = self._io.pos()
            self.parallax_y = self._io.read_s4le()
            self._debug['parallax_y']['end'] = self._io.pos()
            self._debug['first']['start'] = self._io.pos()
            self.first = self._io.read_s4le()
            self._debug['first']['end'] = self._io.pos()
            self._debug['count']['start'] = self._io.pos()
            self.count = self._io.read_s4le()
            self._debug['count']['end'] = self._io.pos()
            if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 20)) :
                pass
                self._debug['clip']['start'] = self._io.pos()
                self.clip = TeeworldsItems.Clip(self._io, self, self._root)
                self.clip._read()
                self._debug['clip']['end'] = self._io.pos()

            if  ((self.version >= 3) and (self._io.size() - self._io.pos() >= 12)) :
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = teeworlds_common.TeeworldsCommon.Name(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


    class GroupExtension(runtime.AnyNode):
        """More fields for the group at the same position. DDNet no longer reads or writes it.
        
        .. seealso::
           Source - https://github.com/ddnet/ddnet/commit/5d886d80f8
        """
        SEQ_FIELDS = ["version", "parallax_zoom", "unknown_tail"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.GroupExtension, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['parallax_zoom']['start'] = self._io.pos()
            self.parallax_zoom = self._io.read_s4le()
            self._debug['parallax_zoom']['end'] = self._io.pos()
            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


    class Image(runtime.AnyNode):
        """A texture. An external one is looked up by name among the game's own files."""
        SEQ_FIELDS = ["version", "width", "height", "is_external", "name_block", "pixels_block", "format", "unknown_tail"]
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Image, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['width']['start'] = self._io.pos()
            self.width = self._io.read_s4le()
            self._debug['width']['end'] = self._io.pos()
            self._debug['height']['start'] = self._io.pos()
            self.height = self._io.read_s4le()
            self._debug['height']['end'] = self._io.pos()
            self._debug['is_external']['start'] = self._io.pos()
            self.is_external = self._io.read_s4le()
            self._debug['is_external']['end'] = self._io.pos()
            self._debug['name_block']['start'] = self._io.pos()
            self.name_block = self._io.read_s4le()
            self._debug['name_block']['end'] = self._io.pos()
            self._debug['pixels_block']['start'] = self._io.pos()
            self.pixels_block = self._io.read_s4le()
            self._debug['pixels_block']['end'] = self._io.pos()
            if  ((self.version >= 2) and (self._io.size() - self._io.pos() >= 4)) :
                pass
                self._debug['format']['start'] = self._io.pos()
                self.format = KaitaiStream.resolve_enum(TeeworldsItems.PixelFormat, self._io.read_s4le())
                self._debug['format']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def name(self):
            if hasattr(self, '_m_name'):
                return self._m_name

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_name']['start'] = self._io.pos()
            self._m_name = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.name_block, self._io)
            self._m_name._read()
            self._debug['_m_name']['end'] = self._io.pos()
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
                self._debug['_m_pixels']['start'] = io.pos()
                self._debug['_m_pixels']['io'] = io
                self._m_pixels = io.read_bytes_full()
                self._debug['_m_pixels']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_pixels', None)


    class Info(runtime.AnyNode):
        """Who made the map. The item is optional, and real texts exceed the editor's limits."""
        SEQ_FIELDS = ["version", "author_block", "map_version_block", "credits_block", "license_block", "settings_block", "unknown_tail"]
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Info, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['author_block']['start'] = self._io.pos()
            self.author_block = self._io.read_s4le()
            self._debug['author_block']['end'] = self._io.pos()
            self._debug['map_version_block']['start'] = self._io.pos()
            self.map_version_block = self._io.read_s4le()
            self._debug['map_version_block']['end'] = self._io.pos()
            self._debug['credits_block']['start'] = self._io.pos()
            self.credits_block = self._io.read_s4le()
            self._debug['credits_block']['end'] = self._io.pos()
            self._debug['license_block']['start'] = self._io.pos()
            self.license_block = self._io.read_s4le()
            self._debug['license_block']['end'] = self._io.pos()
            if self._io.size() - self._io.pos() >= 4:
                pass
                self._debug['settings_block']['start'] = self._io.pos()
                self.settings_block = self._io.read_s4le()
                self._debug['settings_block']['end'] = self._io.pos()

            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def author(self):
            if hasattr(self, '_m_author'):
                return self._m_author

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_author']['start'] = self._io.pos()
            self._m_author = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.author_block, self._io)
            self._m_author._read()
            self._debug['_m_author']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_author', None)

        @property
        def credits(self):
            if hasattr(self, '_m_credits'):
                return self._m_credits

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_credits']['start'] = self._io.pos()
            self._m_credits = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.credits_block, self._io)
            self._m_credits._read()
            self._debug['_m_credits']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_credits', None)

        @property
        def license(self):
            if hasattr(self, '_m_license'):
                return self._m_license

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_license']['start'] = self._io.pos()
            self._m_license = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.license_block, self._io)
            self._m_license._read()
            self._debug['_m_license']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_license', None)

        @property
        def map_version(self):
            if hasattr(self, '_m_map_version'):
                return self._m_map_version

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_map_version']['start'] = self._io.pos()
            self._m_map_version = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.map_version_block, self._io)
            self._m_map_version._read()
            self._debug['_m_map_version']['end'] = self._io.pos()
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
                self._debug['_m_settings']['start'] = io.pos()
                self._debug['_m_settings']['io'] = io
                self._m_settings = io.read_bytes_full()
                self._debug['_m_settings']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_settings', None)


    class Sound(runtime.AnyNode):
        """An Opus file. DDNet only."""
        SEQ_FIELDS = ["version", "is_external", "name_block", "data_block", "stated_size", "unknown_tail"]
        def __init__(self, blocks, _io, _parent=None, _root=None):
            super(TeeworldsItems.Sound, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['is_external']['start'] = self._io.pos()
            self.is_external = self._io.read_s4le()
            self._debug['is_external']['end'] = self._io.pos()
            self._debug['name_block']['start'] = self._io.pos()
            self.name_block = self._io.read_s4le()
            self._debug['name_block']['end'] = self._io.pos()
            self._debug['data_block']['start'] = self._io.pos()
            self.data_block = self._io.read_s4le()
            self._debug['data_block']['end'] = self._io.pos()
            self._debug['stated_size']['start'] = self._io.pos()
            self.stated_size = self._io.read_s4le()
            self._debug['stated_size']['end'] = self._io.pos()
            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def data(self):
            if hasattr(self, '_m_data'):
                return self._m_data

            if self.is_external == 0:
                pass
                io = self.blocks[self.data_block].opened._io
                _pos = io.pos()
                io.seek(0)
                self._debug['_m_data']['start'] = io.pos()
                self._debug['_m_data']['io'] = io
                self._m_data = io.read_bytes_full()
                self._debug['_m_data']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_data', None)

        @property
        def name(self):
            if hasattr(self, '_m_name'):
                return self._m_name

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_name']['start'] = self._io.pos()
            self._m_name = teeworlds_common.TeeworldsCommon.TextBlock(self.blocks, self.name_block, self._io)
            self._m_name._read()
            self._debug['_m_name']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_name', None)


    class UuidType(runtime.AnyNode):
        """Gives a meaning to the item type whose number is this item's id. DDNet hands out
        the numbers from 0xfffe downwards, so they differ from file to file.
        """
        SEQ_FIELDS = ["words", "unknown_tail"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.UuidType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['words']['start'] = self._io.pos()
            self._debug['words']['arr'] = []
            self.words = []
            for i in runtime.counted(self._io, 4):
                self._debug['words']['arr'].append({'start': self._io.pos()})
                self.words.append(self._io.read_u4le())
                self._debug['words']['arr'][i]['end'] = self._io.pos()

            self._debug['words']['end'] = self._io.pos()
            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


        @property
        def kind(self):
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = (TeeworldsItems.Kind.automapper if  ((self.words[0] == 1041966870) and (self.words[1] == 395065720) and (self.words[2] == 2614735130) and (self.words[3] == 3762359768))  else (TeeworldsItems.Kind.handles if  ((self.words[0] == 984938573) and (self.words[1] == 3654040696) and (self.words[2] == 3045395820) and (self.words[3] == 3451052636))  else (TeeworldsItems.Kind.group_extension if  ((self.words[0] == 1244056095) and (self.words[1] == 1690120419) and (self.words[2] == 2423943294) and (self.words[3] == 2899439744))  else TeeworldsItems.Kind.unknown)))
            return getattr(self, '_m_kind', None)


    class Version(runtime.AnyNode):
        """Marks a datafile as a map. The Teewars maps of 2007 lack it, and DDNet demands it."""
        SEQ_FIELDS = ["version", "unknown_tail"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsItems.Version, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_s4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['unknown_tail']['start'] = self._io.pos()
            self.unknown_tail = self._io.read_bytes_full()
            self._debug['unknown_tail']['end'] = self._io.pos()


TeeworldsItems._ksy = runtime.Layout(('teeworlds_items',))
TeeworldsItems.Version._ksy = runtime.Layout(('teeworlds_items', 'version'), fields=('version', 'unknown_tail'), holds=(('<i', False, 0, None), ('bytes', False, 0, None)))
TeeworldsItems.Info._ksy = runtime.Layout(('teeworlds_items', 'info'), params=('blocks',), fields=('version', 'author_block', 'map_version_block', 'credits_block', 'license_block', 'settings_block', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('author', 'map_version', 'credits', 'license', 'settings'))
TeeworldsItems.Image._ksy = runtime.Layout(('teeworlds_items', 'image'), params=('blocks',), fields=('version', 'width', 'height', 'is_external', 'name_block', 'pixels_block', 'format', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('name', 'pixels'), since=(('format', 2),))
TeeworldsItems.Sound._ksy = runtime.Layout(('teeworlds_items', 'sound'), params=('blocks',), fields=('version', 'is_external', 'name_block', 'data_block', 'stated_size', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), views=('name', 'data'))
TeeworldsItems.Group._ksy = runtime.Layout(('teeworlds_items', 'group'), fields=('version', 'offset_x', 'offset_y', 'parallax_x', 'parallax_y', 'first', 'count', 'clip', 'name', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), since=(('clip', 2), ('name', 3)))
TeeworldsItems.Clip._ksy = runtime.Layout(('teeworlds_items', 'clip'), fields=('is_used', 'x', 'y', 'width', 'height'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))
TeeworldsItems.UuidType._ksy = runtime.Layout(('teeworlds_items', 'uuid_type'), fields=('words', 'unknown_tail'), holds=(('<I', True, 4, 4), ('bytes', False, 0, None)), values=('kind',))
TeeworldsItems.Automapper._ksy = runtime.Layout(('teeworlds_items', 'automapper'), fields=('reserved', 'group', 'layer', 'config', 'seed', 'flags', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)))
TeeworldsItems.GroupExtension._ksy = runtime.Layout(('teeworlds_items', 'group_extension'), fields=('version', 'parallax_zoom', 'unknown_tail'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)))
