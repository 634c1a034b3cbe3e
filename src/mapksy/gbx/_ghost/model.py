"""`Ghost`, a recorded run. It can be in a file of its own, in a replay, or in the map that it validated."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from mapksy._core.models import digest, known
from mapksy._core.value_lists import FixedList
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import keys_for
from mapksy.gbx._file.chunks import NUMBER, content, find
from mapksy.gbx._file.container import File, with_body
from mapksy.gbx._file.string_and_node_tables import Renumberer, Resolver, target
from mapksy.gbx._file.text import plain_text, read_text
from mapksy.gbx._ghost import inputs
from mapksy.gbx._ghost.inputs import Input
from mapksy.gbx._ghost.part_reader import PartReader
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile, none_if_unset
from mapksy.generated.gbx.gbx_entity_record import GbxEntityRecord
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_ghost_file import GbxGhostFile
from mapksy.generated.gbx.gbx_ghost_validation import GbxGhostValidation
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters
from mapksy.generated.gbx.gbx_replay import GbxReplay

if TYPE_CHECKING:
    from mapksy.gbx._ghost.car_states import Samples

T = TypeVar("T")

_RUN_CHUNKS = (GbxGhostValidation.OldRun, GbxGhostValidation.Run, GbxGhostValidation.RunContext)
"""The chunks of a ghost that can hold its input events and the game's version."""


class StoredInReplay(NamedTuple):
    """The parts of a run that a replay stores outside the ghost's node."""

    is_own_run: bool = False
    """Whether this is the replay's own run, to which the replay's input log belongs in the old games."""
    entity_ids: Collection[int] = ()
    """The entities in the replay's recording of the scene that are this ghost's car."""


