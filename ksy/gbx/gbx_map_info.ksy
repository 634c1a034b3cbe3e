meta:
  id: gbx_map_info
  title: GameBox map chunks about the map and its rules
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_collector_list
    - gbx_common
    - gbx_parameters
    - gbx_waypoint
  endian: le
doc: The small chunks of a map's body that say what it is, who made it and how it is played.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
types:
  vehicle:
    doc: Chunk 00D.
    -webide-representation: '{model}'
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common::ident
        doc: Empty for the environment's own vehicle.
  parameters:
    doc: Chunk 011.
    -webide-representation: '{kind}'
    seq:
      - id: block_stock
        -orig-id: BlockStock
        type: gbx_collector_list::ref
      - id: parameters
        -orig-id: ChallengeParameters
        type: gbx_parameters::ref
      - id: kind
        -orig-id: Kind
        type: s4
        enum: gbx_common::map_kind
        -default: gbx_common::map_kind::in_progress
        doc: The map's intended use. The format document calls this enum `MapKind`.
  map_name:
    doc: Chunk 012, in TrackMania 1.0.
    -webide-representation: '{name}'
    seq:
      - id: name
        -orig-id: MapName
        type: gbx_common::text
  password:
    doc: 'Chunk 014: the editor password, up to TrackMania United.'
    seq:
      - id: unknown
        type: u4
        doc: Uninitialised memory in many maps.
      - id: password
        -orig-id: Password
        type: gbx_common::text
        doc: Empty for none.
  checkpoints:
    doc: Chunk 017.
    -webide-representation: '{num_cells:dec} checkpoints'
    seq:
      - id: num_cells
        type: u4
      - id: cells
        -orig-id: Checkpoints
        type: gbx_common::int3
        repeat: expr
        repeat-expr: num_cells
  laps:
    doc: Chunk 018.
    -webide-representation: '{lap_count:dec} laps'
    seq:
      - id: is_lap_race
        -orig-id: IsLapRace
        type: u4
      - id: lap_count
        -orig-id: NbLaps
        type: s4
        -default: 3
        doc: Usually 3 when the map is not a lap race.
  play_mode:
    doc: Chunk 01C.
    -webide-representation: '{mode}'
    seq:
      - id: mode
        -orig-id: Mode
        type: s4
        enum: gbx_common::play_mode
        doc: The mode that the map was validated in. The format document calls this enum `PlayMode`.
  origin:
    doc: Chunk 023, where the target equals the origin, and chunk 025.
    -webide-representation: '{origin}'
    params:
      - id: has_target
        type: bool
        -default: true
    seq:
      - id: origin
        -orig-id: MapCoordOrigin
        type: gbx_common::vec2
      - id: target
        -orig-id: MapCoordTarget
        type: gbx_common::vec2
        if: has_target
  password_hash:
    doc: 'Chunk 029: the editor password, from TrackMania Forever on.'
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L653
    seq:
      - id: hash
        -orig-id: HashedPassword
        size: 16
        doc: All zero for no password.
      - id: checksum
        -orig-id: Crc32
        type: u4
        doc: |
          The CRC-32 of the text made of `0x`, the bytes of `hash` from last to
          first in upper-case hexadecimal, `???` and the map's uid.
  simple_editor:
    doc: Chunk 02A.
    seq:
      - id: is_simple
        -orig-id: CreatedWithSimpleEditor
        type: u4
        doc: Whether the map was made in the simple editor.
  author:
    doc: Chunk 042.
    -webide-representation: '{author}'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: author
        type: gbx_common::account
  objectives:
    doc: 'Chunk 04B: what to do for each medal, in words.'
    seq:
      - id: author
        -orig-id: ObjectiveTextAuthor
        type: gbx_common::text
      - id: gold
        -orig-id: ObjectiveTextGold
        type: gbx_common::text
      - id: silver
        -orig-id: ObjectiveTextSilver
        type: gbx_common::text
      - id: bronze
        -orig-id: ObjectiveTextBronze
        type: gbx_common::text
  off_zones:
    doc: 'Chunk 050: the places that eliminate a player.'
    -webide-representation: '{num_zones:dec} zones'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: trigger_size
        -orig-id: OffzoneTriggerSize
        type: gbx_common::int3
        -default: {x: 3, y: 1, z: 3}
        doc: Into how many parts a cell is divided along each axis. Zones are measured in these parts.
      - id: num_zones
        type: u4
      - id: zones
        -orig-id: Offzones
        type: off_zone
        repeat: expr
        repeat-expr: num_zones
  off_zone:
    doc: A box, by two opposite corners.
    -webide-representation: '{first_corner} to {last_corner}'
    seq:
      - id: first_corner
        type: gbx_common::int3
      - id: last_corner
        type: gbx_common::int3
  title:
    doc: 'Chunk 051: the title pack and the build of the game that saved the map.'
    -webide-representation: '{title_id}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: title_id
        -orig-id: TitleId
        type: gbx_common::opening_id
      - id: build_version
        -orig-id: BuildVersion
        type: gbx_common::text
  bot_paths:
    doc: Chunk 053.
    -webide-representation: '{num_paths:dec} paths'
    seq:
      - id: version
        type: u4
        -newest: 3
      - id: num_paths
        type: u4
      - id: paths
        -orig-id: BotPaths
        type: bot_path
        repeat: expr
        repeat-expr: num_paths
  bot_path:
    doc: The route of a ShootMania bot.
    -webide-representation: '{num_points:dec} points'
    -orig-id: BotPath
    -unseen: true
    seq:
      - id: clan
        -orig-id: Clan
        type: s4
        doc: The bot's team.
      - id: num_points
        type: u4
      - id: points
        -orig-id: Path
        type: gbx_common::vec3
        repeat: expr
        repeat-expr: num_points
      - id: is_flying
        -orig-id: IsFlying
        type: u4
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint::ref
      - id: is_autonomous
        -orig-id: IsAutonomous
        type: u4
