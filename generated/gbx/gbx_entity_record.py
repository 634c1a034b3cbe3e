# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_vehicle_state = runtime.Lazy(globals(), 'gbx_vehicle_state', '.gbx_vehicle_state')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxEntityRecord, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, True)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not self.class_id == 152170496:
            raise kaitaistruct.ValidationNotEqualError(152170496, self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxEntityRecord.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of an entity recording, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.chunk_id != 4207599105:
                pass
                _on = self.chunk_id
                if _on == 152170496:
                    pass
                    self.body = GbxEntityRecord.Content(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class Content(runtime.AnyNode):
        """Chunk 000. Real files have versions 10 and 11."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Content, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version <= 4:
                pass
                self.plain = GbxEntityRecord.Timeline(self.version, self._io, self, self._root)

            if self.version >= 5:
                pass
                self.compressed = gbx_media_common.GbxMediaCommon.ZlibData(self._io)

            self.compressed_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)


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
                self._raw__raw__m_inflated = self._io.read_bytes(self.compressed.len_data)
                self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
                _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
                self._m_inflated = GbxEntityRecord.Recording(self.version, _io__raw__m_inflated, self, self._root)
                self._io.seek(_pos)

            return getattr(self, '_m_inflated', None)


    class Entity(runtime.AnyNode):
        """One recorded thing."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Entity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.type_index = self._io.read_u4le()
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_s4le())

            self.samples = []
            i = 0
            while True:
                _ = GbxEntityRecord.Sample(self._io, self, self._root)
                self.samples.append(_)
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            self.has_next = self._io.read_u1()
            if self.version >= 2:
                pass
                self.events = []
                i = 0
                while True:
                    _ = GbxEntityRecord.EntityEvent(self._io, self, self._root)
                    self.events.append(_)
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)



    class EntityEvent(runtime.AnyNode):
        """A one-off event of an entity, or the end of the list."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.is_present = self._io.read_u1()
            if self.is_present != 0:
                pass
                self.type_index = self._io.read_u4le()

            if self.is_present != 0:
                pass
                self.time = self._io.read_s4le()

            if self.is_present != 0:
                pass
                self.state = gbx_common.GbxCommon.Blob(self._io)



    class EntityHead(runtime.AnyNode):
        """What an entity is, and when it exists."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityHead, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.type_index = self._io.read_u4le()
            self.entity_id = self._io.read_u4le()
            self.start_time = self._io.read_s4le()
            self.end_time = self._io.read_s4le()
            if self.version >= 6:
                pass
                self.unknown = self._io.read_u4le()



    class EntityTail(runtime.AnyNode):
        """What follows an entity's states."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityTail, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.has_next = self._io.read_u1()
            self.events = []
            i = 0
            while True:
                _ = GbxEntityRecord.EntityEvent(self._io, self, self._root)
                self.events.append(_)
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)


    class EntityType(runtime.AnyNode):
        """A kind of thing that is recorded."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.EntityType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.state_class_id = self._io.read_u4le()
            self.unknown_1 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_1.append(self._io.read_s4le())

            self.unknown_2 = gbx_common.GbxCommon.Blob(self._io)
            self.unknown_3 = self._io.read_s4le()


        @property
        def is_vehicle(self):
            return self.state_class_id == 167870464


    class ModuleRecord(runtime.AnyNode):
        """The states of a part of a game mode's interface."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.ModuleRecord, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.states = []
            i = 0
            while True:
                _ = GbxEntityRecord.ModuleState(self.version, self._io, self, self._root)
                self.states.append(_)
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            if self.version >= 10:
                pass
                self.period = self._io.read_s4le()



    class ModuleState(runtime.AnyNode):
        """One state of a module, or the end of the list."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.ModuleState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.is_present = self._io.read_u1()
            if self.is_present != 0:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.is_present != 0:
                pass
                self.state = gbx_common.GbxCommon.Blob(self._io)

            if  ((self.is_present != 0) and (self.version >= 9)) :
                pass
                self.unknown_2 = gbx_common.GbxCommon.Blob(self._io)



    class Notice(runtime.AnyNode):
        """A one-off event of no entity, or the end of the list."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Notice, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.is_present = self._io.read_u1()
            if self.is_present != 0:
                pass
                self.unknown = []
                for i in runtime.counted(self._io, 2):
                    self.unknown.append(self._io.read_s4le())


            if self.is_present != 0:
                pass
                self.state = gbx_common.GbxCommon.Blob(self._io)



    class NoticeType(runtime.AnyNode):
        """A kind of one-off event."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.NoticeType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 2):
                self.unknown.append(self._io.read_s4le())

            if self.version >= 4:
                pass
                self.state_class_id = self._io.read_u4le()



    class RecordedEntity(runtime.AnyNode):
        """One recorded thing, from version 5 on."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.RecordedEntity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.head = GbxEntityRecord.EntityHead(self.version, self._io, self, self._root)
            if self.version <= 10:
                pass
                self.states = []
                i = 0
                while True:
                    _ = GbxEntityRecord.TimedState(self.is_vehicle, self._io, self, self._root)
                    self.states.append(_)
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)

            if self.version >= 11:
                pass
                self.columns = GbxEntityRecord.StateColumns(self._io, self, self._root)

            self.tail = GbxEntityRecord.EntityTail(self._io, self, self._root)


        @property
        def is_vehicle(self):
            if hasattr(self, '_m_is_vehicle'):
                return self._m_is_vehicle

            self._m_is_vehicle = self._parent.head.entity_types[self.head.type_index].is_vehicle
            return getattr(self, '_m_is_vehicle', None)


    class Recording(runtime.AnyNode):
        """The inflated recording, from version 5 on."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Recording, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.head = GbxEntityRecord.RecordingHead(self.version, self._io, self, self._root)
            if self.head.has_entities != 0:
                pass
                self.entities = []
                i = 0
                while True:
                    _ = GbxEntityRecord.RecordedEntity(self.version, self._io, self, self._root)
                    self.entities.append(_)
                    if _.tail.has_next == 0:
                        break
                    i += runtime.step(self._io)

            self.notices = []
            i = 0
            while True:
                _ = GbxEntityRecord.Notice(self._io, self, self._root)
                self.notices.append(_)
                if _.is_present == 0:
                    break
                i += runtime.step(self._io)
            if self.version >= 8:
                pass
                self.num_modules = self._io.read_u4le()

            if self.version >= 7:
                pass
                self.modules = []
                for i in runtime.counted(self._io, (self.num_modules if self.version >= 8 else 1)):
                    self.modules.append(GbxEntityRecord.ModuleRecord(self.version, self._io, self, self._root))




    class RecordingHead(runtime.AnyNode):
        """The span of a recording, and the kinds of things in it."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.RecordingHead, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            self.start_time = self._io.read_s4le()
            self.end_time = self._io.read_s4le()
            self.num_entity_types = self._io.read_u4le()
            self.entity_types = []
            for i in runtime.counted(self._io, self.num_entity_types):
                self.entity_types.append(GbxEntityRecord.EntityType(self._io, self, self._root))

            self.num_notice_types = self._io.read_u4le()
            self.notice_types = []
            for i in runtime.counted(self._io, self.num_notice_types):
                self.notice_types.append(GbxEntityRecord.NoticeType(self.version, self._io, self, self._root))

            self.has_entities = self._io.read_u1()


    class Ref(runtime.AnyNode):
        """A reference to an entity recording, which follows only the first use of
        its index. Inside a wrapped chunk there is no index, only the node or -1.
        """
        def __init__(self, has_index, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.has_index = has_index
            self._read()

        def _read(self):
            if  ((self.has_index) or (self.first_word == 4294967295)) :
                pass
                self.index = self._io.read_s4le()

            if ( ((self.can_hold_node) and (self.next_word == 152170496))  if self.has_index else self.first_word != 4294967295):
                pass
                self.node = GbxEntityRecord(self._io, self, self._root)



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
                self._m_first_word = self._io.read_u4le()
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
                self._m_next_word = self._io.read_u4le()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class Sample(runtime.AnyNode):
        """An entity's state at one time, or the end of the list."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Sample, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.is_present = self._io.read_u1()
            if self.is_present != 0:
                pass
                self.time = self._io.read_s4le()

            if self.is_present != 0:
                pass
                self.state = gbx_common.GbxCommon.Blob(self._io)



    class StateColumns(runtime.AnyNode):
        """An entity's states from version 11 on, stored byte by byte so that they compress well."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.StateColumns, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.state_count = self._io.read_u4le()
            if self.state_count > 0:
                pass
                self.state_size = self._io.read_u4le()

            if self.state_count > 0:
                pass
                self.time_steps = self._io.read_bytes(self.state_count * 4)

            if self.state_count > 0:
                pass
                self.differences = []
                for i in runtime.counted(self._io, self.state_size):
                    self.differences.append(self._io.read_bytes(self.state_count))




    class StateStamp(runtime.AnyNode):
        """The time and size of a state."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxEntityRecord.StateStamp, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.state_size = self._io.read_u4le()


    class TimedState(runtime.AnyNode):
        """An entity's state at one time up to version 10, or the end of the list."""
        def __init__(self, is_vehicle, _io, _parent=None, _root=None):
            super(GbxEntityRecord.TimedState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.is_vehicle = is_vehicle
            self._read()

        def _read(self):
            self.is_present = self._io.read_u1()
            if self.is_present != 0:
                pass
                self.stamp = GbxEntityRecord.StateStamp(self._io, self, self._root)

            if  ((self.is_present != 0) and (self.is_vehicle) and (self.stamp.state_size > 0)) :
                pass
                self._raw_vehicle = self._io.read_bytes(self.stamp.state_size)
                _io__raw_vehicle = runtime.substream(self._io, self._raw_vehicle, False)
                self.vehicle = gbx_vehicle_state.GbxVehicleState.VisibleState(_io__raw_vehicle)
                runtime.finish(_io__raw_vehicle)

            if  ((self.is_present != 0) and ((not (self.is_vehicle)))) :
                pass
                self.other = self._io.read_bytes(self.stamp.state_size)



    class Timeline(runtime.AnyNode):
        """The recording up to version 4, where it is not compressed, and so has no size."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEntityRecord.Timeline, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.version = version
            self._read()

        def _read(self):
            if self.version >= 1:
                pass
                self.start_time = self._io.read_s4le()

            if self.version >= 1:
                pass
                self.end_time = self._io.read_s4le()

            self.num_entity_types = self._io.read_u4le()
            self.entity_types = []
            for i in runtime.counted(self._io, self.num_entity_types):
                self.entity_types.append(GbxEntityRecord.EntityType(self._io, self, self._root))

            if self.version >= 2:
                pass
                self.num_notice_types = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.notice_types = []
                for i in runtime.counted(self._io, self.num_notice_types):
                    self.notice_types.append(GbxEntityRecord.NoticeType(self.version, self._io, self, self._root))


            self.has_entities = self._io.read_u1()
            if self.has_entities != 0:
                pass
                self.entities = []
                i = 0
                while True:
                    _ = GbxEntityRecord.Entity(self.version, self._io, self, self._root)
                    self.entities.append(_)
                    if _.has_next == 0:
                        break
                    i += runtime.step(self._io)

            if self.version >= 3:
                pass
                self.notices = []
                i = 0
                while True:
                    _ = GbxEntityRecord.Notice(self._io, self, self._root)
                    self.notices.append(_)
                    if _.is_present == 0:
                        break
                    i += runtime.step(self._io)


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