class Ghost(ReadOnlyFile):
    """One player's run. Times are in milliseconds, and a value that the game did not record is None."""

    __slots__ = ("_file", "_in_replay", "_inputs", "_node", "_reader", "_samples", "_scene_indices")
    _file: File[Any]
    _shown = ("nickname", "time")

    def __init__(
        self, reader: PartReader, node: GbxGhost | GbxGhostFile, in_replay: StoredInReplay | None = None
    ) -> None:
        self._reader, self._node, self._in_replay = reader, node, in_replay or StoredInReplay()
        self._file = reader.file
        self._inputs: tuple[Input, ...] | None = None
        self._samples: Samples | None = None
        self._scene_indices: list[int] = []
        """The indices of the entities that `samples` took from the replay's recording of the scene."""

    @property
    def format(self) -> str:
        """Always "gbx-ghost"."""
        return "gbx-ghost"

    @property
    def time(self) -> int | None:
        """The race time, or None if the run did not finish."""
        part = self._find(GbxGhost.FinishTime)
        time = none_if_unset(part.race_time) if part else None
        return self._finish_event_time() if time is None else time

    @property
    def checkpoints(self) -> Sequence[int]:
        """The time from the start to each checkpoint, with the finish last. Turbo's replays leave it empty."""
        part = self._find(GbxGhost.CheckpointList) or self._find(GbxGhost.OldCheckpointList)
        times = [one.time for one in part.checkpoints if one.time != -1] if part else []
        if isinstance(part, GbxGhost.OldCheckpointList) and self.time is not None and self.time not in times:
            times.append(self.time)
        return FixedList(times)

    @property
    def respawns(self) -> int | None:
        """The number of respawns, or None. Trackmania 2020 seldom counts them, but its `inputs` show each one."""
        part = self._find(GbxGhost.RespawnCount)
        return none_if_unset(part.respawns) if part else None

    @property
    def stunt_score(self) -> int | None:
        """The points for stunts, or None in the games that have none."""
        part = self._find(GbxGhost.StuntTotal)
        return part.stunt_score if part else None

    @property
    def login(self) -> str | None:
        """The player's account name. It is None before TrackMania United."""
        part = self._find(GbxGhost.PlayerLogin)
        return read_text(part.login) if part else None

    @property
    def nickname(self) -> str | None:
        """The player's display name with its `$` style codes, or None if the ghost has none."""
        part = (
            self._find(GbxGhost.Appearance)
            or self._find(GbxGhost.Profile)
            or self._find(GbxGhost.OldAppearance)
        )
        return read_text(part.nickname) if part else None

    @property
    def vehicle(self) -> str | None:
        """The car's model, such as "CarSport", or None if the ghost names none."""
        part = (
            self._find(GbxGhost.Appearance)
            or self._find(GbxGhost.Vehicle)
            or self._find(GbxGhost.OldAppearance)
        )
        return part.model.name.value or None if part else None

    @property
    def map_uid(self) -> str | None:
        """The `uid` of the map that was driven, or None if the ghost does not name it."""
        part = self._find(GbxGhostValidation.DrivenMap)
        return part.map_uid.value or None if part else None

    @property
    def game_version(self) -> str | None:
        """The game and its build in the game's own words, such as "TmForever.2.11.26", or None if not recorded."""
        holders: list[Any] = [getattr(self._find(cls), "game", None) for cls in _RUN_CHUNKS]
        if self._in_replay.is_own_run:
            context = self._file.find(GbxReplay.ValidationContext)
            holders.append(context.game if context else self._file.find(GbxReplay.OldCutList))
        return next(filter(None, (read_text(one.exe_version) for one in holders if one)), None)

    @property
    def inputs(self) -> Sequence[Input]:
        """Every change of a key, pedal or axis, in order. It is empty if the game did not keep the inputs."""
        if self._inputs is None:
            packed = self._find(GbxGhostValidation.PackedInputList)
            if packed and packed.packed_inputs:
                self._inputs = tuple(inputs.from_ticks(self._reader, packed))
            elif chunk := self._event_chunk():
                self._inputs = tuple(inputs.from_log(self._reader, chunk, getattr(chunk, "inputs", chunk)))
            else:
                self._inputs = ()
        return self._inputs

    @property
    def samples(self) -> Samples:
        """The car's state every 50 or 100 ms, as a read-only numpy record array. A value that is not recorded is NaN.

        - `time`: milliseconds since the start.
        - `x`, `y`, `z`: the position in metres, with y up.
        - `speed`, `vx`, `vy`, `vz`: metres a second.
        - `qx`, `qy`, `qz`, `qw`: the quaternion that rotates the car's forward axis, z, into the world.
        - `steer`: from -1 (left) to 1. `gas` and `brake`: from 0 to 1.
        - `gear`: 0 is reverse. `rpm`: the engine's revolutions a minute.
        - `ground_fl`, `ground_fr`, `ground_rl`, `ground_rr`: 1 while the front left, front right, rear left or
          rear right wheel touches the ground, and otherwise 0.
        """
        if self._samples is None:
            self._samples = self._read_samples()
        return self._samples

    def summary(self) -> dict[str, Any]:
        """The facts that `mapksy info` prints. It does not read the samples."""
        names = ("time", "nickname", "login", "map_uid", "vehicle", "checkpoints", "respawns", "stunt_score")
        facts = known(self, "format", *names)
        return facts | {"nickname": facts["nickname"] and plain_text(facts["nickname"])}

    def _find(self, cls: type[T]) -> T | None:
        return self._file.find(cls, self._node)

    def _event_chunk(self) -> Any:
        """The chunk that has this run's input events, or None."""
        chunks: list[Any] = [self._find(cls) for cls in _RUN_CHUNKS]
        if self._in_replay.is_own_run:
            chunks += [self._file.find(GbxReplay.DrivenInputs), self._file.find(GbxReplay.OldInputLog)]
        return next((one for one in chunks if getattr(getattr(one, "inputs", one), "events", None)), None)

    def _finish_event_time(self) -> int | None:
        """The time of the finish event that ends the input log. An earlier one only ends a lap."""
        if not (duration := getattr(self._event_chunk(), "duration", 0)):
            return None
        times = (one.time for one in self.inputs if one.name == inputs.FINISH and one.value)
        return next((time for time in times if time >= duration), None)

    def _scene_recording(self) -> GbxEntityRecord | None:
        scene = self._file.find(GbxReplay.SceneRecord) if self._in_replay.entity_ids else None
        recording: GbxEntityRecord | None = target(scene.record) if scene else None
        return recording

    def _read_samples(self) -> Samples:
        from mapksy.gbx._ghost import car_states, samples  # These import numpy.

        reader = self._reader
        if plain := self._find(GbxGhost.PlainSamples):
            return samples.from_plain(reader, plain)
        compressed = self._find(GbxGhost.CompressedSamples)
        if compressed and len(found := samples.from_compressed(reader, compressed)):
            return found
        look = self._find(GbxGhost.Appearance)
        if look and (own := find(target(getattr(look, "record", None)), GbxEntityRecord.Content)):
            indices = set(look.unknown_3)
            return samples.from_recording(reader, own, lambda index, _: index in indices)[0]
        if scene := find(self._scene_recording(), GbxEntityRecord.Content):
            ids = self._in_replay.entity_ids
            found, self._scene_indices = samples.from_recording(reader, scene, lambda _, id: id in ids)
            return found
        return car_states.empty()

    def _plain(self, name: str) -> Any:
        if name != "samples":
            return super()._plain(name)
        from mapksy.gbx._ghost.car_states import MOTION, TELEMETRY, packed

        motion, telemetry = (digest(packed(self.samples, names)) for names in (MOTION, TELEMETRY))
        return {"count": len(self.samples), **motion, "telemetry": telemetry}

    def _write(self, compress: bool | None) -> bytes:
        """A ghost from a replay or a map is written as a new ghost file."""
        if isinstance(self._node, GbxGhostFile):
            return self._file.write(compress)
        for chunk in self._node.chunks:
            if isinstance(part := content(chunk), Undecoded) and part.partial._ksy.shares_table:
                raise WriteError(
                    f"the ghost cannot be saved on its own: chunk 0x{chunk.chunk_id:08X} was not decoded, "
                    "and uses the strings of the file around it"
                )
        body = tree.node(GbxGhostFile, chunks=deepcopy(self._node.chunks))
        self._copy_input_log(body, self._node.class_id)
        look = find(body, GbxGhost.Appearance)
        if scene := self._scene_recording():
            self._copy_scene_recording(scene, look)
        if look and target(getattr(look, "record", None)):
            look.record.index = 0  # A map can store the reference without an index. Renumbering sets it.
        numbers = Renumberer(Resolver(), 1)
        numbers.visit(body)
        forms = GbxHeader.Compression
        header = blank(
            GbxHeader, class_id=self._node.class_id, unknown=ord("R"), body_compression=forms.compressed
        )
        file = blank(GbxFile, header=header, node_count=numbers.node_count)
        return with_body(file, body, compress is not False)

    def _copy_input_log(self, body: GbxGhostFile, class_id: int) -> None:
        """If the inputs are in the replay, gives the ghost's copy the chunk in which later games keep the same log."""
        log = self._event_chunk()
        if not isinstance(log, GbxReplay.DrivenInputs | GbxReplay.OldInputLog):
            return
        context = self._file.find(GbxReplay.ValidationContext)
        if context is None or isinstance(log, GbxReplay.OldInputLog):
            raise WriteError(
                "a ghost file has no place for this game's inputs, so the ghost cannot be saved on its own; "
                "keep the replay"
            )
        run = tree.node(GbxGhostValidation.OldRun, has_seed=False, duration=log.duration)
        run.inputs, run.game, run.race_settings = deepcopy((log.inputs, context.game, context.race_settings))
        key = min(keys_for(GbxGhost.Chunk, GbxGhostValidation.OldRun))
        body.chunks.insert(-1, tree.node(GbxGhost.Chunk, chunk_id=class_id + (key & NUMBER), body=run))

    def _copy_scene_recording(self, scene: GbxEntityRecord, look: GbxGhost.Appearance | None) -> None:
        """If the samples are in the replay's recording of the scene, makes that the recording of the ghost's copy."""
        advice = "so the ghost cannot be saved on its own; keep the replay"
        try:
            has_samples = len(self.samples) > 0
        except ParseError as error:
            raise WriteError(
                f"the replay holds samples that cannot be read ({error.cause}), {advice}"
            ) from None
        if not (has_samples and self._scene_indices):
            return
        if look is None or not hasattr(look, "record"):
            raise WriteError(f"this game's ghost files have no place for the replay's samples, {advice}")
        look.record.node, look.unknown_3 = deepcopy(scene), list(self._scene_indices)


def validation_ghost(file: File[Any]) -> Ghost | None:
    """The run that validated a map, or None if the map does not hold it."""
    holder = file.find(GbxMapInfo.Parameters)
    if not (parameters := holder and target(holder.parameters)):
        return None
    wrapped = file.find(GbxParameters.WrappedValidation, parameters)
    plain = file.find(GbxParameters.Validation, parameters)
    node = (wrapped and target(wrapped.content.ghost)) or (plain and target(plain.ghost))
    return Ghost(PartReader(file), node) if node else None
