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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaRecording, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Bone(runtime.AnyNode):
        """The pose of one bone."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Bone, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_media_common.GbxMediaCommon.Quaternion(self._io)


    class EntityBlock(runtime.AnyNode):
        """Entity, chunk 000. It takes the place of the ghost block in Shootmania and Trackmania 2020.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntityBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.record = gbx_entity_record.GbxEntityRecord.Ref(True, self._io)
            if self.version <= 3:
                pass
                self.start_time = self._io.read_f4le()

            if self.version <= 3:
                pass
                self.end_time = self._io.read_f4le()

            self.start_offset = self._io.read_f4le()
            self.num_notice_records = self._io.read_u4le()
            self.notice_records = []
            for i in runtime.counted(self._io, self.num_notice_records):
                self.notice_records.append(self._io.read_s4le())

            if self.version >= 2:
                pass
                self.hides_damage = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.unknown_1 = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.forces_light = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.forces_hue = self._io.read_u4le()

            if  ((self.version >= 2) and (self.version <= 5)) :
                pass
                self.trail_color = gbx_media_common.GbxMediaCommon.Rgb(self._io)

            if self.version >= 11:
                pass
                self.unknown_2 = self._io.read_s4le()

            if self.version >= 3:
                pass
                self.model = gbx_common.GbxCommon.Ident(self._io)

            if self.version >= 3:
                pass
                self.unknown_3 = gbx_common.GbxCommon.Vec3(self._io)

            if self.version >= 3:
                pass
                self.num_skins = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.skins = []
                for i in runtime.counted(self._io, self.num_skins):
                    self.skins.append(gbx_common.GbxCommon.FileRef(self._io))


            if self.version >= 3:
                pass
                self.has_badge = self._io.read_u4le()

            if  ((self.version >= 3) and (self.has_badge != 0)) :
                pass
                self.badge = gbx_ghost.GbxGhost.TeamBadge(self._io)

            if self.version >= 11:
                pass
                self.skin_options = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 4:
                pass
                self.num_keys = self._io.read_u4le()

            if self.version >= 4:
                pass
                self.keys = []
                for i in runtime.counted(self._io, self.num_keys):
                    self.keys.append(GbxMediaRecording.EntityKey(self.version, self._io, self, self._root))


            if self.version == 5:
                pass
                self.unknown_4 = self._io.read_f4le()

            if self.version >= 7:
                pass
                self.nickname = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 8:
                pass
                self.race_time = self._io.read_s4le()

            if self.version >= 11:
                pass
                self.unknown_5 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_5.append(self._io.read_s4le())




    class EntityKey(runtime.AnyNode):
        """A keyframe of an entity block."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntityKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.lights = KaitaiStream.resolve_enum(GbxMediaRecording.LightMode, self._io.read_s4le())
            if self.version >= 6:
                pass
                self.unknown_1 = self._io.read_f4le()

            if self.version >= 6:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_2.append(self._io.read_s4le())


            if self.version >= 6:
                pass
                self.trail_intensity = self._io.read_f4le()

            if self.version >= 9:
                pass
                self.glow_intensity = self._io.read_f4le()



    class EntitySkin(runtime.AnyNode):
        """Entity, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.EntitySkin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.skin_options = gbx_common.GbxCommon.Text(self._io)


    class GhostKey(runtime.AnyNode):
        """A keyframe of a ghost block."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.GhostKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.light_intensity = self._io.read_f4le()


    class GhostPlayback(runtime.AnyNode):
        """Ghost, chunk 002, of ManiaPlanet.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.GhostPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version <= 2:
                pass
                self.start_time = self._io.read_f4le()

            if self.version <= 2:
                pass
                self.end_time = self._io.read_f4le()

            if self.version >= 3:
                pass
                self.num_keys = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.keys = []
                for i in runtime.counted(self._io, self.num_keys):
                    self.keys.append(GbxMediaRecording.GhostKey(self._io, self, self._root))


            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)
            self.start_offset = self._io.read_f4le()
            self.hides_damage = self._io.read_u4le()
            self.forces_light = self._io.read_u4le()
            self.forces_hue = self._io.read_u4le()


    class ItemState(runtime.AnyNode):
        """What version 0 of an object block holds for one item."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.ItemState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_u4le()
            self.unknown_2 = self._io.read_s4le()
            self.unknown_3 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_3.append(self._io.read_f4le())

            self.unknown_4 = self._io.read_s4le()


    class ObjectPlayback(runtime.AnyNode):
        """Object, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockObject.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.ObjectPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            if self.version == 0:
                pass
                self.num_items = self._io.read_u4le()

            if self.version == 0:
                pass
                self.items = []
                for i in runtime.counted(self._io, self.num_items):
                    self.items.append(GbxMediaRecording.ItemState(self._io, self, self._root))


            if self.version >= 1:
                pass
                self.record = gbx_object_record.GbxObjectRecord.Ref(self._io)



    class OldGhostPlayback(runtime.AnyNode):
        """Ghost, chunk 001, of TrackMania Forever.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.OldGhostPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)
            self.start_offset = self._io.read_f4le()


    class Skeleton(runtime.AnyNode):
        """Skeleton, chunk 000. It animates the bones of a character.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSkel.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Skeleton, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaRecording.SkeletonKey(self.version, self._io, self, self._root))

            if self.version >= 1:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.version == 4:
                pass
                self.unknown_2 = self._io.read_s4le()

            if self.version >= 3:
                pass
                self.unknown_3 = []
                for i in runtime.counted(self._io, 4):
                    self.unknown_3.append(self._io.read_f4le())


            if self.version >= 4:
                pass
                self.unknown_4 = self._io.read_f4le()



    class SkeletonKey(runtime.AnyNode):
        """A keyframe of a skeleton."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaRecording.SkeletonKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            if self.version >= 2:
                pass
                self.unknown = []
                for i in runtime.counted(self._io, 4):
                    self.unknown.append(self._io.read_f4le())


            self.num_bones = self._io.read_u4le()
            self.bones = []
            for i in runtime.counted(self._io, self.num_bones):
                self.bones.append(GbxMediaRecording.Bone(self._io, self, self._root))



    class TapePlayback(runtime.AnyNode):
        """Chunk 000 of the bullet, character and empty car blocks.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBulletFx.chunkl
        
        
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCharVis.chunkl
        
        
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCheatEmptyCars.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.TapePlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)


    class Turret(runtime.AnyNode):
        """Turret, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTurret.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaRecording.Turret, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)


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
