# Generated from gbx_media_event.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_event
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_media_event_ = Lazy(globals(), 'gbx_media_event_', '..gbx_media_event')

GBX_MEDIA_EVENT_0 = gbx_media_event.GbxMediaEvent
MEMBER_1 = {int(one): one for one in GBX_MEDIA_EVENT_0.EventKind}
MEMBER_2 = {int(one): one for one in GBX_MEDIA_EVENT_0.StuntFigure}
MEMBER_3 = {int(one): one for one in GBX_MEDIA_EVENT_0.DisplayMode}

rules_root = {
}
rules_stunt_list = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: (0)),
    'num_stunts': Rule(lambda o: len(getattr(o, 'stunts', ()))),
    'stunts': Rule(lambda o: [blank(gbx_media_event_.GbxMediaEvent.TimedStunt) for i in range((o.num_stunts))]),
}
rules_timed_stunt = {
    'time': Rule(lambda o: float(0)),
    'details': Rule(lambda o: blank(gbx_media_event_.GbxMediaEvent.Stunt)),
}
rules_event_list = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: (0)),
    'num_events': Rule(lambda o: len(getattr(o, 'events', ()))),
    'events': Rule(lambda o: [blank(gbx_media_event_.GbxMediaEvent.RaceEvent) for i in range((o.num_events))]),
}
rules_race_event = {
    'time': Rule(lambda o: float(0)),
    'version': Rule(lambda o: (3)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version <= 2)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
    'details': Rule(lambda o: (blank(gbx_media_event_.GbxMediaEvent.Stunt) if (o.kind) == (0) else blank(gbx_media_event_.GbxMediaEvent.CheckpointEvent) if (o.kind) == (1) else blank(gbx_media_event_.GbxMediaEvent.EndOfLap, version=(o.version)) if (o.kind) == (2) else blank(gbx_media_event_.GbxMediaEvent.EndOfRace) if (o.kind) == (3) else None), is_stored=lambda o: (o.kind) in ((0), (1), (2), (3),)),
}
rules_stunt = {
    'figure': Rule(lambda o: MEMBER_2.get((0), (0))),
    'angle': Rule(lambda o: (0)),
    'score': Rule(lambda o: (0)),
    'factor': Rule(lambda o: float(0)),
    'is_straight': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: [(0) for i in range((3))]),
    'combo': Rule(lambda o: (0)),
    'total_score': Rule(lambda o: (0)),
}
rules_checkpoint_event = {
    'unknown_1': Rule(lambda o: (0)),
    'race_time': Rule(lambda o: float(0), is_stored=lambda o: (o.unknown_1 == 0)),
    'unknown_2': Rule(lambda o: [(0) for i in range((3))], is_stored=lambda o: (o.unknown_1 == 0)),
}
rules_end_of_lap = {
    'version': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0)),
    'race_time': Rule(lambda o: float(0), is_stored=lambda o: (o.unknown_1 <= 1)),
    'unknown_2': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.unknown_1 <= 1)),
    'unknown_3': Rule(lambda o: (0), is_stored=lambda o: (o.unknown_1 <= 1) and (o.version >= 2)),
}
rules_end_of_race = {
    'unknown_1': Rule(lambda o: (0)),
    'race_time': Rule(lambda o: float(0), is_stored=lambda o: (o.unknown_1 == 0)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.unknown_1 == 0)),
}
rules_display_rule = {
    'mode': Rule(lambda o: MEMBER_3.get((0), (0))),
}
rules_display_filter = {
    'shows_stunts': Rule(lambda o: (0)),
    'shows_checkpoints': Rule(lambda o: (0)),
    'shows_end_of_race': Rule(lambda o: (0)),
    'shows_end_of_lap': Rule(lambda o: (0)),
    'shows_ghost_names': Rule(lambda o: (0)),
}
rules_display_switch = {
    'is_hidden': Rule(lambda o: (0)),
}
