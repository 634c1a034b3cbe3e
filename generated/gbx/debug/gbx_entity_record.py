# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_vehicle_state = runtime.Lazy(globals(), 'gbx_vehicle_state', '.gbx_vehicle_state')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxEntityRecord(runtime.AnyNode):
    """The recorded states of cars and characters in Shootmania and Trackmania 2020,
    for a ghost or a MediaTracker entity block. It is decoded on use. Only the
    states of cars have a published layout.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.cs
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxEntityRecord, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, True)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        if not self.class_id == 152170496:
            raise kaitaistruct.ValidationNotEqualError(152170496, self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxEntityRecord.Chunk(self._io, self, self._root)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()


    class Chunk(runtime.AnyNode):
        """One chunk of an entity recording, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.chunk_id
                if _on == 152170496:
                    pass
                    self.body = GbxEntityRecord.Content(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class Content(runtime.AnyNode):
        """Chunk 000. Real files have versions 10 and 11."""
        SEQ_FIELDS = ["version", "plain", "compressed", "compressed_end"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.version <= 4:
                pass
                self._debug['plain']['start'] = self._io.pos()
                self.plain = GbxEntityRecord.Timeline(self.version, self._io, self, self._root)
                self.plain._read()
                self._debug['plain']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['compressed']['start'] = self._io.pos()
                self.compressed = gbx_media_common.GbxMediaCommon.ZlibData(self._io)
                self.compressed._read()
                self._debug['compressed']['end'] = self._io.pos()

            self._debug['compressed_end']['start'] = self._io.pos()
            self.compressed_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)
            self.compressed_end._read()
            self._debug['compressed_end']['end'] = self._io.pos()


        @property
        def has_columns(self):
            return self.version >= 11

        @property
        def inflated(self):
            if hasattr(self, '_m_inflated'):
                return self._m_inflated

            if self.version >= 5:
                pass
                _pos = self._io.pos()
                self._io.seek(self.compressed_end.offset - self.compressed.len_data)
                self._debug['_m_inflated']['start'] = self._io.pos()
                self._raw__raw__m_inflated = self._io.read_bytes(self.compressed.len_data)
                self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
                _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
                self._m_inflated = GbxEntityRecord.Recording(self.version, _io__raw__m_inflated, self, self._root)
                self._m_inflated._read()
                self._debug['_m_inflated']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_inflated', None)


    class Entity(runtime.AnyNode):
        """One recorded thing."""
        SEQ_FIELDS = ["type_index", "unknown", "samples", "has_next", "events"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Entity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['type_index']['start'] = self._io.pos()
            self.type_index = self._io.read_u4le()
            self._debug['type_index']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()
            self._debug['samples']['start'] = self._io.pos()
            self._debug['samples']['arr'] = []
            self.samples = []
            i = 0
            while True:
                self._debug['samples']['arr'].append({'start': self._io.pos()})
                _t_samples = GbxEntityRecord.Sample(self._io, self, self._root)
                try:
                    _t_samples._read()
                finally:
                    _ = _t_samples
                    self.samples.append(_)
                self._debug['samples']['arr'][len(self.samples) - 1]['end'] = self._io.pos()
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            self._debug['samples']['end'] = self._io.pos()
            self._debug['has_next']['start'] = self._io.pos()
            self.has_next = self._io.read_u1()
            self._debug['has_next']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['events']['start'] = self._io.pos()
                self._debug['events']['arr'] = []
                self.events = []
                i = 0
                while True:
                    self._debug['events']['arr'].append({'start': self._io.pos()})
                    _t_events = GbxEntityRecord.EntityEvent(self._io, self, self._root)
                    try:
                        _t_events._read()
                    finally:
                        _ = _t_events
                        self.events.append(_)
                    self._debug['events']['arr'][len(self.events) - 1]['end'] = self._io.pos()
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)
                self._debug['events']['end'] = self._io.pos()



    class EntityEvent(runtime.AnyNode):
        """A one-off event of an entity, or the end of the list."""
        SEQ_FIELDS = ["is_present", "type_index", "time", "state"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_present']['start'] = self._io.pos()
            self.is_present = self._io.read_u1()
            self._debug['is_present']['end'] = self._io.pos()
            if self.is_present != 0:
                pass
                self._debug['type_index']['start'] = self._io.pos()
                self.type_index = self._io.read_u4le()
                self._debug['type_index']['end'] = self._io.pos()

            if self.is_present != 0:
                pass
                self._debug['time']['start'] = self._io.pos()
                self.time = self._io.read_s4le()
                self._debug['time']['end'] = self._io.pos()

            if self.is_present != 0:
                pass
                self._debug['state']['start'] = self._io.pos()
                self.state = gbx_common.GbxCommon.Blob(self._io)
                self.state._read()
                self._debug['state']['end'] = self._io.pos()



    class EntityHead(runtime.AnyNode):
        """What an entity is, and when it exists."""
        SEQ_FIELDS = ["type_index", "entity_id", "start_time", "end_time", "unknown"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityHead, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['type_index']['start'] = self._io.pos()
            self.type_index = self._io.read_u4le()
            self._debug['type_index']['end'] = self._io.pos()
            self._debug['entity_id']['start'] = self._io.pos()
            self.entity_id = self._io.read_u4le()
            self._debug['entity_id']['end'] = self._io.pos()
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_s4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_s4le()
            self._debug['end_time']['end'] = self._io.pos()
            if self.version >= 6:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_u4le()
                self._debug['unknown']['end'] = self._io.pos()



    class EntityTail(runtime.AnyNode):
        """What follows an entity's states."""
        SEQ_FIELDS = ["has_next", "events"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityTail, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['has_next']['start'] = self._io.pos()
            self.has_next = self._io.read_u1()
            self._debug['has_next']['end'] = self._io.pos()
            self._debug['events']['start'] = self._io.pos()
            self._debug['events']['arr'] = []
            self.events = []
            i = 0
            while True:
                self._debug['events']['arr'].append({'start': self._io.pos()})
                _t_events = GbxEntityRecord.EntityEvent(self._io, self, self._root)
                try:
                    _t_events._read()
                finally:
                    _ = _t_events
                    self.events.append(_)
                self._debug['events']['arr'][len(self.events) - 1]['end'] = self._io.pos()
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            self._debug['events']['end'] = self._io.pos()


    class EntityType(runtime.AnyNode):
        """A kind of thing that is recorded."""
        SEQ_FIELDS = ["state_class_id", "unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['state_class_id']['start'] = self._io.pos()
            self.state_class_id = self._io.read_u4le()
            self._debug['state_class_id']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = gbx_common.GbxCommon.Blob(self._io)
            self.unknown_2._read()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_s4le()
            self._debug['unknown_3']['end'] = self._io.pos()


        @property
        def is_vehicle(self):
            return self.state_class_id == 167870464


    class ModuleRecord(runtime.AnyNode):
        """The states of a part of a game mode's interface."""
        SEQ_FIELDS = ["states", "period"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.ModuleRecord, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['states']['start'] = self._io.pos()
            self._debug['states']['arr'] = []
            self.states = []
            i = 0
            while True:
                self._debug['states']['arr'].append({'start': self._io.pos()})
                _t_states = GbxEntityRecord.ModuleState(self.version, self._io, self, self._root)
                try:
                    _t_states._read()
                finally:
                    _ = _t_states
                    self.states.append(_)
                self._debug['states']['arr'][len(self.states) - 1]['end'] = self._io.pos()
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            self._debug['states']['end'] = self._io.pos()
            if self.version >= 10:
                pass
                self._debug['period']['start'] = self._io.pos()
                self.period = self._io.read_s4le()
                self._debug['period']['end'] = self._io.pos()



    class ModuleState(runtime.AnyNode):
        """One state of a module, or the end of the list."""
        SEQ_FIELDS = ["is_present", "unknown_1", "state", "unknown_2"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.ModuleState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_present']['start'] = self._io.pos()
            self.is_present = self._io.read_u1()
            self._debug['is_present']['end'] = self._io.pos()
            if self.is_present != 0:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_s4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.is_present != 0:
                pass
                self._debug['state']['start'] = self._io.pos()
                self.state = gbx_common.GbxCommon.Blob(self._io)
                self.state._read()
                self._debug['state']['end'] = self._io.pos()

            if  ((self.is_present != 0) and (self.version >= 9)) :
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = gbx_common.GbxCommon.Blob(self._io)
                self.unknown_2._read()
                self._debug['unknown_2']['end'] = self._io.pos()



    class Notice(runtime.AnyNode):
        """A one-off event of no entity, or the end of the list."""
        SEQ_FIELDS = ["is_present", "unknown", "state"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Notice, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_present']['start'] = self._io.pos()
            self.is_present = self._io.read_u1()
            self._debug['is_present']['end'] = self._io.pos()
            if self.is_present != 0:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self._debug['unknown']['arr'] = []
                self.unknown = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown']['arr'].append({'start': self._io.pos()})
                    self.unknown.append(self._io.read_s4le())
                    self._debug['unknown']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown']['end'] = self._io.pos()

            if self.is_present != 0:
                pass
                self._debug['state']['start'] = self._io.pos()
                self.state = gbx_common.GbxCommon.Blob(self._io)
                self.state._read()
                self._debug['state']['end'] = self._io.pos()



    class NoticeType(runtime.AnyNode):
        """A kind of one-off event."""
        SEQ_FIELDS = ["unknown", "state_class_id"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.NoticeType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 2):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()
            if self.version >= 4:
                pass
                self._debug['state_class_id']['start'] = self._io.pos()
                self.state_class_id = self._io.read_u4le()
                self._debug['state_class_id']['end'] = self._io.pos()



    class RecordedEntity(runtime.AnyNode):
        """One recorded thing, from version 5 on."""
        SEQ_FIELDS = ["head", "states", "columns", "tail"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.RecordedEntity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['head']['start'] = self._io.pos()
            self.head = GbxEntityRecord.EntityHead(self.version, self._io, self, self._root)
            self.head._read()
            self._debug['head']['end'] = self._io.pos()
            if self.version <= 10:
                pass
                self._debug['states']['start'] = self._io.pos()
                self._debug['states']['arr'] = []
                self.states = []
                i = 0
                while True:
                    self._debug['states']['arr'].append({'start': self._io.pos()})
                    _t_states = GbxEntityRecord.TimedState(self.is_vehicle, self._io, self, self._root)
                    try:
                        _t_states._read()
                    finally:
                        _ = _t_states
                        self.states.append(_)
                    self._debug['states']['arr'][len(self.states) - 1]['end'] = self._io.pos()
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)
                self._debug['states']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['columns']['start'] = self._io.pos()
                self.columns = GbxEntityRecord.StateColumns(self._io, self, self._root)
                self.columns._read()
                self._debug['columns']['end'] = self._io.pos()

            self._debug['tail']['start'] = self._io.pos()
            self.tail = GbxEntityRecord.EntityTail(self._io, self, self._root)
            self.tail._read()
            self._debug['tail']['end'] = self._io.pos()


        @property
        def is_vehicle(self):
            if hasattr(self, '_m_is_vehicle'):
                return self._m_is_vehicle

            self._m_is_vehicle = self._parent.head.entity_types[self.head.type_index].is_vehicle
            return getattr(self, '_m_is_vehicle', None)


    class Recording(runtime.AnyNode):
        """The inflated recording, from version 5 on."""
        SEQ_FIELDS = ["head", "entities", "notices", "num_modules", "modules"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Recording, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['head']['start'] = self._io.pos()
            self.head = GbxEntityRecord.RecordingHead(self.version, self._io, self, self._root)
            self.head._read()
            self._debug['head']['end'] = self._io.pos()
            if self.head.has_entities != 0:
                pass
                self._debug['entities']['start'] = self._io.pos()
                self._debug['entities']['arr'] = []
                self.entities = []
                i = 0
                while True:
                    self._debug['entities']['arr'].append({'start': self._io.pos()})
                    _t_entities = GbxEntityRecord.RecordedEntity(self.version, self._io, self, self._root)
                    try:
                        _t_entities._read()
                    finally:
                        _ = _t_entities
                        self.entities.append(_)
                    self._debug['entities']['arr'][len(self.entities) - 1]['end'] = self._io.pos()
                    if _.tail.has_next == 0:
                        break
                    i += runtime.step(self._io)
                self._debug['entities']['end'] = self._io.pos()

            self._debug['notices']['start'] = self._io.pos()
            self._debug['notices']['arr'] = []
            self.notices = []
            i = 0
            while True:
                self._debug['notices']['arr'].append({'start': self._io.pos()})
                _t_notices = GbxEntityRecord.Notice(self._io, self, self._root)
                try:
                    _t_notices._read()
                finally:
                    _ = _t_notices
                    self.notices.append(_)
                self._debug['notices']['arr'][len(self.notices) - 1]['end'] = self._io.pos()
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            self._debug['notices']['end'] = self._io.pos()
            if self.version >= 8:
                pass
                self._debug['num_modules']['start'] = self._io.pos()
                self.num_modules = self._io.read_u4le()
                self._debug['num_modules']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['modules']['start'] = self._io.pos()
                self._debug['modules']['arr'] = []
                self.modules = []
                for i in runtime.counted(self._io, (self.num_modules if self.version >= 8 else 1)):
                    self._debug['modules']['arr'].append({'start': self._io.pos()})
                    _t_modules = GbxEntityRecord.ModuleRecord(self.version, self._io, self, self._root)
                    try:
                        _t_modules._read()
                    finally:
                        self.modules.append(_t_modules)
                    self._debug['modules']['arr'][i]['end'] = self._io.pos()

                self._debug['modules']['end'] = self._io.pos()



    class RecordingHead(runtime.AnyNode):
        """The span of a recording, and the kinds of things in it."""
        SEQ_FIELDS = ["start_time", "end_time", "num_entity_types", "entity_types", "num_notice_types", "notice_types", "has_entities"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.RecordingHead, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_s4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_s4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['num_entity_types']['start'] = self._io.pos()
            self.num_entity_types = self._io.read_u4le()
            self._debug['num_entity_types']['end'] = self._io.pos()
            self._debug['entity_types']['start'] = self._io.pos()
            self._debug['entity_types']['arr'] = []
            self.entity_types = []
            for i in runtime.counted(self._io, self.num_entity_types):
                self._debug['entity_types']['arr'].append({'start': self._io.pos()})
                _t_entity_types = GbxEntityRecord.EntityType(self._io, self, self._root)
                try:
                    _t_entity_types._read()
                finally:
                    self.entity_types.append(_t_entity_types)
                self._debug['entity_types']['arr'][i]['end'] = self._io.pos()

            self._debug['entity_types']['end'] = self._io.pos()
            self._debug['num_notice_types']['start'] = self._io.pos()
            self.num_notice_types = self._io.read_u4le()
            self._debug['num_notice_types']['end'] = self._io.pos()
            self._debug['notice_types']['start'] = self._io.pos()
            self._debug['notice_types']['arr'] = []
            self.notice_types = []
            for i in runtime.counted(self._io, self.num_notice_types):
                self._debug['notice_types']['arr'].append({'start': self._io.pos()})
                _t_notice_types = GbxEntityRecord.NoticeType(self.version, self._io, self, self._root)
                try:
                    _t_notice_types._read()
                finally:
                    self.notice_types.append(_t_notice_types)
                self._debug['notice_types']['arr'][i]['end'] = self._io.pos()

            self._debug['notice_types']['end'] = self._io.pos()
            self._debug['has_entities']['start'] = self._io.pos()
            self.has_entities = self._io.read_u1()
            self._debug['has_entities']['end'] = self._io.pos()


    class Ref(runtime.AnyNode):
        """A reference to an entity recording, which follows only the first use of
        its index. Inside a wrapped chunk there is no index, only the node or -1.
        """
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, has_index, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.has_index = has_index
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if  ((self.has_index) or (self.first_word == 4294967295)) :
                pass
                self._debug['index']['start'] = self._io.pos()
                self.index = self._io.read_s4le()
                self._debug['index']['end'] = self._io.pos()

            if ( ((self.can_hold_node) and (self.next_word == 152170496))  if self.has_index else self.first_word != 4294967295):
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxEntityRecord(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.has_index) and (self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def first_word(self):
            if hasattr(self, '_m_first_word'):
                return self._m_first_word

            if (not (self.has_index)):
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._debug['_m_first_word']['start'] = self._io.pos()
                self._m_first_word = self._io.read_u4le()
                self._debug['_m_first_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_first_word', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._debug['_m_next_word']['start'] = self._io.pos()
                self._m_next_word = self._io.read_u4le()
                self._debug['_m_next_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class Sample(runtime.AnyNode):
        """An entity's state at one time, or the end of the list."""
        SEQ_FIELDS = ["is_present", "time", "state"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Sample, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_present']['start'] = self._io.pos()
            self.is_present = self._io.read_u1()
            self._debug['is_present']['end'] = self._io.pos()
            if self.is_present != 0:
                pass
                self._debug['time']['start'] = self._io.pos()
                self.time = self._io.read_s4le()
                self._debug['time']['end'] = self._io.pos()

            if self.is_present != 0:
                pass
                self._debug['state']['start'] = self._io.pos()
                self.state = gbx_common.GbxCommon.Blob(self._io)
                self.state._read()
                self._debug['state']['end'] = self._io.pos()



    class StateColumns(runtime.AnyNode):
        """An entity's states from version 11 on, stored byte by byte so that they compress well."""
        SEQ_FIELDS = ["state_count", "state_size", "time_steps", "differences"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.StateColumns, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['state_count']['start'] = self._io.pos()
            self.state_count = self._io.read_u4le()
            self._debug['state_count']['end'] = self._io.pos()
            if self.state_count > 0:
                pass
                self._debug['state_size']['start'] = self._io.pos()
                self.state_size = self._io.read_u4le()
                self._debug['state_size']['end'] = self._io.pos()

            if self.state_count > 0:
                pass
                self._debug['time_steps']['start'] = self._io.pos()
                self.time_steps = self._io.read_bytes(self.state_count * 4)
                self._debug['time_steps']['end'] = self._io.pos()

            if self.state_count > 0:
                pass
                self._debug['differences']['start'] = self._io.pos()
                self._debug['differences']['arr'] = []
                self.differences = []
                for i in runtime.counted(self._io, self.state_size):
                    self._debug['differences']['arr'].append({'start': self._io.pos()})
                    self.differences.append(self._io.read_bytes(self.state_count))
                    self._debug['differences']['arr'][i]['end'] = self._io.pos()

                self._debug['differences']['end'] = self._io.pos()



    class StateStamp(runtime.AnyNode):
        """The time and size of a state."""
        SEQ_FIELDS = ["time", "state_size"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.StateStamp, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_s4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['state_size']['start'] = self._io.pos()
            self.state_size = self._io.read_u4le()
            self._debug['state_size']['end'] = self._io.pos()


    class TimedState(runtime.AnyNode):
        """An entity's state at one time up to version 10, or the end of the list."""
        SEQ_FIELDS = ["is_present", "stamp", "vehicle", "other"]
        def __init__(self, is_vehicle, _io, _parent=None, _root=None):
            super(GbxEntityRecord.TimedState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.is_vehicle = is_vehicle
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_present']['start'] = self._io.pos()
            self.is_present = self._io.read_u1()
            self._debug['is_present']['end'] = self._io.pos()
            if self.is_present != 0:
                pass
                self._debug['stamp']['start'] = self._io.pos()
                self.stamp = GbxEntityRecord.StateStamp(self._io, self, self._root)
                self.stamp._read()
                self._debug['stamp']['end'] = self._io.pos()

            if  ((self.is_present != 0) and (self.is_vehicle) and (self.stamp.state_size > 0)) :
                pass
                self._debug['vehicle']['start'] = self._io.pos()
                self._raw_vehicle = self._io.read_bytes(self.stamp.state_size)
                _io__raw_vehicle = runtime.substream(self._io, self._raw_vehicle, False)
                self.vehicle = gbx_vehicle_state.GbxVehicleState.VisibleState(_io__raw_vehicle)
                self.vehicle._read()
                runtime.finish(_io__raw_vehicle)
                self._debug['vehicle']['end'] = self._io.pos()

            if  ((self.is_present != 0) and ((not (self.is_vehicle)))) :
                pass
                self._debug['other']['start'] = self._io.pos()
                self.other = self._io.read_bytes(self.stamp.state_size)
                self._debug['other']['end'] = self._io.pos()



    class Timeline(runtime.AnyNode):
        """The recording up to version 4, where it is not compressed, and so has no size."""
        SEQ_FIELDS = ["start_time", "end_time", "num_entity_types", "entity_types", "num_notice_types", "notice_types", "has_entities", "entities", "notices"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Timeline, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.version >= 1:
                pass
                self._debug['start_time']['start'] = self._io.pos()
                self.start_time = self._io.read_s4le()
                self._debug['start_time']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['end_time']['start'] = self._io.pos()
                self.end_time = self._io.read_s4le()
                self._debug['end_time']['end'] = self._io.pos()

            self._debug['num_entity_types']['start'] = self._io.pos()
            self.num_entity_types = self._io.read_u4le()
            self._debug['num_entity_types']['end'] = self._io.pos()
            self._debug['entity_types']['start'] = self._io.pos()
            self._debug['entity_types']['arr'] = []
            self.entity_types = []
            for i in runtime.counted(self._io, self.num_entity_types):
                self._debug['entity_types']['arr'].append({'start': self._io.pos()})
                _t_entity_types = GbxEntityRecord.EntityType(self._io, self, self._root)
                try:
                    _t_entity_types._read()
                finally:
                    self.entity_types.append(_t_entity_types)
                self._debug['entity_types']['arr'][i]['end'] = self._io.pos()

            self._debug['entity_types']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['num_notice_types']['start'] = self._io.pos()
                self.num_notice_types = self._io.read_u4le()
                self._debug['num_notice_types']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['notice_types']['start'] = self._io.pos()
                self._debug['notice_types']['arr'] = []
                self.notice_types = []
                for i in runtime.counted(self._io, self.num_notice_types):
                    self._debug['notice_types']['arr'].append({'start': self._io.pos()})
                    _t_notice_types = GbxEntityRecord.NoticeType(self.version, self._io, self, self._root)
                    try:
                        _t_notice_types._read()
                    finally:
                        self.notice_types.append(_t_notice_types)
                    self._debug['notice_types']['arr'][i]['end'] = self._io.pos()

                self._debug['notice_types']['end'] = self._io.pos()

            self._debug['has_entities']['start'] = self._io.pos()
            self.has_entities = self._io.read_u1()
            self._debug['has_entities']['end'] = self._io.pos()
            if self.has_entities != 0:
                pass
                self._debug['entities']['start'] = self._io.pos()
                self._debug['entities']['arr'] = []
                self.entities = []
                i = 0
                while True:
                    self._debug['entities']['arr'].append({'start': self._io.pos()})
                    _t_entities = GbxEntityRecord.Entity(self.version, self._io, self, self._root)
                    try:
                        _t_entities._read()
                    finally:
                        _ = _t_entities
                        self.entities.append(_)
                    self._debug['entities']['arr'][len(self.entities) - 1]['end'] = self._io.pos()
                    if _.has_next == 0:
                        break
                    i += runtime.step(self._io)
                self._debug['entities']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['notices']['start'] = self._io.pos()
                self._debug['notices']['arr'] = []
                self.notices = []
                i = 0
                while True:
                    self._debug['notices']['arr'].append({'start': self._io.pos()})
                    _t_notices = GbxEntityRecord.Notice(self._io, self, self._root)
                    try:
                        _t_notices._read()
                    finally:
                        _ = _t_notices
                        self.notices.append(_)
                    self._debug['notices']['arr'][len(self.notices) - 1]['end'] = self._io.pos()
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)
                self._debug['notices']['end'] = self._io.pos()


GbxEntityRecord._ksy = runtime.Layout(('gbx_entity_record',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (152170496,)),))
GbxEntityRecord.Ref._ksy = runtime.Layout(('gbx_entity_record', 'ref'), params=('has_index',), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxEntityRecord.Chunk._ksy = runtime.Layout(('gbx_entity_record', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((152170496, ('gbx_entity_record', 'content')),))
GbxEntityRecord.Content._ksy = runtime.Layout(('gbx_entity_record', 'content'), fields=('version', 'plain', 'compressed', 'compressed_end'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('has_columns',), views=('inflated',), newest=(('version', 11),), since=(('compressed', 5), ('has_columns', 11), ('inflated', 5)))
GbxEntityRecord.Timeline._ksy = runtime.Layout(('gbx_entity_record', 'timeline'), params=('version',), fields=('start_time', 'end_time', 'num_entity_types', 'entity_types', 'num_notice_types', 'notice_types', 'has_entities', 'entities', 'notices'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<B', False, 0, None), ('', True, 0, None), ('', True, 0, None)), since=(('start_time', 1), ('end_time', 1), ('num_notice_types', 2), ('notice_types', 2), ('notices', 3)))
GbxEntityRecord.EntityType._ksy = runtime.Layout(('gbx_entity_record', 'entity_type'), fields=('state_class_id', 'unknown_1', 'unknown_2', 'unknown_3'), holds=(('<I', False, 0, None), ('<i', True, 3, 3), ('', False, 0, None), ('<i', False, 0, None)), values=('is_vehicle',))
GbxEntityRecord.NoticeType._ksy = runtime.Layout(('gbx_entity_record', 'notice_type'), params=('version',), fields=('unknown', 'state_class_id'), holds=(('<i', True, 2, 2), ('<I', False, 0, None)), since=(('state_class_id', 4),))
GbxEntityRecord.Entity._ksy = runtime.Layout(('gbx_entity_record', 'entity'), params=('version',), fields=('type_index', 'unknown', 'samples', 'has_next', 'events'), holds=(('<I', False, 0, None), ('<i', True, 3, 3), ('', True, 0, None), ('<B', False, 0, None), ('', True, 0, None)), since=(('events', 2),))
GbxEntityRecord.Sample._ksy = runtime.Layout(('gbx_entity_record', 'sample'), fields=('is_present', 'time', 'state'), holds=(('<B', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)))
GbxEntityRecord.EntityEvent._ksy = runtime.Layout(('gbx_entity_record', 'entity_event'), fields=('is_present', 'type_index', 'time', 'state'), holds=(('<B', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)))
GbxEntityRecord.Notice._ksy = runtime.Layout(('gbx_entity_record', 'notice'), fields=('is_present', 'unknown', 'state'), holds=(('<B', False, 0, None), ('<i', True, 2, 2), ('', False, 0, None)))
GbxEntityRecord.Recording._ksy = runtime.Layout(('gbx_entity_record', 'recording'), params=('version',), fields=('head', 'entities', 'notices', 'num_modules', 'modules'), holds=(('', False, 0, None), ('', True, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), since=(('num_modules', 8), ('modules', 7)))
GbxEntityRecord.RecordingHead._ksy = runtime.Layout(('gbx_entity_record', 'recording_head'), params=('version',), fields=('start_time', 'end_time', 'num_entity_types', 'entity_types', 'num_notice_types', 'notice_types', 'has_entities'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<B', False, 0, None)))
GbxEntityRecord.RecordedEntity._ksy = runtime.Layout(('gbx_entity_record', 'recorded_entity'), params=('version',), fields=('head', 'states', 'columns', 'tail'), holds=(('', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('is_vehicle',), since=(('columns', 11),))
GbxEntityRecord.EntityHead._ksy = runtime.Layout(('gbx_entity_record', 'entity_head'), params=('version',), fields=('type_index', 'entity_id', 'start_time', 'end_time', 'unknown'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)), since=(('unknown', 6),))
GbxEntityRecord.TimedState._ksy = runtime.Layout(('gbx_entity_record', 'timed_state'), params=('is_vehicle',), fields=('is_present', 'stamp', 'vehicle', 'other'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)))
GbxEntityRecord.StateStamp._ksy = runtime.Layout(('gbx_entity_record', 'state_stamp'), fields=('time', 'state_size'), holds=(('<i', False, 0, None), ('<I', False, 0, None)), row='<iI', dtype=[('time', '<i4'), ('state_size', '<u4')])
GbxEntityRecord.StateColumns._ksy = runtime.Layout(('gbx_entity_record', 'state_columns'), fields=('state_count', 'state_size', 'time_steps', 'differences'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('bytes', True, 0, None)))
GbxEntityRecord.EntityTail._ksy = runtime.Layout(('gbx_entity_record', 'entity_tail'), fields=('has_next', 'events'), holds=(('<B', False, 0, None), ('', True, 0, None)))
GbxEntityRecord.ModuleRecord._ksy = runtime.Layout(('gbx_entity_record', 'module_record'), params=('version',), fields=('states', 'period'), holds=(('', True, 0, None), ('<i', False, 0, None)), since=(('period', 10),))
GbxEntityRecord.ModuleState._ksy = runtime.Layout(('gbx_entity_record', 'module_state'), params=('version',), fields=('is_present', 'unknown_1', 'state', 'unknown_2'), holds=(('<B', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None)), since=(('unknown_2', 9),))
