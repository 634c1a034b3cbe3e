"""A recorded run: in a file of its own, in a replay, or in the map that it validated."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from mapksy._core.models import digest, known
from mapksy._core.value_lists import FixedList
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy._limits import Limits
from mapksy.gbx._file.chunks import content, find
from mapksy.gbx._file.container import File
from mapksy.gbx._file.string_and_node_tables import Renumberer, Resolver, target
from mapksy.gbx._file.text import plain_text, read_text
from mapksy.gbx._ghost import inputs
from mapksy.gbx._ghost.document import ReadOnlyFile, pack, unless_unset
from mapksy.gbx._ghost.inputs import Input
from mapksy.gbx._ghost.views import Opener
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
    from mapksy.gbx._ghost.samples import Array, Samples

T = TypeVar("T")


class Lent(NamedTuple):
    """What a replay holds on behalf of one of its ghosts."""

    has_inputs: bool = False
    entity_ids: Collection[int] = ()


class Ghost(ReadOnlyFile):
    """One player's run. A fact that its game did not record is None. Times are milliseconds."""

    __slots__ = ("_inputs", "_lent", "_node", "_opener", "_samples")
    _shown = ("nickname", "time")

    def __init__(self, opener: Opener, node: GbxGhost | GbxGhostFile, lent: Lent = Lent()) -> None:  # noqa: B008
        self._opener, self._node, self._lent = opener, node, lent
        self._inputs: tuple[Input, ...] | None = None
        self._samples: Samples | None = None

    def _find(self, cls: type[T]) -> T | None:
        return self._file.find(cls, self._node)

    @property
    def format(self) -> str:
        return "gbx-ghost"

    @property
    def time(self) -> int | None:
        """None if the run did not finish."""
        part = self._find(GbxGhost.FinishTime)
        return unless_unset(part.race_time) if part else None

    @property
    def checkpoints(self) -> Sequence[int]:
        """The time from the start to each checkpoint that was passed, with the finish last."""
        part = self._find(GbxGhost.CheckpointList) or self._find(GbxGhost.OldCheckpointList)
        times = [one.time for one in part.checkpoints if one.time != -1] if part else []
        return FixedList(times)

    @property
    def respawns(self) -> int | None:
        """Trackmania 2020 mostly leaves them uncounted. There `inputs` shows each."""
        part = self._find(GbxGhost.RespawnCount)
        return unless_unset(part.respawns) if part else None

    @property
    def stunt_score(self) -> int | None:
        part = self._find(GbxGhost.StuntTotal)
        return part.stunt_score if part else None

    @property
    def login(self) -> str | None:
        part = self._find(GbxGhost.PlayerLogin)
        return read_text(part.login) if part else None

    @property
    def nickname(self) -> str | None:
        """With its `$` codes."""
        part = (
            self._find(GbxGhost.Appearance)
            or self._find(GbxGhost.Profile)
            or self._find(GbxGhost.OldAppearance)
        )
        return read_text(part.nickname) if part else None

    @property
    def vehicle(self) -> str | None:
        """The car's model, such as "CarSport"."""
        part = (
            self._find(GbxGhost.Appearance)
            or self._find(GbxGhost.Vehicle)
            or self._find(GbxGhost.OldAppearance)
        )
        return part.model.name.value or None if part else None

    @property
    def map_uid(self) -> str | None:
        part = self._find(GbxGhostValidation.DrivenMap)
        return part.map_uid.value or None if part else None

    @property
    def inputs(self) -> Sequence[Input]:
        """Every change of a key, pedal or axis, in order. It is empty if the game did not keep them."""
        if self._inputs is None:
            self._inputs = tuple(self._read_inputs())
        return self._inputs

    @property
    def samples(self) -> Samples:
        """The car's way, as a read-only numpy record array. What a game did not record is NaN.

        Its fields are `time`; `x`, `y` and `z` in metres; `speed`, `vx`, `vy` and `vz` in metres a second; and
        `qx`, `qy`, `qz` and `qw`, the quaternion that turns the car's forward axis z into the world.
        """
        from mapksy.gbx._ghost.samples import joined

        if self._samples is None:
            self._samples = joined(self._read_samples())
        return self._samples

    def _read_inputs(self) -> Iterable[Input]:
        opener, file = self._opener, self._file
        if (packed := self._find(GbxGhostValidation.PackedInputList)) and packed.packed_inputs:
            return inputs.from_ticks(opener, packed)
        holders: list[AnyNode | None] = [
            self._find(GbxGhostValidation.OldRun),
            self._find(GbxGhostValidation.Run),
            self._find(GbxGhostValidation.RunContext),
        ]
        if self._lent.has_inputs:
            holders += [file.find(GbxReplay.DrivenInputs), file.find(GbxReplay.OldInputLog)]
        for holder in filter(None, holders):
            log: Any = getattr(holder, "inputs", holder)
            if getattr(log, "events", None):
                return inputs.from_log(opener, holder, log)
        return ()

    def _read_samples(self) -> list[Array]:
        from mapksy.gbx._ghost import samples

        opener = self._opener
        if plain := self._find(GbxGhost.PlainSamples):
            return list(samples.from_plain(opener, plain))
        old = self._find(GbxGhost.CompressedSamples)
        if old and (found := list(samples.from_compressed(opener, old))):
            return found
        look = self._find(GbxGhost.Appearance)
        if look and (record := find(target(getattr(look, "record", None)), GbxEntityRecord.Content)):
            places = set(look.unknown_3)
            return list(samples.from_record(opener, record, lambda place, _: place in places))
        scene = opener.file.find(GbxReplay.SceneRecord) if (ids := self._lent.entity_ids) else None
        if scene and (record := find(target(scene.record), GbxEntityRecord.Content)):
            return list(samples.from_record(opener, record, lambda _, entity_id: entity_id in ids))
        return []

    def summary(self) -> dict[str, Any]:
        names = ("time", "nickname", "login", "map_uid", "vehicle", "checkpoints", "respawns", "stunt_score")
        facts = known(self, "format", *names)
        return facts | {"nickname": facts["nickname"] and plain_text(facts["nickname"])}

    def _plain(self, name: str) -> Any:
        if name == "samples":
            return {"count": len(self.samples)} | digest(self.samples.tobytes())
        return super()._plain(name)

    @property
    def _file(self) -> File[Any]:
        return self._opener.file

    @property
    def _limits(self) -> Limits:
        return self._file.limits

    def _write(self, compress: bool | None) -> bytes:
        """A ghost from a replay or a map gets a file of its own."""
        file = self._file
        if isinstance(self._node, GbxGhostFile):
            return file.write(compress)
        for chunk in self._node.chunks:
            if isinstance(part := content(chunk), Undecoded) and part.partial._ksy.shares_table:
                raise WriteError(
                    f"chunk 0x{chunk.chunk_id:08X} was not decoded, and needs the file that it is in"
                )
        body = tree.node(GbxGhostFile, chunks=deepcopy(self._node.chunks))
        if (look := find(body, GbxGhost.Appearance)) and target(getattr(look, "record", None)):
            look.record.index = 0  # In a map it may have had none.
        numbers = Renumberer(Resolver(), 1)
        numbers.visit(body)
        forms = GbxHeader.Compression
        header = blank(
            GbxHeader, class_id=self._node.class_id, unknown=ord("R"), body_compression=forms.compressed
        )
        return pack(blank(GbxFile, header=header, node_count=numbers.node_count), body, compress is not False)


def validation_ghost(file: File[Any]) -> Ghost | None:
    holder = file.find(GbxMapInfo.Parameters)
    if not (parameters := holder and target(holder.parameters)):
        return None
    wrapped = file.find(GbxParameters.WrappedValidation, parameters)
    plain = file.find(GbxParameters.Validation, parameters)
    node = (wrapped and target(wrapped.content.ghost)) or (plain and target(plain.ghost))
    return Ghost(Opener(file), node) if node else None
