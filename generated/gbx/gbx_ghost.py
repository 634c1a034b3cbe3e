# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_ghost_validation = runtime.Lazy(globals(), 'gbx_ghost_validation', '.gbx_ghost_validation')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_entity_record = runtime.Lazy(globals(), 'gbx_entity_record', '.gbx_entity_record')
gbx_vehicle_state = runtime.Lazy(globals(), 'gbx_vehicle_state', '.gbx_vehicle_state')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_ghost_samples = runtime.Lazy(globals(), 'gbx_ghost_samples', '.gbx_ghost_samples')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhost(runtime.AnyNode):
    """A recorded run: who drove, in what car, the times, and the samples, which are
    decoded on use. A map holds the run that validated it, and those that its
    MediaTracker clips show. Chunks 000 and 025 are skippable but add to the
    string table of the body, so a reader that skips them gives later blocks wrong
    names. Chunks 01B, 01F, 021, 02B, 0x0303F007 and 0x0304F001 are skippable,
    have no published layout, and stay as bytes. Ids that start with 0x0303F
    belong to the base class, CGameGhost.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.cs
    """
    def __init__(self, has_index, _io, _parent=None, _root=None):
        super(GbxGhost, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.has_index = has_index
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50929664) or (self.class_id == 604090368)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxGhost.Chunk(self.has_index, self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Appearance(runtime.AnyNode):
        """Chunk 000, the car and the player from Trackmania Turbo and ManiaPlanet 4 on."""
        def __init__(self, has_index, _io, _parent=None, _root=None):
            super(GbxGhost.Appearance, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_index = has_index
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version >= 9:
                pass
                self.appearance_version = self._io.read_u4le()

            self.model = gbx_common.GbxCommon.Ident(self._io)
            self.trail_color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.num_skins = self._io.read_u4le()
            self.skins = []
            for i in runtime.counted(self._io, self.num_skins):
                self.skins.append(gbx_common.GbxCommon.FileRef(self._io))

            self.has_badge = self._io.read_u4le()
            if self.has_badge != 0:
                pass
                self.badge = GbxGhost.TeamBadge(self._io, self, self._root)

            if  ((self.version >= 9) and (self.appearance_version >= 1)) :
                pass
                self.unknown_1 = gbx_common.GbxCommon.Text(self._io)

            self.nickname = gbx_common.GbxCommon.Text(self._io)
            self.avatar = gbx_common.GbxCommon.Text(self._io)
            if self.version >= 2:
                pass
                self.recording_context = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 4:
                pass
                self.unknown_2 = self._io.read_s4le()

            if self.version >= 5:
                pass
                self.record = gbx_entity_record.GbxEntityRecord.Ref(self.has_index, self._io)

            if self.version >= 5:
                pass
                self.num_unknown_3 = self._io.read_u4le()

            if self.version >= 5:
                pass
                self.unknown_3 = []
                for i in runtime.counted(self._io, self.num_unknown_3):
                    self.unknown_3.append(self._io.read_s4le())


            if self.version >= 6:
                pass
                self.trigram = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 7:
                pass
                self.zone = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 8:
                pass
                self.club_tag = gbx_common.GbxCommon.Text(self._io)



    class Checkpoint(runtime.AnyNode):
        """The passing of a checkpoint, with the stunt score until then."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Checkpoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.stunt_score = self._io.read_s4le()


    class CheckpointList(runtime.AnyNode):
        """Chunk 00B."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.CheckpointList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_checkpoints = self._io.read_u4le()
            self.checkpoints = []
            for i in runtime.counted(self._io, self.num_checkpoints):
                self.checkpoints.append(GbxGhost.Checkpoint(self._io, self, self._root))



    class CheckpointTotal(runtime.AnyNode):
        """Chunk 01A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.CheckpointTotal, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.checkpoint_count = self._io.read_s4le()


    class Chunk(runtime.AnyNode):
        """One chunk of a ghost, or the terminator."""
        def __init__(self, has_index, _io, _parent=None, _root=None):
            super(GbxGhost.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_index = has_index
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.chunk_id != 4207599105:
                pass
                _on = self.key
                if _on == 50589699:
                    pass
                    self.body = GbxGhost.PlainSamples(self._io, self, self._root)
                elif _on == 50589700:
                    pass
                    self.body = GbxGhost.SampleClass(self._io, self, self._root)
                elif _on == 50589701:
                    pass
                    self.body = GbxGhost.CompressedSamples(False, self._io, self, self._root)
                elif _on == 50589702:
                    pass
                    self.body = GbxGhost.CompressedSamples(True, self._io, self, self._root)
                elif _on == 50929667:
                    pass
                    self.body = GbxGhost.OldAppearance(3, self._io, self, self._root)
                elif _on == 50929670:
                    pass
                    self.body = GbxGhost.OldAppearance(6, self._io, self, self._root)
                elif _on == 50929671:
                    pass
                    self.body = GbxGhost.Trail(self._io, self, self._root)
                elif _on == 50929676:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(self._io)
                elif _on == 50929677:
                    pass
                    self.body = GbxGhost.OldAppearance(13, self._io, self, self._root)
                elif _on == 50929678:
                    pass
                    self.body = GbxGhost.ShortUid(self._io, self, self._root)
                elif _on == 50929679:
                    pass
                    self.body = GbxGhost.PlayerLogin(self._io, self, self._root)
                elif _on == 50929680:
                    pass
                    self.body = gbx_ghost_validation.GbxGhostValidation.DrivenMap(self._io)
                elif _on == 50929681:
                    pass
                    self.body = gbx_ghost_validation.GbxGhostValidation.OldRun(False, self._io)
                elif _on == 50929682:
                    pass
                    self.body = gbx_ghost_validation.GbxGhostValidation.ShortKey(self._io)
                elif _on == 50929685:
                    pass
                    self.body = GbxGhost.PlayerName(self._io, self, self._root)
                elif _on == 50929688:
                    pass
                    self.body = GbxGhost.Vehicle(self._io, self, self._root)
                elif _on == 50929689:
                    pass
                    self.body = gbx_ghost_validation.GbxGhostValidation.OldRun(True, self._io)
                elif _on == 50929692:
                    pass
                    self.body = gbx_ghost_validation.GbxGhostValidation.LongKey(self._io)
                else:
                    pass
                    self.body = GbxGhost.Skippable(self.key, self.has_index, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50929664 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147483 else self.chunk_id)


    class CompressedSamples(runtime.AnyNode):
        """Chunks 0x0303F005 and 0x0303F006, the samples from TrackMania United on.
        Trackmania 2020 leaves them empty, and keeps its own in chunk 000.
        """
        def __init__(self, has_flag, _io, _parent=None, _root=None):
            super(GbxGhost.CompressedSamples, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_flag = has_flag
            self._read()

        def _read(self):
            if self.has_flag:
                pass
                self.is_replaying = self._io.read_u4le()

            self.samples = gbx_media_common.GbxMediaCommon.ZlibData(self._io)
            self.samples_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)


        @property
        def inflated(self):
            if hasattr(self, '_m_inflated'):
                return self._m_inflated

            if self.samples.len_data > 0:
                pass
                _pos = self._io.pos()
                self._io.seek(self.samples_end.offset - self.samples.len_data)
                self._raw__raw__m_inflated = self._io.read_bytes(self.samples.len_data)
                self._raw__m_inflated = runtime.inflate(self._io, self._raw__raw__m_inflated)
                _io__raw__m_inflated = runtime.substream(self._io, self._raw__m_inflated, True)
                self._m_inflated = gbx_ghost_samples.GbxGhostSamples(_io__raw__m_inflated)
                self._io.seek(_pos)

            return getattr(self, '_m_inflated', None)


    class FinishTime(runtime.AnyNode):
        """Chunk 005."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.FinishTime, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.race_time = self._io.read_s4le()


    class LongUid(runtime.AnyNode):
        """Chunk 026."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.LongUid, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.uid_bytes = self._io.read_bytes(16)


    class OldAppearance(runtime.AnyNode):
        """Chunks 003, 006 and 00D, the car and the player up to TrackMania United."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxGhost.OldAppearance, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.model = gbx_common.GbxCommon.Ident(self._io)
            self.skin_path = gbx_common.GbxCommon.Text(self._io)
            if self.revision == 6:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.revision == 13:
                pass
                self.unknown_2 = self._io.read_bytes(16)

            self.nickname = gbx_common.GbxCommon.Text(self._io)


    class OldCheckpoint(runtime.AnyNode):
        """The passing of a checkpoint, with the speed."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.OldCheckpoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.speed = self._io.read_f4le()


    class OldCheckpointList(runtime.AnyNode):
        """Chunk 004, of TrackMania Power Up. Unlike chunk 00B, it leaves out the finish."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.OldCheckpointList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_checkpoints = self._io.read_u4le()
            self.checkpoints = []
            for i in runtime.counted(self._io, self.num_checkpoints):
                self.checkpoints.append(GbxGhost.OldCheckpoint(self._io, self, self._root))



    class PixelArrays(runtime.AnyNode):
        """Chunk 027, references to animated pictures (CPlugTimedPixelArray), whose
        chunks are not known.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.PixelArrays, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_first_arrays = self._io.read_u4le()
            self.first_arrays = []
            for i in runtime.counted(self._io, self.num_first_arrays):
                self.first_arrays.append(gbx_common.GbxCommon.NullRef(self._io))

            if self.version >= 1:
                pass
                self.num_unknown = self._io.read_u4le()

            if self.version >= 1:
                pass
                self.unknown = []
                for i in runtime.counted(self._io, self.num_unknown):
                    self.unknown.append(self._io.read_s4le())


            if self.version >= 3:
                pass
                self.num_second_arrays = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.second_arrays = []
                for i in runtime.counted(self._io, self.num_second_arrays):
                    self.second_arrays.append(gbx_common.GbxCommon.NullRef(self._io))




    class PlainSamples(runtime.AnyNode):
        """Chunk 0x0303F003, the samples up to TrackMania Nations ESWC.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.PlainSamples, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.samples = gbx_common.GbxCommon.Blob(self._io)
            self.samples_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)
            self.num_sample_offsets = self._io.read_u4le()
            self.sample_offsets = []
            for i in runtime.counted(self._io, self.num_sample_offsets):
                self.sample_offsets.append(self._io.read_u4le())

            self.num_sample_times = self._io.read_u4le()
            self.sample_times = []
            for i in runtime.counted(self._io, self.num_sample_times):
                self.sample_times.append(self._io.read_s4le())

            self.has_fixed_period = self._io.read_u4le()
            self.sample_period = self._io.read_s4le()
            self.sample_format = self._io.read_u4le()


        @property
        def cars(self):
            if hasattr(self, '_m_cars'):
                return self._m_cars

            if len(self.sample_offsets) > 0:
                pass
                _pos = self._io.pos()
                self._io.seek((self.samples_end.offset - self.samples.len_data) + self.sample_offsets[0])
                self._raw__m_cars = []
                self._m_cars = []
                for i in runtime.counted(self._io, len(self.sample_offsets)):
                    self._raw__m_cars.append(self._io.read_bytes((self.samples.len_data if i == len(self.sample_offsets) - 1 else self.sample_offsets[i + 1]) - self.sample_offsets[i]))
                    _io__raw__m_cars = runtime.substream(self._io, self._raw__m_cars[i], False)
                    self._m_cars.append(gbx_vehicle_state.GbxVehicleState.CarState(self.sample_format, _io__raw__m_cars))

                self._io.seek(_pos)

            return getattr(self, '_m_cars', None)


    class PlayerLogin(runtime.AnyNode):
        """Chunk 00F."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.PlayerLogin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.login = gbx_common.GbxCommon.Text(self._io)


    class PlayerName(runtime.AnyNode):
        """Chunk 015, of TrackMania Forever."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.PlayerName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.OpeningId(self._io)


    class Profile(runtime.AnyNode):
        """Chunk 017, the player from TrackMania Forever to ManiaPlanet 3."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Profile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_skins = self._io.read_u4le()
            self.skins = []
            for i in runtime.counted(self._io, self.num_skins):
                self.skins.append(gbx_common.GbxCommon.FileRef(self._io))

            self.nickname = gbx_common.GbxCommon.Text(self._io)
            self.avatar = gbx_common.GbxCommon.Text(self._io)


    class Ref(runtime.AnyNode):
        """A reference to a ghost, which follows only the first use of its index.
        Inside a wrapped chunk there is no index, only the node or -1.
        """
        def __init__(self, has_index, _io, _parent=None, _root=None):
            super(GbxGhost.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_index = has_index
            self._read()

        def _read(self):
            if  ((self.has_index) or (self.first_word == 4294967295)) :
                pass
                self.index = self._io.read_s4le()

            if ( ((self.can_hold_node) and ( ((self.next_word == 50929664) or (self.next_word == 604090368)) ))  if self.has_index else self.first_word != 4294967295):
                pass
                self.node = GbxGhost(self.has_index, self._io, self, self._root)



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


    class RespawnCount(runtime.AnyNode):
        """Chunk 008."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.RespawnCount, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.respawns = self._io.read_s4le()


    class SampleClass(runtime.AnyNode):
        """Chunk 0x0303F004."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.SampleClass, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.state_class_id = self._io.read_u4le()


    class Separator(runtime.AnyNode):
        """One break in the recording of a match."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Separator, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = self._io.read_s4le()


    class SeparatorList(runtime.AnyNode):
        """Chunk 024, the breaks in the recording of a match."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.SeparatorList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_separators = self._io.read_u4le()
            self.separators = []
            for i in runtime.counted(self._io, self.num_separators):
                self.separators.append(GbxGhost.Separator(self._io, self, self._root))



    class ShortUid(runtime.AnyNode):
        """Chunk 00E."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.ShortUid, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.uid = gbx_common.GbxCommon.OpeningId(self._io)


    class Skippable(runtime.AnyNode):
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        def __init__(self, key, has_index, _io, _parent=None, _root=None):
            super(GbxGhost.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self.has_index = has_index
            self._read()

        def _read(self):
            self.magic = self._io.read_bytes(4)
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self.len_body = self._io.read_u4le()
            _on = self.key
            if _on == 50929664:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.Appearance(self.has_index, _io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929668:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.OldCheckpointList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929669:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.FinishTime(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929672:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.RespawnCount(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929673:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.Trail(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929674:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.StuntTotal(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929675:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.CheckpointList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929683:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.UnknownPair(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929684:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.VersionStamp(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929687:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.Profile(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929690:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.CheckpointTotal(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929693:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.PackedInputList(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929698:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.SettingsList(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929699:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.AntiCheat(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929700:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.SeparatorList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929701:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.Run(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929702:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.LongUid(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929703:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.PixelArrays(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929704:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.Title(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929705:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.UnknownTexts(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929706:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.UnknownPair(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50929708:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.WallClock(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929709:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_ghost_validation.GbxGhostValidation.RunContext(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50929710:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxGhost.UnknownText(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class Sticker(runtime.AnyNode):
        """One sticker of a badge."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Sticker, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_2 = gbx_common.GbxCommon.Text(self._io)


    class StuntTotal(runtime.AnyNode):
        """Chunk 00A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.StuntTotal, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.stunt_score = self._io.read_s4le()


    class TeamBadge(runtime.AnyNode):
        """The colour and stickers on a player's car or armour."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.TeamBadge, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            if self.version == 0:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.version == 0:
                pass
                self.unknown_2 = gbx_common.GbxCommon.Text(self._io)

            self.num_stickers = self._io.read_u4le()
            self.stickers = []
            for i in runtime.counted(self._io, self.num_stickers):
                self.stickers.append(GbxGhost.Sticker(self._io, self, self._root))

            self.num_layers = self._io.read_u4le()
            self.layers = []
            for i in runtime.counted(self._io, self.num_layers):
                self.layers.append(gbx_common.GbxCommon.Text(self._io))



    class Trail(runtime.AnyNode):
        """Chunks 007 and 009."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Trail, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.trail_color = gbx_media_common.GbxMediaCommon.Rgb(self._io)


    class UnknownPair(runtime.AnyNode):
        """Chunks 013 and 02A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.UnknownPair, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = self._io.read_s4le()


    class UnknownText(runtime.AnyNode):
        """Chunk 02E, of Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.UnknownText, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = gbx_common.GbxCommon.Text(self._io)


    class UnknownTexts(runtime.AnyNode):
        """Chunk 029, of Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.UnknownTexts, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_2.append(gbx_common.GbxCommon.Text(self._io))



    class Vehicle(runtime.AnyNode):
        """Chunk 018, the car from TrackMania Forever to ManiaPlanet 3."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.Vehicle, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.model = gbx_common.GbxCommon.Ident(self._io)


    class VersionStamp(runtime.AnyNode):
        """Chunk 014."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhost.VersionStamp, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ghost_version = self._io.read_s4le()


GbxGhost._ksy = runtime.Layout(('gbx_ghost',), params=('has_index',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50929664, 604090368)),))
GbxGhost.Ref._ksy = runtime.Layout(('gbx_ghost', 'ref'), params=('has_index',), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxGhost.Chunk._ksy = runtime.Layout(('gbx_ghost', 'chunk'), params=('has_index',), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50589699, ('gbx_ghost', 'plain_samples')), (50589700, ('gbx_ghost', 'sample_class')), (50589701, ('gbx_ghost', 'compressed_samples')), (50589702, ('gbx_ghost', 'compressed_samples')), (50929667, ('gbx_ghost', 'old_appearance')), (50929670, ('gbx_ghost', 'old_appearance')), (50929671, ('gbx_ghost', 'trail')), (50929676, ('gbx_media_common', 'unknown_integer')), (50929677, ('gbx_ghost', 'old_appearance')), (50929678, ('gbx_ghost', 'short_uid')), (50929679, ('gbx_ghost', 'player_login')), (50929680, ('gbx_ghost_validation', 'driven_map')), (50929681, ('gbx_ghost_validation', 'old_run')), (50929682, ('gbx_ghost_validation', 'short_key')), (50929685, ('gbx_ghost', 'player_name')), (50929688, ('gbx_ghost', 'vehicle')), (50929689, ('gbx_ghost_validation', 'old_run')), (50929692, ('gbx_ghost_validation', 'long_key'))))
GbxGhost.Skippable._ksy = runtime.Layout(('gbx_ghost', 'skippable'), params=('key', 'has_index'), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), shares_table=True, cases=((50929664, ('gbx_ghost', 'appearance')), (50929668, ('gbx_ghost', 'old_checkpoint_list')), (50929669, ('gbx_ghost', 'finish_time')), (50929672, ('gbx_ghost', 'respawn_count')), (50929673, ('gbx_ghost', 'trail')), (50929674, ('gbx_ghost', 'stunt_total')), (50929675, ('gbx_ghost', 'checkpoint_list')), (50929683, ('gbx_ghost', 'unknown_pair')), (50929684, ('gbx_ghost', 'version_stamp')), (50929687, ('gbx_ghost', 'profile')), (50929690, ('gbx_ghost', 'checkpoint_total')), (50929693, ('gbx_ghost_validation', 'packed_input_list')), (50929698, ('gbx_ghost_validation', 'settings_list')), (50929699, ('gbx_ghost_validation', 'anti_cheat')), (50929700, ('gbx_ghost', 'separator_list')), (50929701, ('gbx_ghost_validation', 'run')), (50929702, ('gbx_ghost', 'long_uid')), (50929703, ('gbx_ghost', 'pixel_arrays')), (50929704, ('gbx_ghost_validation', 'title')), (50929705, ('gbx_ghost', 'unknown_texts')), (50929706, ('gbx_ghost', 'unknown_pair')), (50929708, ('gbx_ghost_validation', 'wall_clock')), (50929709, ('gbx_ghost_validation', 'run_context')), (50929710, ('gbx_ghost', 'unknown_text'))))
runtime.tolerate(GbxGhost.Skippable)
GbxGhost.PlainSamples._ksy = runtime.Layout(('gbx_ghost', 'plain_samples'), fields=('samples', 'samples_end', 'num_sample_offsets', 'sample_offsets', 'num_sample_times', 'sample_times', 'has_fixed_period', 'sample_period', 'sample_format'), holds=(('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)), views=('cars',))
GbxGhost.SampleClass._ksy = runtime.Layout(('gbx_ghost', 'sample_class'), fields=('state_class_id',), holds=(('<I', False, 0, None),))
GbxGhost.CompressedSamples._ksy = runtime.Layout(('gbx_ghost', 'compressed_samples'), params=('has_flag',), fields=('is_replaying', 'samples', 'samples_end'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None)), views=('inflated',))
GbxGhost.Appearance._ksy = runtime.Layout(('gbx_ghost', 'appearance'), params=('has_index',), fields=('version', 'appearance_version', 'model', 'trail_color', 'num_skins', 'skins', 'has_badge', 'badge', 'unknown_1', 'nickname', 'avatar', 'recording_context', 'unknown_2', 'record', 'num_unknown_3', 'unknown_3', 'trigram', 'zone', 'club_tag'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), newest=(('version', 9),), links=('model', 'badge', 'record'), shares_table=True, since=(('appearance_version', 9), ('unknown_1', 9), ('unknown_1', 1), ('recording_context', 2), ('unknown_2', 4), ('record', 5), ('num_unknown_3', 5), ('unknown_3', 5), ('trigram', 6), ('zone', 7), ('club_tag', 8)), texts=(('unknown_1', ('gbx_common', 'text')), ('nickname', ('gbx_common', 'text')), ('avatar', ('gbx_common', 'text')), ('recording_context', ('gbx_common', 'text')), ('trigram', ('gbx_common', 'text')), ('zone', ('gbx_common', 'text')), ('club_tag', ('gbx_common', 'text'))))
GbxGhost.TeamBadge._ksy = runtime.Layout(('gbx_ghost', 'team_badge'), fields=('version', 'color', 'unknown_1', 'unknown_2', 'num_stickers', 'stickers', 'num_layers', 'layers'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),), texts=(('unknown_2', ('gbx_common', 'text')), ('layers', ('gbx_common', 'text'))))
GbxGhost.Sticker._ksy = runtime.Layout(('gbx_ghost', 'sticker'), fields=('unknown_1', 'unknown_2'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('unknown_1', ('gbx_common', 'text')), ('unknown_2', ('gbx_common', 'text'))))
GbxGhost.OldAppearance._ksy = runtime.Layout(('gbx_ghost', 'old_appearance'), params=('revision',), fields=('model', 'skin_path', 'unknown_1', 'unknown_2', 'nickname'), holds=(('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('bytes', False, 16, 16), ('', False, 0, None)), links=('model',), shares_table=True, texts=(('skin_path', ('gbx_common', 'text')), ('nickname', ('gbx_common', 'text'))))
GbxGhost.OldCheckpointList._ksy = runtime.Layout(('gbx_ghost', 'old_checkpoint_list'), fields=('num_checkpoints', 'checkpoints'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxGhost.OldCheckpoint._ksy = runtime.Layout(('gbx_ghost', 'old_checkpoint'), fields=('time', 'speed'), holds=(('<i', False, 0, None), ('<f', False, 0, None)))
GbxGhost.FinishTime._ksy = runtime.Layout(('gbx_ghost', 'finish_time'), fields=('race_time',), holds=(('<i', False, 0, None),))
GbxGhost.Trail._ksy = runtime.Layout(('gbx_ghost', 'trail'), fields=('trail_color',), holds=(('', False, 0, None),))
GbxGhost.RespawnCount._ksy = runtime.Layout(('gbx_ghost', 'respawn_count'), fields=('respawns',), holds=(('<i', False, 0, None),))
GbxGhost.StuntTotal._ksy = runtime.Layout(('gbx_ghost', 'stunt_total'), fields=('stunt_score',), holds=(('<i', False, 0, None),))
GbxGhost.CheckpointList._ksy = runtime.Layout(('gbx_ghost', 'checkpoint_list'), fields=('num_checkpoints', 'checkpoints'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxGhost.Checkpoint._ksy = runtime.Layout(('gbx_ghost', 'checkpoint'), fields=('time', 'stunt_score'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
GbxGhost.ShortUid._ksy = runtime.Layout(('gbx_ghost', 'short_uid'), fields=('uid',), holds=(('', False, 0, None),), links=('uid',), shares_table=True, texts=(('uid', ('gbx_common', 'opening_id')),))
GbxGhost.PlayerLogin._ksy = runtime.Layout(('gbx_ghost', 'player_login'), fields=('login',), holds=(('', False, 0, None),), texts=(('login', ('gbx_common', 'text')),))
GbxGhost.UnknownPair._ksy = runtime.Layout(('gbx_ghost', 'unknown_pair'), fields=('unknown_1', 'unknown_2'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
GbxGhost.VersionStamp._ksy = runtime.Layout(('gbx_ghost', 'version_stamp'), fields=('ghost_version',), holds=(('<i', False, 0, None),))
GbxGhost.PlayerName._ksy = runtime.Layout(('gbx_ghost', 'player_name'), fields=('name',), holds=(('', False, 0, None),), links=('name',), shares_table=True, texts=(('name', ('gbx_common', 'opening_id')),))
GbxGhost.Profile._ksy = runtime.Layout(('gbx_ghost', 'profile'), fields=('num_skins', 'skins', 'nickname', 'avatar'), holds=(('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('', False, 0, None)), texts=(('nickname', ('gbx_common', 'text')), ('avatar', ('gbx_common', 'text'))))
GbxGhost.Vehicle._ksy = runtime.Layout(('gbx_ghost', 'vehicle'), fields=('model',), holds=(('', False, 0, None),), links=('model',), shares_table=True)
GbxGhost.CheckpointTotal._ksy = runtime.Layout(('gbx_ghost', 'checkpoint_total'), fields=('checkpoint_count',), holds=(('<i', False, 0, None),))
GbxGhost.SeparatorList._ksy = runtime.Layout(('gbx_ghost', 'separator_list'), fields=('version', 'num_separators', 'separators'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxGhost.Separator._ksy = runtime.Layout(('gbx_ghost', 'separator'), fields=('unknown_1', 'unknown_2'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
GbxGhost.LongUid._ksy = runtime.Layout(('gbx_ghost', 'long_uid'), fields=('uid_bytes',), holds=(('bytes', False, 16, 16),))
GbxGhost.PixelArrays._ksy = runtime.Layout(('gbx_ghost', 'pixel_arrays'), fields=('version', 'num_first_arrays', 'first_arrays', 'num_unknown', 'unknown', 'num_second_arrays', 'second_arrays'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 4),), links=('first_arrays', 'second_arrays'), since=(('num_unknown', 1), ('unknown', 1), ('num_second_arrays', 3), ('second_arrays', 3)))
GbxGhost.UnknownTexts._ksy = runtime.Layout(('gbx_ghost', 'unknown_texts'), fields=('version', 'unknown_1', 'unknown_2'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', True, 3, 3)), newest=(('version', 1),), texts=(('unknown_2', ('gbx_common', 'text')),))
GbxGhost.UnknownText._ksy = runtime.Layout(('gbx_ghost', 'unknown_text'), fields=('unknown',), holds=(('', False, 0, None),), texts=(('unknown', ('gbx_common', 'text')),))
