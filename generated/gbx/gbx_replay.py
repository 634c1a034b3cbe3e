# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_entity_record = runtime.Lazy(globals(), 'gbx_entity_record', '.gbx_entity_record')
gbx_media_clip = runtime.Lazy(globals(), 'gbx_media_clip', '.gbx_media_clip')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_block = runtime.Lazy(globals(), 'gbx_media_block', '.gbx_media_block')
gbx_parameters = runtime.Lazy(globals(), 'gbx_parameters', '.gbx_parameters')
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_ghost_validation = runtime.Lazy(globals(), 'gbx_ghost_validation', '.gbx_ghost_validation')
gbx_data_tape = runtime.Lazy(globals(), 'gbx_data_tape', '.gbx_data_tape')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxReplay(runtime.AnyNode):
    """The decompressed body of a `.Replay.Gbx`: a whole map file, the ghosts that
    drove on it, and a MediaTracker clip if the replay was edited. Up to
    TrackMania Nations ESWC it also holds the inputs of the ghost that its header
    names.
    
    Chunks 013, 01E, 01F, 020, 022 and 023 are skippable, have no published
    layout, and stay as bytes.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxReplay, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.chunks = []
        i = 0
        while True:
            _ = GbxReplay.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a replay, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.Chunk, self).__init__(_io)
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
                if _on == 50933762:
                    pass
                    self.body = GbxReplay.MapFile(self._io, self, self._root)
                elif _on == 50933763:
                    pass
                    self.body = GbxReplay.OldInputLog(self._io, self, self._root)
                elif _on == 50933764:
                    pass
                    self.body = GbxReplay.GhostList(True, self._io, self, self._root)
                elif _on == 50933765:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(self._io)
                elif _on == 50933772:
                    pass
                    self.body = GbxReplay.EditedClip(self._io, self, self._root)
                elif _on == 50933773:
                    pass
                    self.body = GbxReplay.DrivenInputs(self._io, self, self._root)
                elif _on == 50933774:
                    pass
                    self.body = GbxReplay.RaceEventBlock(self._io, self, self._root)
                elif _on == 50933776:
                    pass
                    self.body = GbxReplay.RaceEventBlock(self._io, self, self._root)
                elif _on == 50933777:
                    pass
                    self.body = GbxReplay.EmptyChunk(self._io, self, self._root)
                elif _on == 50933780:
                    pass
                    self.body = GbxReplay.GhostList(False, self._io, self, self._root)
                elif _on == 50933781:
                    pass
                    self.body = GbxReplay.EditedClip(self._io, self, self._root)
                elif _on == 50933796:
                    pass
                    self.body = GbxReplay.SceneRecord(self._io, self, self._root)
                else:
                    pass
                    self.body = GbxReplay.Skippable(self.key, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50933760 + (self.chunk_id & 4095) if  ((self.chunk_id >> 12 == 147519) or (self.chunk_id >> 12 == 147582))  else self.chunk_id)


    class DrivenInputs(runtime.AnyNode):
        """Chunk 00D, the inputs in TrackMania Sunrise eXtreme and Nations ESWC."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.DrivenInputs, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.duration = self._io.read_s4le()
            if self.duration != 0:
                pass
                self.inputs = gbx_ghost_validation.GbxGhostValidation.InputLog(self._io)



    class EditedClip(runtime.AnyNode):
        """Chunks 00C and 015, what the replay editor made of the replay."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.EditedClip, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.clip = gbx_media_clip.GbxMediaClip.Ref(self._io)


    class EmptyChunk(runtime.AnyNode):
        """Chunk 011, which holds nothing."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.EmptyChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            pass


    class EntityLink(runtime.AnyNode):
        """Links an entity of chunk 024 to its ghost. The meanings are inferred from two real files."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.EntityLink, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_s4le()
            self.entity_id = self._io.read_u4le()
            self.ghost_index = self._io.read_s4le()


    class EntityLinkList(runtime.AnyNode):
        """Chunk 026, which ties entities of the scene to ghosts."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.EntityLinkList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_links = self._io.read_u4le()
            self.links = []
            for i in runtime.counted(self._io, self.num_links):
                self.links.append(GbxReplay.EntityLink(self._io, self, self._root))

            if self.version >= 1:
                pass
                self.unknown = []
                for i in runtime.counted(self._io, len(self.links)):
                    self.unknown.append(self._io.read_s4le())




    class GhostList(runtime.AnyNode):
        """Chunks 004 and 014."""
        def __init__(self, has_version, _io, _parent=None, _root=None):
            super(GbxReplay.GhostList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_version = has_version
            self._read()

        def _read(self):
            if self.has_version:
                pass
                self.version = self._io.read_u4le()

            self.list_version = self._io.read_u4le()
            self.num_ghosts = self._io.read_u4le()
            self.ghosts = []
            for i in runtime.counted(self._io, self.num_ghosts):
                self.ghosts.append(gbx_ghost.GbxGhost.Ref(True, self._io))

            self.unknown_1 = self._io.read_s4le()
            self.num_unknown_2 = self._io.read_u4le()
            self.unknown_2 = []
            for i in runtime.counted(self._io, self.num_unknown_2):
                self.unknown_2.append(self._io.read_bytes(8))



    class InterestList(runtime.AnyNode):
        """Chunk 01B, the players that the camera follows."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.InterestList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_entries = self._io.read_u4le()
            self.entries = []
            for i in runtime.counted(self._io, self.num_entries):
                self.entries.append(gbx_ghost.GbxGhost.UnknownPair(self._io))



    class InterfaceScript(runtime.AnyNode):
        """The pages that a game mode showed."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.InterfaceScript, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_pages = self._io.read_u4le()
            self.pages = []
            for i in runtime.counted(self._io, self.num_pages):
                self.pages.append(gbx_common.GbxCommon.Text(self._io))

            self.unknown = self._io.read_s4le()


    class InterfaceScriptList(runtime.AnyNode):
        """Chunk 01D."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.InterfaceScriptList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_scripts = self._io.read_u4le()
            self.scripts = []
            for i in runtime.counted(self._io, self.num_scripts):
                self.scripts.append(GbxReplay.InterfaceScript(self._io, self, self._root))



    class MapFile(runtime.AnyNode):
        """Chunk 002, the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.MapFile, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.file = gbx_common.GbxCommon.Blob(self._io)


    class ModeScript(runtime.AnyNode):
        """Chunk 01C."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.ModeScript, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.name = gbx_common.GbxCommon.Text(self._io)


    class OldControl(runtime.AnyNode):
        """A key or axis of the game, whether the run used it or not."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.OldControl, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_analog = self._io.read_u4le()
            self.unknown = self._io.read_u4le()
            self.name = gbx_common.GbxCommon.Text(self._io)


    class OldCutList(runtime.AnyNode):
        """Chunk 008, up to TrackMania Nations ESWC."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.OldCutList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.exe_version = gbx_common.GbxCommon.Text(self._io)
            self.num_cuts = self._io.read_u4le()
            self.cuts = []
            for i in runtime.counted(self._io, self.num_cuts):
                self.cuts.append(self._io.read_bytes(72))



    class OldInputEvent(runtime.AnyNode):
        """One change of a control."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.OldInputEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.control_index = self._io.read_u4le()
            self.value = self._io.read_u4le()


        @property
        def position(self):
            """The bytes of `value`, as an analog control uses them: from -1 to 1."""
            if hasattr(self, '_m_position'):
                return self._m_position

            _pos = self._io.pos()
            self._io.seek(8)
            self._m_position = self._io.read_f4le()
            self._io.seek(_pos)
            return getattr(self, '_m_position', None)

        @property
        def race_time(self):
            """Milliseconds from the start."""
            return self.time - 10000


    class OldInputLog(runtime.AnyNode):
        """Chunk 003, the inputs from TrackMania 1.0 to Sunrise."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.OldInputLog, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.duration = self._io.read_s4le()
            if self.duration != 0:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.duration != 0:
                pass
                self.num_controls = self._io.read_u4le()

            if self.duration != 0:
                pass
                self.controls = []
                for i in runtime.counted(self._io, self.num_controls):
                    self.controls.append(GbxReplay.OldControl(self._io, self, self._root))


            if self.duration != 0:
                pass
                self.slot_count = self._io.read_s4le()

            if self.duration != 0:
                pass
                self._raw_events = []
                self.events = []
                for i in runtime.counted(self._io, self.slot_count - 1):
                    self._raw_events.append(self._io.read_bytes(12))
                    _io__raw_events = runtime.substream(self._io, self._raw_events[i], False)
                    self.events.append(GbxReplay.OldInputEvent(_io__raw_events, self, self._root))
                    runtime.finish(_io__raw_events)


            if self.duration != 0:
                pass
                self.unknown_2 = self._io.read_s4le()



    class RaceEventBlock(runtime.AnyNode):
        """Chunk 00E, with the stunts and checkpoints of the race, and chunk 010, with the rule for
        showing them.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.RaceEventBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.block = gbx_media_block.GbxMediaBlock.Ref(self._io)


    class RaceParameters(runtime.AnyNode):
        """Chunk 029, of Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.RaceParameters, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.parameters = gbx_parameters.GbxParameters.Ref(self._io)


    class SceneRecord(runtime.AnyNode):
        """Chunk 024, what moved in the scene besides the ghosts."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.SceneRecord, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)
            self.record = gbx_entity_record.GbxEntityRecord.Ref(True, self._io)


    class SceneryRecord(runtime.AnyNode):
        """Chunk 01A, the state of ShootMania's scenery."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.SceneryRecord, self).__init__(_io)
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
                self.keys.append(GbxReplay.VortexKey(self._io, self, self._root))

            self.unknown = self._io.read_f4le()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)
            self.capturable_count = self._io.read_s4le()


    class Skippable(runtime.AnyNode):
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxReplay.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self._read()

        def _read(self):
            self.magic = self._io.read_bytes(4)
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self.len_body = self._io.read_u4le()
            _on = self.key
            if _on == 50933767:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50933768:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.OldCutList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933775:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.ValidationContext(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933784:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.TitleAndAuthor(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933786:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.SceneryRecord(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933787:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.InterestList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933788:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.ModeScript(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933789:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.InterfaceScriptList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933793:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.Unknown021(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933797:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.Unknown025(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933798:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.EntityLinkList(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933799:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.Unknown027(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50933800:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(_io__raw_body)
                runtime.finish(_io__raw_body)
            elif _on == 50933801:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxReplay.RaceParameters(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class TitleAndAuthor(runtime.AnyNode):
        """Chunk 018, from ManiaPlanet on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.TitleAndAuthor, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.title_id = gbx_common.GbxCommon.OpeningId(self._io)
            self.author = gbx_common.GbxCommon.Account(self._io)


    class Unknown021(runtime.AnyNode):
        """Chunk 021."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.Unknown021, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown = self._io.read_u4le()


    class Unknown025(runtime.AnyNode):
        """Chunk 025."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.Unknown025, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown_1 = self._io.read_f4le()
            self.unknown_2 = self._io.read_s4le()


    class Unknown027(runtime.AnyNode):
        """Chunk 027, of Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.Unknown027, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_names = self._io.read_u4le()
            self.names = []
            for i in runtime.counted(self._io, self.num_names):
                self.names.append(gbx_common.GbxCommon.Text(self._io))

            self.num_files = self._io.read_u4le()
            self.files = []
            for i in runtime.counted(self._io, self.num_files):
                self.files.append(gbx_common.GbxCommon.FileRef(self._io))



    class ValidationContext(runtime.AnyNode):
        """Chunk 00F, what the inputs of chunk 00D were played on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.ValidationContext, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.game = gbx_ghost_validation.GbxGhostValidation.GameBuild(self._io)
            self.race_settings = gbx_common.GbxCommon.Text(self._io)


    class VortexKey(runtime.AnyNode):
        """A keyframe of the storm that closes in on an arena."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxReplay.VortexKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_f4le())


GbxReplay._ksy = runtime.Layout(('gbx_replay',), fields=('chunks',), holds=(('', True, 0, None),), has_table=True, links=('chunks',))
runtime.accelerate(GbxReplay)
GbxReplay.Chunk._ksy = runtime.Layout(('gbx_replay', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50933762, ('gbx_replay', 'map_file')), (50933763, ('gbx_replay', 'old_input_log')), (50933764, ('gbx_replay', 'ghost_list')), (50933765, ('gbx_media_common', 'unknown_integer')), (50933772, ('gbx_replay', 'edited_clip')), (50933773, ('gbx_replay', 'driven_inputs')), (50933774, ('gbx_replay', 'race_event_block')), (50933776, ('gbx_replay', 'race_event_block')), (50933777, ('gbx_replay', 'empty_chunk')), (50933780, ('gbx_replay', 'ghost_list')), (50933781, ('gbx_replay', 'edited_clip')), (50933796, ('gbx_replay', 'scene_record'))))
GbxReplay.Skippable._ksy = runtime.Layout(('gbx_replay', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), shares_table=True, cases=((50933767, ('gbx_media_common', 'unknown_integer')), (50933768, ('gbx_replay', 'old_cut_list')), (50933775, ('gbx_replay', 'validation_context')), (50933784, ('gbx_replay', 'title_and_author')), (50933786, ('gbx_replay', 'scenery_record')), (50933787, ('gbx_replay', 'interest_list')), (50933788, ('gbx_replay', 'mode_script')), (50933789, ('gbx_replay', 'interface_script_list')), (50933793, ('gbx_replay', 'unknown_021')), (50933797, ('gbx_replay', 'unknown_025')), (50933798, ('gbx_replay', 'entity_link_list')), (50933799, ('gbx_replay', 'unknown_027')), (50933800, ('gbx_media_common', 'unknown_integer')), (50933801, ('gbx_replay', 'race_parameters'))))
runtime.tolerate(GbxReplay.Skippable)
GbxReplay.MapFile._ksy = runtime.Layout(('gbx_replay', 'map_file'), fields=('file',), holds=(('', False, 0, None),))
GbxReplay.OldInputLog._ksy = runtime.Layout(('gbx_replay', 'old_input_log'), fields=('duration', 'unknown_1', 'num_controls', 'controls', 'slot_count', 'events', 'unknown_2'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('', True, 0, None), ('<i', False, 0, None)))
GbxReplay.OldControl._ksy = runtime.Layout(('gbx_replay', 'old_control'), fields=('is_analog', 'unknown', 'name'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), texts=(('name', ('gbx_common', 'text')),))
GbxReplay.OldInputEvent._ksy = runtime.Layout(('gbx_replay', 'old_input_event'), fields=('time', 'control_index', 'value'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), values=('race_time',), views=('position',))
GbxReplay.GhostList._ksy = runtime.Layout(('gbx_replay', 'ghost_list'), params=('has_version',), fields=('version', 'list_version', 'num_ghosts', 'ghosts', 'unknown_1', 'num_unknown_2', 'unknown_2'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('bytes', True, 0, None)), links=('ghosts',), shares_table=True)
GbxReplay.EditedClip._ksy = runtime.Layout(('gbx_replay', 'edited_clip'), fields=('clip',), holds=(('', False, 0, None),), links=('clip',), shares_table=True)
GbxReplay.DrivenInputs._ksy = runtime.Layout(('gbx_replay', 'driven_inputs'), fields=('duration', 'inputs'), holds=(('<i', False, 0, None), ('', False, 0, None)), links=('inputs',), shares_table=True)
GbxReplay.RaceEventBlock._ksy = runtime.Layout(('gbx_replay', 'race_event_block'), fields=('block',), holds=(('', False, 0, None),), links=('block',), shares_table=True)
GbxReplay.EmptyChunk._ksy = runtime.Layout(('gbx_replay', 'empty_chunk'))
GbxReplay.SceneRecord._ksy = runtime.Layout(('gbx_replay', 'scene_record'), fields=('version', 'tape', 'record'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None)), newest=(('version', 1),), links=('tape', 'record'))
GbxReplay.OldCutList._ksy = runtime.Layout(('gbx_replay', 'old_cut_list'), fields=('exe_version', 'num_cuts', 'cuts'), holds=(('', False, 0, None), ('<I', False, 0, None), ('bytes', True, 0, None)), texts=(('exe_version', ('gbx_common', 'text')),))
GbxReplay.ValidationContext._ksy = runtime.Layout(('gbx_replay', 'validation_context'), fields=('game', 'race_settings'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('race_settings', ('gbx_common', 'text')),))
GbxReplay.TitleAndAuthor._ksy = runtime.Layout(('gbx_replay', 'title_and_author'), fields=('title_id', 'author'), holds=(('', False, 0, None), ('', False, 0, None)), links=('title_id', 'author'), shares_table=True, texts=(('title_id', ('gbx_common', 'opening_id')),))
GbxReplay.SceneryRecord._ksy = runtime.Layout(('gbx_replay', 'scenery_record'), fields=('version', 'num_keys', 'keys', 'unknown', 'tape', 'capturable_count'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), newest=(('version', 0),), links=('tape',))
GbxReplay.VortexKey._ksy = runtime.Layout(('gbx_replay', 'vortex_key'), fields=('time', 'unknown'), holds=(('<f', False, 0, None), ('<f', True, 3, 3)))
GbxReplay.InterestList._ksy = runtime.Layout(('gbx_replay', 'interest_list'), fields=('version', 'num_entries', 'entries'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxReplay.ModeScript._ksy = runtime.Layout(('gbx_replay', 'mode_script'), fields=('version', 'name'), holds=(('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), texts=(('name', ('gbx_common', 'text')),))
GbxReplay.InterfaceScriptList._ksy = runtime.Layout(('gbx_replay', 'interface_script_list'), fields=('version', 'num_scripts', 'scripts'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxReplay.InterfaceScript._ksy = runtime.Layout(('gbx_replay', 'interface_script'), fields=('num_pages', 'pages', 'unknown'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None)), texts=(('pages', ('gbx_common', 'text')),))
GbxReplay.Unknown021._ksy = runtime.Layout(('gbx_replay', 'unknown_021'), fields=('version', 'unknown'), holds=(('<I', False, 0, None), ('<I', False, 0, None)), newest=(('version', 0),))
GbxReplay.Unknown025._ksy = runtime.Layout(('gbx_replay', 'unknown_025'), fields=('version', 'unknown_1', 'unknown_2'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)), newest=(('version', 0),))
GbxReplay.EntityLinkList._ksy = runtime.Layout(('gbx_replay', 'entity_link_list'), fields=('version', 'num_links', 'links', 'unknown'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', True, 0, None)), newest=(('version', 1),), since=(('unknown', 1),))
GbxReplay.EntityLink._ksy = runtime.Layout(('gbx_replay', 'entity_link'), fields=('start_time', 'entity_id', 'ghost_index'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)))
GbxReplay.Unknown027._ksy = runtime.Layout(('gbx_replay', 'unknown_027'), fields=('version', 'num_names', 'names', 'num_files', 'files'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),), texts=(('names', ('gbx_common', 'text')),))
GbxReplay.RaceParameters._ksy = runtime.Layout(('gbx_replay', 'race_parameters'), fields=('parameters',), holds=(('', False, 0, None),), links=('parameters',), shares_table=True)
