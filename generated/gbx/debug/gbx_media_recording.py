# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_entity_record = runtime.Lazy(globals(), 'gbx_entity_record', '.gbx_entity_record')
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_object_record = runtime.Lazy(globals(), 'gbx_object_record', '.gbx_object_record')
gbx_data_tape = runtime.Lazy(globals(), 'gbx_data_tape', '.gbx_data_tape')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaRecording(runtime.AnyNode):
    """The chunks of the blocks that show a recorded car, character or object.
    
    Where a field states no unit or range, no source gives one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
    """

    class LightMode(IntEnum):
        automatic = 0
        always_on = 1
        always_off = 2
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaRecording, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Bone(runtime.AnyNode):
        """The pose of one bone."""
        SEQ_FIELDS = ["position", "rotation"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Bone, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_media_common.GbxMediaCommon.Quaternion(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()


    class EntityBlock(runtime.AnyNode):
        """Entity, chunk 000. It takes the place of the ghost block in Shootmania and Trackmania 2020.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
        """
        SEQ_FIELDS = ["version", "record", "start_time", "end_time", "start_offset", "num_notice_records", "notice_records", "hides_damage", "unknown_1", "forces_light", "forces_hue", "trail_color", "unknown_2", "model", "unknown_3", "num_skins", "skins", "has_badge", "badge", "skin_options", "num_keys", "keys", "unknown_4", "nickname", "race_time", "unknown_5"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntityBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['record']['start'] = self._io.pos()
            self.record = gbx_entity_record.GbxEntityRecord.Ref(True, self._io)
            self.record._read()
            self._debug['record']['end'] = self._io.pos()
            if self.version <= 3:
                pass
                self._debug['start_time']['start'] = self._io.pos()
                self.start_time = self._io.read_f4le()
                self._debug['start_time']['end'] = self._io.pos()

            if self.version <= 3:
                pass
                self._debug['end_time']['start'] = self._io.pos()
                self.end_time = self._io.read_f4le()
                self._debug['end_time']['end'] = self._io.pos()

            self._debug['start_offset']['start'] = self._io.pos()
            self.start_offset = self._io.read_f4le()
            self._debug['start_offset']['end'] = self._io.pos()
            self._debug['num_notice_records']['start'] = self._io.pos()
            self.num_notice_records = self._io.read_u4le()
            self._debug['num_notice_records']['end'] = self._io.pos()
            self._debug['notice_records']['start'] = self._io.pos()
            self._debug['notice_records']['arr'] = []
            self.notice_records = []
            for i in runtime.counted(self._io, self.num_notice_records):
                self._debug['notice_records']['arr'].append({'start': self._io.pos()})
                self.notice_records.append(self._io.read_s4le())
                self._debug['notice_records']['arr'][i]['end'] = self._io.pos()

            self._debug['notice_records']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['hides_damage']['start'] = self._io.pos()
                self.hides_damage = self._io.read_u4le()
                self._debug['hides_damage']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['forces_light']['start'] = self._io.pos()
                self.forces_light = self._io.read_u4le()
                self._debug['forces_light']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['forces_hue']['start'] = self._io.pos()
                self.forces_hue = self._io.read_u4le()
                self._debug['forces_hue']['end'] = self._io.pos()

            if  ((self.version >= 2) and (self.version <= 5)) :
                pass
                self._debug['trail_color']['start'] = self._io.pos()
                self.trail_color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
                self.trail_color._read()
                self._debug['trail_color']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['model']['start'] = self._io.pos()
                self.model = gbx_common.GbxCommon.Ident(self._io)
                self.model._read()
                self._debug['model']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = gbx_common.GbxCommon.Vec3(self._io)
                self.unknown_3._read()
                self._debug['unknown_3']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['num_skins']['start'] = self._io.pos()
                self.num_skins = self._io.read_u4le()
                self._debug['num_skins']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['skins']['start'] = self._io.pos()
                self._debug['skins']['arr'] = []
                self.skins = []
                for i in runtime.counted(self._io, self.num_skins):
                    self._debug['skins']['arr'].append({'start': self._io.pos()})
                    _t_skins = gbx_common.GbxCommon.FileRef(self._io)
                    try:
                        _t_skins._read()
                    finally:
                        self.skins.append(_t_skins)
                    self._debug['skins']['arr'][i]['end'] = self._io.pos()

                self._debug['skins']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['has_badge']['start'] = self._io.pos()
                self.has_badge = self._io.read_u4le()
                self._debug['has_badge']['end'] = self._io.pos()

            if  ((self.version >= 3) and (self.has_badge != 0)) :
                pass
                self._debug['badge']['start'] = self._io.pos()
                self.badge = gbx_ghost.GbxGhost.TeamBadge(self._io)
                self.badge._read()
                self._debug['badge']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['skin_options']['start'] = self._io.pos()
                self.skin_options = gbx_common.GbxCommon.Text(self._io)
                self.skin_options._read()
                self._debug['skin_options']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['num_keys']['start'] = self._io.pos()
                self.num_keys = self._io.read_u4le()
                self._debug['num_keys']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['keys']['start'] = self._io.pos()
                self._debug['keys']['arr'] = []
                self.keys = []
                for i in runtime.counted(self._io, self.num_keys):
                    self._debug['keys']['arr'].append({'start': self._io.pos()})
                    _t_keys = GbxMediaRecording.EntityKey(self.version, self._io, self, self._root)
                    try:
                        _t_keys._read()
                    finally:
                        self.keys.append(_t_keys)
                    self._debug['keys']['arr'][i]['end'] = self._io.pos()

                self._debug['keys']['end'] = self._io.pos()

            if self.version == 5:
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_f4le()
                self._debug['unknown_4']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['nickname']['start'] = self._io.pos()
                self.nickname = gbx_common.GbxCommon.Text(self._io)
                self.nickname._read()
                self._debug['nickname']['end'] = self._io.pos()

            if self.version >= 8:
                pass
                self._debug['race_time']['start'] = self._io.pos()
                self.race_time = self._io.read_s4le()
                self._debug['race_time']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['unknown_5']['start'] = self._io.pos()
                self._debug['unknown_5']['arr'] = []
                self.unknown_5 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_5']['arr'].append({'start': self._io.pos()})
                    self.unknown_5.append(self._io.read_s4le())
                    self._debug['unknown_5']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_5']['end'] = self._io.pos()



    class EntityKey(runtime.AnyNode):
        """A keyframe of an entity block."""
        SEQ_FIELDS = ["time", "lights", "unknown_1", "unknown_2", "trail_intensity", "glow_intensity"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntityKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['lights']['start'] = self._io.pos()
            self.lights = KaitaiStream.resolve_enum(GbxMediaRecording.LightMode, self._io.read_s4le())
            self._debug['lights']['end'] = self._io.pos()
            if self.version >= 6:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_f4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_s4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['trail_intensity']['start'] = self._io.pos()
                self.trail_intensity = self._io.read_f4le()
                self._debug['trail_intensity']['end'] = self._io.pos()

            if self.version >= 9:
                pass
                self._debug['glow_intensity']['start'] = self._io.pos()
                self.glow_intensity = self._io.read_f4le()
                self._debug['glow_intensity']['end'] = self._io.pos()



    class EntitySkin(runtime.AnyNode):
        """Entity, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
        """
        SEQ_FIELDS = ["skin_options"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntitySkin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['skin_options']['start'] = self._io.pos()
            self.skin_options = gbx_common.GbxCommon.Text(self._io)
            self.skin_options._read()
            self._debug['skin_options']['end'] = self._io.pos()


    class GhostKey(runtime.AnyNode):
        """A keyframe of a ghost block."""
        SEQ_FIELDS = ["time", "light_intensity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.GhostKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['light_intensity']['start'] = self._io.pos()
            self.light_intensity = self._io.read_f4le()
            self._debug['light_intensity']['end'] = self._io.pos()


    class GhostPlayback(runtime.AnyNode):
        """Ghost, chunk 002, of ManiaPlanet.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "num_keys", "keys", "ghost", "start_offset", "hides_damage", "forces_light", "forces_hue"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.GhostPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.version <= 2:
                pass
                self._debug['start_time']['start'] = self._io.pos()
                self.start_time = self._io.read_f4le()
                self._debug['start_time']['end'] = self._io.pos()

            if self.version <= 2:
                pass
                self._debug['end_time']['start'] = self._io.pos()
                self.end_time = self._io.read_f4le()
                self._debug['end_time']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['num_keys']['start'] = self._io.pos()
                self.num_keys = self._io.read_u4le()
                self._debug['num_keys']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['keys']['start'] = self._io.pos()
                self._debug['keys']['arr'] = []
                self.keys = []
                for i in runtime.counted(self._io, self.num_keys):
                    self._debug['keys']['arr'].append({'start': self._io.pos()})
                    _t_keys = GbxMediaRecording.GhostKey(self._io, self, self._root)
                    try:
                        _t_keys._read()
                    finally:
                        self.keys.append(_t_keys)
                    self._debug['keys']['arr'][i]['end'] = self._io.pos()

                self._debug['keys']['end'] = self._io.pos()

            self._debug['ghost']['start'] = self._io.pos()
            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)
            self.ghost._read()
            self._debug['ghost']['end'] = self._io.pos()
            self._debug['start_offset']['start'] = self._io.pos()
            self.start_offset = self._io.read_f4le()
            self._debug['start_offset']['end'] = self._io.pos()
            self._debug['hides_damage']['start'] = self._io.pos()
            self.hides_damage = self._io.read_u4le()
            self._debug['hides_damage']['end'] = self._io.pos()
            self._debug['forces_light']['start'] = self._io.pos()
            self.forces_light = self._io.read_u4le()
            self._debug['forces_light']['end'] = self._io.pos()
            self._debug['forces_hue']['start'] = self._io.pos()
            self.forces_hue = self._io.read_u4le()
            self._debug['forces_hue']['end'] = self._io.pos()


    class ItemState(runtime.AnyNode):
        """What version 0 of an object block holds for one item."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "unknown_3", "unknown_4"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.ItemState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_u4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self._debug['unknown_3']['arr'] = []
            self.unknown_3 = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown_3']['arr'].append({'start': self._io.pos()})
                self.unknown_3.append(self._io.read_f4le())
                self._debug['unknown_3']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self.unknown_4 = self._io.read_s4le()
            self._debug['unknown_4']['end'] = self._io.pos()


    class ObjectPlayback(runtime.AnyNode):
        """Object, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockObject.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "num_items", "items", "record"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.ObjectPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            if self.version == 0:
                pass
                self._debug['num_items']['start'] = self._io.pos()
                self.num_items = self._io.read_u4le()
                self._debug['num_items']['end'] = self._io.pos()

            if self.version == 0:
                pass
                self._debug['items']['start'] = self._io.pos()
                self._debug['items']['arr'] = []
                self.items = []
                for i in runtime.counted(self._io, self.num_items):
                    self._debug['items']['arr'].append({'start': self._io.pos()})
                    _t_items = GbxMediaRecording.ItemState(self._io, self, self._root)
                    try:
                        _t_items._read()
                    finally:
                        self.items.append(_t_items)
                    self._debug['items']['arr'][i]['end'] = self._io.pos()

                self._debug['items']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['record']['start'] = self._io.pos()
                self.record = gbx_object_record.GbxObjectRecord.Ref(self._io)
                self.record._read()
                self._debug['record']['end'] = self._io.pos()



    class OldGhostPlayback(runtime.AnyNode):
        """Ghost, chunk 001, of TrackMania Forever.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
        """
        SEQ_FIELDS = ["start_time", "end_time", "ghost", "start_offset"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.OldGhostPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['ghost']['start'] = self._io.pos()
            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)
            self.ghost._read()
            self._debug['ghost']['end'] = self._io.pos()
            self._debug['start_offset']['start'] = self._io.pos()
            self.start_offset = self._io.read_f4le()
            self._debug['start_offset']['end'] = self._io.pos()


    class Skeleton(runtime.AnyNode):
        """Skeleton, chunk 000. It animates the bones of a character.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSkel.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys", "unknown_1", "unknown_2", "unknown_3", "unknown_4"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Skeleton, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaRecording.SkeletonKey(self.version, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_s4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version == 4:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self._debug['unknown_3']['arr'] = []
                self.unknown_3 = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown_3']['arr'].append({'start': self._io.pos()})
                    self.unknown_3.append(self._io.read_f4le())
                    self._debug['unknown_3']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_3']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_f4le()
                self._debug['unknown_4']['end'] = self._io.pos()



    class SkeletonKey(runtime.AnyNode):
        """A keyframe of a skeleton."""
        SEQ_FIELDS = ["time", "unknown", "num_bones", "bones"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaRecording.SkeletonKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self._debug['unknown']['arr'] = []
                self.unknown = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown']['arr'].append({'start': self._io.pos()})
                    self.unknown.append(self._io.read_f4le())
                    self._debug['unknown']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown']['end'] = self._io.pos()

            self._debug['num_bones']['start'] = self._io.pos()
            self.num_bones = self._io.read_u4le()
            self._debug['num_bones']['end'] = self._io.pos()
            self._debug['bones']['start'] = self._io.pos()
            self._debug['bones']['arr'] = []
            self.bones = []
            for i in runtime.counted(self._io, self.num_bones):
                self._debug['bones']['arr'].append({'start': self._io.pos()})
                _t_bones = GbxMediaRecording.Bone(self._io, self, self._root)
                try:
                    _t_bones._read()
                finally:
                    self.bones.append(_t_bones)
                self._debug['bones']['arr'][i]['end'] = self._io.pos()

            self._debug['bones']['end'] = self._io.pos()


    class TapePlayback(runtime.AnyNode):
        """Chunk 000 of the bullet, character and empty car blocks.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBulletFx.chunkl
        
        
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCharVis.chunkl
        
        
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCheatEmptyCars.chunkl
        """
        SEQ_FIELDS = ["start_time", "end_time", "tape"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.TapePlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['tape']['start'] = self._io.pos()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)
            self.tape._read()
            self._debug['tape']['end'] = self._io.pos()


    class Turret(runtime.AnyNode):
        """Turret, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTurret.chunkl
        """
        SEQ_FIELDS = ["version", "tape"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Turret, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['tape']['start'] = self._io.pos()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)
            self.tape._read()
            self._debug['tape']['end'] = self._io.pos()


GbxMediaRecording._ksy = runtime.Layout(('gbx_media_recording',))
GbxMediaRecording.OldGhostPlayback._ksy = runtime.Layout(('gbx_media_recording', 'old_ghost_playback'), fields=('start_time', 'end_time', 'ghost', 'start_offset'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None)), links=('ghost',), shares_table=True)
GbxMediaRecording.GhostPlayback._ksy = runtime.Layout(('gbx_media_recording', 'ghost_playback'), fields=('version', 'start_time', 'end_time', 'num_keys', 'keys', 'ghost', 'start_offset', 'hides_damage', 'forces_light', 'forces_hue'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), newest=(('version', 3),), links=('ghost',), shares_table=True, since=(('num_keys', 3), ('keys', 3)))
GbxMediaRecording.GhostKey._ksy = runtime.Layout(('gbx_media_recording', 'ghost_key'), fields=('time', 'light_intensity'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaRecording.EntityBlock._ksy = runtime.Layout(('gbx_media_recording', 'entity_block'), fields=('version', 'record', 'start_time', 'end_time', 'start_offset', 'num_notice_records', 'notice_records', 'hides_damage', 'unknown_1', 'forces_light', 'forces_hue', 'trail_color', 'unknown_2', 'model', 'unknown_3', 'num_skins', 'skins', 'has_badge', 'badge', 'skin_options', 'num_keys', 'keys', 'unknown_4', 'nickname', 'race_time', 'unknown_5'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', True, 2, 2)), newest=(('version', 11),), links=('record', 'model', 'badge'), shares_table=True, since=(('hides_damage', 2), ('unknown_1', 2), ('forces_light', 2), ('forces_hue', 2), ('trail_color', 2), ('unknown_2', 11), ('model', 3), ('unknown_3', 3), ('num_skins', 3), ('skins', 3), ('has_badge', 3), ('badge', 3), ('skin_options', 11), ('num_keys', 4), ('keys', 4), ('nickname', 7), ('race_time', 8), ('unknown_5', 11)), texts=(('skin_options', ('gbx_common', 'text')), ('nickname', ('gbx_common', 'text'))))
GbxMediaRecording.EntityKey._ksy = runtime.Layout(('gbx_media_recording', 'entity_key'), params=('version',), fields=('time', 'lights', 'unknown_1', 'unknown_2', 'trail_intensity', 'glow_intensity'), holds=(('<f', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<i', True, 2, 2), ('<f', False, 0, None), ('<f', False, 0, None)), since=(('unknown_1', 6), ('unknown_2', 6), ('trail_intensity', 6), ('glow_intensity', 9)))
GbxMediaRecording.EntitySkin._ksy = runtime.Layout(('gbx_media_recording', 'entity_skin'), fields=('skin_options',), holds=(('', False, 0, None),), texts=(('skin_options', ('gbx_common', 'text')),))
GbxMediaRecording.TapePlayback._ksy = runtime.Layout(('gbx_media_recording', 'tape_playback'), fields=('start_time', 'end_time', 'tape'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)), links=('tape',))
GbxMediaRecording.Turret._ksy = runtime.Layout(('gbx_media_recording', 'turret'), fields=('version', 'tape'), holds=(('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('tape',))
GbxMediaRecording.ObjectPlayback._ksy = runtime.Layout(('gbx_media_recording', 'object_playback'), fields=('version', 'start_time', 'end_time', 'num_items', 'items', 'record'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None)), newest=(('version', 1),), links=('record',), since=(('record', 1),))
GbxMediaRecording.ItemState._ksy = runtime.Layout(('gbx_media_recording', 'item_state'), fields=('unknown_1', 'unknown_2', 'unknown_3', 'unknown_4'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<f', True, 3, 3), ('<i', False, 0, None)))
GbxMediaRecording.Skeleton._ksy = runtime.Layout(('gbx_media_recording', 'skeleton'), fields=('version', 'num_keys', 'keys', 'unknown_1', 'unknown_2', 'unknown_3', 'unknown_4'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<f', True, 4, 4), ('<f', False, 0, None)), newest=(('version', 4),), since=(('unknown_1', 1), ('unknown_3', 3), ('unknown_4', 4)))
GbxMediaRecording.SkeletonKey._ksy = runtime.Layout(('gbx_media_recording', 'skeleton_key'), params=('version',), fields=('time', 'unknown', 'num_bones', 'bones'), holds=(('<f', False, 0, None), ('<f', True, 4, 4), ('<I', False, 0, None), ('', True, 0, None)), since=(('unknown', 2),))
GbxMediaRecording.Bone._ksy = runtime.Layout(('gbx_media_recording', 'bone'), fields=('position', 'rotation'), holds=(('', False, 0, None), ('', False, 0, None)))
