# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_items = runtime.Lazy(globals(), 'teeworlds_items', '.teeworlds_items')
teeworlds_layer = runtime.Lazy(globals(), 'teeworlds_layer', '.teeworlds_layer')
teeworlds_envelope = runtime.Lazy(globals(), 'teeworlds_envelope', '.teeworlds_envelope')
teeworlds_datafile = runtime.Lazy(globals(), 'teeworlds_datafile', '.teeworlds_datafile')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsMap(runtime.AnyNode):
    """A map of Teeworlds 0.5 to 0.7 or of DDNet. PTUM maps are such maps, whose groups
    `#Zones` and `#Entities` tell a server where zones and entities are.
    
    `datafile` parses every byte of the file, and `sections` shows the same items by meaning.
    Open `sections`, then `entries`, then `body`; a layer's tiles and quads are
    inside it, and are inflated only when they are opened.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
    
    
    .. seealso::
       Source - https://github.com/ddnet/ddnet/blob/28baa427/src/engine/shared/map.cpp
    """
    SEQ_FIELDS = ["datafile"]
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsMap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, True)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['datafile']['start'] = self._io.pos()
        self.datafile = teeworlds_datafile.TeeworldsDatafile(self._io)
        self.datafile._read()
        self._debug['datafile']['end'] = self._io.pos()


    class Entry(runtime.AnyNode):
        """One item. An item of an unknown kind stays bytes."""
        SEQ_FIELDS = []
        def __init__(self, item, kind, _io, _parent=None, _root=None):
            super(TeeworldsMap.Entry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.item = item
            self.kind = kind
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


        @property
        def body(self):
            if hasattr(self, '_m_body'):
                return self._m_body

            io = self.item._io
            _pos = io.pos()
            io.seek(self.item.body_start)
            self._debug['_m_body']['start'] = io.pos()
            self._debug['_m_body']['io'] = io
            _on = self.kind
            if _on == teeworlds_items.TeeworldsItems.Kind.automapper:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Automapper(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.envelope:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_envelope.TeeworldsEnvelope(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.group:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Group(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.group_extension:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.GroupExtension(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.handles:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_envelope.TeeworldsEnvelope.HandleTable(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.image:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Image(self._root.datafile.blocks, _io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.info:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Info(self._root.datafile.blocks, _io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.layer:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_layer.TeeworldsLayer(self._root.datafile.blocks, _io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.points:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_envelope.TeeworldsEnvelope.PointTable(self._root.surveys[-1].is_wide, _io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.sound:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Sound(self._root.datafile.blocks, _io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.uuid_type:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.UuidType(_io__raw__m_body)
                self._m_body._read()
            elif _on == teeworlds_items.TeeworldsItems.Kind.version:
                pass
                self._raw__m_body = io.read_bytes_full()
                _io__raw__m_body = runtime.substream(io, self._raw__m_body, False)
                self._m_body = teeworlds_items.TeeworldsItems.Version(_io__raw__m_body)
                self._m_body._read()
            else:
                pass
                self._m_body = io.read_bytes_full()
            self._debug['_m_body']['end'] = io.pos()
            io.seek(_pos)
            return getattr(self, '_m_body', None)


    class Section(runtime.AnyNode):
        """The items of one type."""
        SEQ_FIELDS = []
        def __init__(self, range, _io, _parent=None, _root=None):
            super(TeeworldsMap.Section, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.range = range
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


        @property
        def entries(self):
            if hasattr(self, '_m_entries'):
                return self._m_entries

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_entries']['start'] = self._io.pos()
            self._debug['_m_entries']['arr'] = []
            self._m_entries = []
            for i in runtime.counted(self._io, self.range.count):
                self._debug['_m_entries']['arr'].append({'start': self._io.pos()})
                _t__m_entries = TeeworldsMap.Entry(self._root.datafile.items[self.range.first + i], self.kind, self._io, self, self._root)
                try:
                    _t__m_entries._read()
                finally:
                    self._m_entries.append(_t__m_entries)
                self._debug['_m_entries']['arr'][i]['end'] = self._io.pos()

            self._debug['_m_entries']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_entries', None)

        @property
        def kind(self):
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = (teeworlds_items.TeeworldsItems.Kind.unknown if  ((self.range.count == 0) or ((not (self._root.is_map))))  else (teeworlds_items.TeeworldsItems.Kind.version if self.range.type_id == 0 else (teeworlds_items.TeeworldsItems.Kind.info if self.range.type_id == 1 else (teeworlds_items.TeeworldsItems.Kind.image if self.range.type_id == 2 else (teeworlds_items.TeeworldsItems.Kind.envelope if self.range.type_id == 3 else (teeworlds_items.TeeworldsItems.Kind.group if self.range.type_id == 4 else (teeworlds_items.TeeworldsItems.Kind.layer if self.range.type_id == 5 else (teeworlds_items.TeeworldsItems.Kind.points if self.range.type_id == 6 else (teeworlds_items.TeeworldsItems.Kind.sound if self.range.type_id == 7 else (teeworlds_items.TeeworldsItems.Kind.uuid_type if self.range.type_id == 65535 else (teeworlds_items.TeeworldsItems.Kind.automapper if self.range.type_id == self._root.uuids[-1].automapper_type else (teeworlds_items.TeeworldsItems.Kind.handles if self.range.type_id == self._root.uuids[-1].handles_type else (teeworlds_items.TeeworldsItems.Kind.group_extension if self.range.type_id == self._root.uuids[-1].group_extension_type else teeworlds_items.TeeworldsItems.Kind.unknown)))))))))))))
            return getattr(self, '_m_kind', None)


    class Survey(runtime.AnyNode):
        """Facts about the whole map, collected from the items up to this one."""
        SEQ_FIELDS = []
        def __init__(self, item, was_map, was_wide, earlier_automapper_type, earlier_handles_type, earlier_group_extension_type, _io, _parent=None, _root=None):
            super(TeeworldsMap.Survey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.item = item
            self.was_map = was_map
            self.was_wide = was_wide
            self.earlier_automapper_type = earlier_automapper_type
            self.earlier_handles_type = earlier_handles_type
            self.earlier_group_extension_type = earlier_group_extension_type
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


        @property
        def automapper_type(self):
            if hasattr(self, '_m_automapper_type'):
                return self._m_automapper_type

            self._m_automapper_type = (self.item.id if  ((self.is_uuid) and (self.uuid.kind == teeworlds_items.TeeworldsItems.Kind.automapper))  else self.earlier_automapper_type)
            return getattr(self, '_m_automapper_type', None)

        @property
        def envelope(self):
            if hasattr(self, '_m_envelope'):
                return self._m_envelope

            if self.is_envelope:
                pass
                io = self.item._io
                _pos = io.pos()
                io.seek(self.item.body_start)
                self._debug['_m_envelope']['start'] = io.pos()
                self._debug['_m_envelope']['io'] = io
                self._raw__m_envelope = io.read_bytes_full()
                _io__raw__m_envelope = runtime.substream(io, self._raw__m_envelope, False)
                self._m_envelope = teeworlds_envelope.TeeworldsEnvelope(_io__raw__m_envelope)
                self._m_envelope._read()
                self._debug['_m_envelope']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_envelope', None)

        @property
        def group_extension_type(self):
            if hasattr(self, '_m_group_extension_type'):
                return self._m_group_extension_type

            self._m_group_extension_type = (self.item.id if  ((self.is_uuid) and (self.uuid.kind == teeworlds_items.TeeworldsItems.Kind.group_extension))  else self.earlier_group_extension_type)
            return getattr(self, '_m_group_extension_type', None)

        @property
        def handles_type(self):
            if hasattr(self, '_m_handles_type'):
                return self._m_handles_type

            self._m_handles_type = (self.item.id if  ((self.is_uuid) and (self.uuid.kind == teeworlds_items.TeeworldsItems.Kind.handles))  else self.earlier_handles_type)
            return getattr(self, '_m_handles_type', None)

        @property
        def is_envelope(self):
            if hasattr(self, '_m_is_envelope'):
                return self._m_is_envelope

            self._m_is_envelope =  ((self.item.type_id == 3) and (len(self.item.body) >= 16)) 
            return getattr(self, '_m_is_envelope', None)

        @property
        def is_map(self):
            """A version item or a layer marks a map. The items of Teewars with these types are shorter."""
            if hasattr(self, '_m_is_map'):
                return self._m_is_map

            self._m_is_map =  ((self.was_map) or (self.item.type_id == 0) or ( ((self.item.type_id == 5) and (len(self.item.body) >= 28)) )) 
            return getattr(self, '_m_is_map', None)

        @property
        def is_uuid(self):
            if hasattr(self, '_m_is_uuid'):
                return self._m_is_uuid

            self._m_is_uuid =  ((self.item.type_id == 65535) and (len(self.item.body) >= 16)) 
            return getattr(self, '_m_is_uuid', None)

        @property
        def is_wide(self):
            if hasattr(self, '_m_is_wide'):
                return self._m_is_wide

            self._m_is_wide =  ((self.was_wide) or ( ((self.is_envelope) and (self.envelope.has_wide_points)) )) 
            return getattr(self, '_m_is_wide', None)

        @property
        def uuid(self):
            if hasattr(self, '_m_uuid'):
                return self._m_uuid

            if self.is_uuid:
                pass
                io = self.item._io
                _pos = io.pos()
                io.seek(self.item.body_start)
                self._debug['_m_uuid']['start'] = io.pos()
                self._debug['_m_uuid']['io'] = io
                self._raw__m_uuid = io.read_bytes_full()
                _io__raw__m_uuid = runtime.substream(io, self._raw__m_uuid, False)
                self._m_uuid = teeworlds_items.TeeworldsItems.UuidType(_io__raw__m_uuid)
                self._m_uuid._read()
                self._debug['_m_uuid']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_uuid', None)


    @property
    def first_uuid(self):
        if hasattr(self, '_m_first_uuid'):
            return self._m_first_uuid

        self._m_first_uuid = (self.datafile.item_types[-1].first if  ((self.datafile.num_item_types > 0) and (self.datafile.item_types[-1].type_id == 65535) and (self.datafile.item_types[-1].count > 0))  else 0)
        return getattr(self, '_m_first_uuid', None)

    @property
    def is_map(self):
        if hasattr(self, '_m_is_map'):
            return self._m_is_map

        self._m_is_map =  ((self.datafile.num_item_types > 0) and (self.datafile.num_items > 0) and ( (( ((self.datafile.item_types[0].type_id == 0) and (self.datafile.item_types[0].count > 0)) ) or (self.surveys[-1].is_map)) )) 
        return getattr(self, '_m_is_map', None)

    @property
    def sections(self):
        if hasattr(self, '_m_sections'):
            return self._m_sections

        _pos = self._io.pos()
        self._io.seek(0)
        self._debug['_m_sections']['start'] = self._io.pos()
        self._debug['_m_sections']['arr'] = []
        self._m_sections = []
        for i in runtime.counted(self._io, self.datafile.num_item_types):
            self._debug['_m_sections']['arr'].append({'start': self._io.pos()})
            _t__m_sections = TeeworldsMap.Section(self.datafile.item_types[i], self._io, self, self._root)
            try:
                _t__m_sections._read()
            finally:
                self._m_sections.append(_t__m_sections)
            self._debug['_m_sections']['arr'][i]['end'] = self._io.pos()

        self._debug['_m_sections']['end'] = self._io.pos()
        self._io.seek(_pos)
        return getattr(self, '_m_sections', None)

    @property
    def surveys(self):
        """A scan of the items for the facts that `sections` needs. The last entry holds the result."""
        if hasattr(self, '_m_surveys'):
            return self._m_surveys

        _pos = self._io.pos()
        self._io.seek(0)
        self._debug['_m_surveys']['start'] = self._io.pos()
        self._debug['_m_surveys']['arr'] = []
        self._m_surveys = []
        for i in runtime.counted(self._io, self.datafile.num_items):
            self._debug['_m_surveys']['arr'].append({'start': self._io.pos()})
            _t__m_surveys = TeeworldsMap.Survey(self.datafile.items[i],  ((i > 0) and (self.surveys[i - 1].is_map)) ,  ((i > 0) and (self.surveys[i - 1].is_wide)) , (-1 if i == 0 else self.surveys[i - 1].automapper_type), (-1 if i == 0 else self.surveys[i - 1].handles_type), (-1 if i == 0 else self.surveys[i - 1].group_extension_type), self._io, self, self._root)
            try:
                _t__m_surveys._read()
            finally:
                self._m_surveys.append(_t__m_surveys)
            self._debug['_m_surveys']['arr'][i]['end'] = self._io.pos()

        self._debug['_m_surveys']['end'] = self._io.pos()
        self._io.seek(_pos)
        return getattr(self, '_m_surveys', None)

    @property
    def uuids(self):
        """The same scan, of only the items that can name a type."""
        if hasattr(self, '_m_uuids'):
            return self._m_uuids

        _pos = self._io.pos()
        self._io.seek(0)
        self._debug['_m_uuids']['start'] = self._io.pos()
        self._debug['_m_uuids']['arr'] = []
        self._m_uuids = []
        for i in runtime.counted(self._io, self.datafile.num_items - self.first_uuid):
            self._debug['_m_uuids']['arr'].append({'start': self._io.pos()})
            _t__m_uuids = TeeworldsMap.Survey(self.datafile.items[self.first_uuid + i], True, False, (-1 if i == 0 else self.uuids[i - 1].automapper_type), (-1 if i == 0 else self.uuids[i - 1].handles_type), (-1 if i == 0 else self.uuids[i - 1].group_extension_type), self._io, self, self._root)
            try:
                _t__m_uuids._read()
            finally:
                self._m_uuids.append(_t__m_uuids)
            self._debug['_m_uuids']['arr'][i]['end'] = self._io.pos()

        self._debug['_m_uuids']['end'] = self._io.pos()
        self._io.seek(_pos)
        return getattr(self, '_m_uuids', None)


TeeworldsMap._ksy = runtime.Layout(('teeworlds_map',), fields=('datafile',), holds=(('', False, 0, None),), values=('first_uuid',), views=('sections', 'surveys', 'is_map', 'uuids'), specs=(('datafile', 'teeworlds_datafile'),))
TeeworldsMap.Section._ksy = runtime.Layout(('teeworlds_map', 'section'), params=('range',), views=('kind', 'entries'))
TeeworldsMap.Entry._ksy = runtime.Layout(('teeworlds_map', 'entry'), params=('item', 'kind'), views=('body',), cases=((0, ('teeworlds_items', 'version')), (1, ('teeworlds_items', 'info')), (2, ('teeworlds_items', 'image')), (3, ('teeworlds_envelope',)), (4, ('teeworlds_items', 'group')), (5, ('teeworlds_layer',)), (6, ('teeworlds_envelope', 'point_table')), (7, ('teeworlds_items', 'sound')), (65535, ('teeworlds_items', 'uuid_type')), (65536, ('teeworlds_items', 'automapper')), (65537, ('teeworlds_envelope', 'handle_table')), (65538, ('teeworlds_items', 'group_extension'))))
TeeworldsMap.Survey._ksy = runtime.Layout(('teeworlds_map', 'survey'), params=('item', 'was_map', 'was_wide', 'earlier_automapper_type', 'earlier_handles_type', 'earlier_group_extension_type'), views=('envelope', 'uuid', 'is_envelope', 'is_uuid', 'is_map', 'is_wide', 'automapper_type', 'handles_type', 'group_extension_type'))
