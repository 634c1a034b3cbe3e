meta:
  id: gbx_vehicle_state
  title: GameBox vehicle states
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  Where a car is at one moment, and what it is doing: the content of a ghost's
  samples. "From a to b" says what a field's least and greatest values stand
  for, with even steps between them.

  A heading h and a pitch p give the direction (cos h cos p, sin h cos p, sin p).

  Instances give the steering, pedals, engine and wheels in their usual units,
  under the same names in every layout. They use only arithmetic, so a program
  can also evaluate them on whole columns of samples.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCar.Sample.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleVis.EntRecordDelta.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
types:
  car_state:
    doc: A sample up to ManiaPlanet (CSceneVehicleCar). A sample can be empty.
    -webide-representation: '{motion}{early_motion}{network_motion}{core}'
    -written: false
    params:
      - id: sample_format
        type: u4
        doc: Real files have 2, 7, 8, 9, 12, 13 and 16.
    seq:
      - id: early_motion
        type: early_pose
        if: _io.size > 0 and is_early
      - id: network_motion
        type: network_pose
        if: _io.size > 0 and is_relayed
      - id: motion
        type: pose
        if: _io.size > 0 and not is_early and not is_relayed and not is_visible
      - id: angular_velocity
        type: packed_vector
        if: _io.size > 0 and not is_relayed and not is_visible
        doc: In radians a second.
      - id: sunrise_drive
        type: sunrise_drive_state
        if: _io.size > 0 and is_sunrise
      - id: drive
        type: drive_state
        if: _io.size > 0 and sample_format >= 8 and not is_relayed and not is_visible
      - id: core
        type: visible_core
        if: _io.size > 0 and is_visible
      - id: rest
        size-eos: true
        doc: Flags, dirt, damage and loose parts, as far as the format has them.
    instances:
      is_early:
        value: sample_format < 7
        doc: Formats 3 to 6 are taken to start as 2 does, since the pose changed with 7.
      is_relayed:
        value: sample_format == 13
      is_sunrise:
        value: sample_format == 7
      is_visible:
        value: sample_format >= 17
        doc: From format 17 on, the pose comes last, as in Trackmania 2020. No real file has shown it.
  pose:
    doc: A car's place, rotation and velocity, from TrackMania Sunrise on.
    -webide-representation: '{position}'
    -dtype: true
    seq:
      - id: position
        type: gbx_common::vec3
      - id: rotation
        type: packed_rotation
      - id: velocity
        type: packed_vector
        doc: In metres a second.
  early_pose:
    doc: |
      The same in TrackMania 1.0 and Power Up. No source describes it. In the two
      real files, the velocity is that of the positions, and the car faces along it.
    -webide-representation: '{position}'
    -dtype: true
    seq:
      - id: flags
        type: u1
        valid: 0x70
        doc: The only value seen. Others may leave out fields.
      - id: position
        type: gbx_common::vec3
      - id: rotation
        type: coarse_rotation
      - id: velocity
        type: packed_vector
        doc: In metres a second.
  network_pose:
    doc: The same in format 13, as a server relays it, without a velocity.
    -webide-representation: 'relayed'
    -dtype: true
    seq:
      - id: position
        type: packed_coordinate
        repeat: expr
        repeat-expr: 3
        doc: x, y and z.
      - id: rotation
        type: packed_rotation
  packed_coordinate:
    doc: A coordinate in steps of 2 mm.
    -webide-representation: '{millimetres:dec} mm'
    seq:
      - id: high
        type: u1
      - id: low
        type: u2
    instances:
      millimetres:
        value: (high * 65536 + low - 0x800000) * 2
  packed_rotation:
    doc: The quaternion (axis sin a, cos a), which turns the car's forward axis z into the world.
    seq:
      - id: angle
        type: u2
        doc: a, from 0 to pi.
      - id: heading
        type: s2
        doc: Of the axis, from -pi to pi.
      - id: pitch
        type: s2
        doc: Of the axis, from -pi/2 to pi/2.
  coarse_rotation:
    doc: A `packed_rotation` in three bytes.
    seq:
      - id: angle
        type: u1
      - id: heading
        type: s1
      - id: pitch
        type: s1
  packed_vector:
    doc: A length and a direction.
    -dtype: true
    seq:
      - id: log_length
        type: s2
        doc: 1000 times the natural logarithm of the length. -32768 is a length of 0.
      - id: heading
        type: s1
        doc: From -pi to pi.
      - id: pitch
        type: s1
        doc: From -pi/2 to pi/2.
  sunrise_drive_state:
    doc: |
      The engine, wheels and pedals in format 7. No source describes it. In the
      real files, the steering and pedals follow the inputs, and a wheel's contact
      bit follows its damper.
    -dtype: true
    seq:
      - id: forward_speed
        type: u2
        doc: From -1000 to 10000 metres a second.
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        type: u2
        doc: See `rpm`.
      - id: turbo
        type: u1
        doc: From 0 to 1.
      - id: front_wheel_angle
        type: u1
        doc: From -pi to pi.
      - id: wheels
        size: 12
        doc: A damper length, a rotation and a material for each wheel.
      - id: wheel_flags
        type: u2
        doc: Each wheel has a bit for slipping and a bit for ground contact.
      - id: unknown
        size: 2
      - id: steer
        type: u1
      - id: gas
        type: u1
      - id: brake
        type: u1
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (wheel_flags >> 2) & 1
        doc: 1 while the front left wheel touches the ground.
      ground_fr:
        value: (wheel_flags >> 4) & 1
        doc: 1 while the front right wheel touches the ground.
      ground_rr:
        value: (wheel_flags >> 6) & 1
        doc: 1 while the rear right wheel touches the ground.
      ground_rl:
        value: (wheel_flags >> 8) & 1
        doc: 1 while the rear left wheel touches the ground.
  drive_state:
    doc: |
      The engine, pedals and wheels, from format 8 on. The gear is not recorded.
      From ManiaPlanet on, the pedals take a moment to follow the keys, and
      braking cuts the gas.
    -dtype: true
    seq:
      - id: forward_speed
        type: u2
        doc: From -1000 to 10000 metres a second.
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        -orig-id: RPM
        type: u2
        doc: From 0 to 30000 revolutions a minute.
      - id: wheel_turns
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 256 turns, in the order of `wheels`.
      - id: steer
        type: u1
        doc: From -1 to 1.
      - id: gas
        type: u1
        doc: From 0 to 1.
      - id: brake
        type: u1
        doc: From 0 to 1.
      - id: unknown
        size: 4
      - id: turbo
        type: u1
        doc: From 0 to 1.
      - id: front_wheel_angle
        type: u1
        doc: From -pi to pi.
      - id: wheels
        type: wheel_contact
        repeat: expr
        repeat-expr: 4
        doc: Front left, front right, rear right, rear left.
      - id: turbo_flags
        type: u1
      - id: wheel_flags
        type: u2
        doc: Bits 6, 8, 10 and 12 are set while a wheel slips. The next bit of each is its ground contact.
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (wheel_flags >> 7) & 1
        doc: 1 while the front left wheel touches the ground.
      ground_fr:
        value: (wheel_flags >> 9) & 1
        doc: 1 while the front right wheel touches the ground.
      ground_rr:
        value: (wheel_flags >> 11) & 1
        doc: 1 while the rear right wheel touches the ground.
      ground_rl:
        value: (wheel_flags >> 13) & 1
        doc: 1 while the rear left wheel touches the ground.
  wheel_contact:
    doc: A wheel's suspension, and what it runs on.
    -webide-representation: 'material {material:dec}'
    seq:
      - id: damper_length
        type: u1
        doc: From -2 to 2 metres.
      - id: material
        -orig-id: GroundContactMaterial
        type: u1
  visible_state:
    doc: A sample of Trackmania 2020 (CSceneVehicleVis). Real files have 103, 107, 116 or 162 bytes.
    -webide-representation: '{core}'
    -written: false
    seq:
      - id: core
        type: visible_core
      - id: surface
        type: visible_surface
        if: _io.size >= 103 and not is_first_build
      - id: first_surface
        type: first_visible_surface
        if: is_first_build
      - id: rest
        size-eos: true
    instances:
      is_first_build:
        value: _io.size == 162
        doc: The builds of the year 2020 store whole words after the pose.
  visible_core:
    doc: The start of a `visible_state`.
    -webide-representation: '{motion}'
    -dtype: true
    seq:
      - id: unknown_1
        size: 2
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        -orig-id: RPM
        type: u2
        doc: See `rpm`. With the older games' scale, the Stadium car peaks at the same 11000.
      - id: wheel_turns
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 256 turns, in the order of `wheels`.
      - id: steer
        type: u1
        doc: From -1 to 1.
      - id: gas
        type: u1
        doc: From 0 to 1. It is 0 while the car brakes or reverses.
      - id: unknown_3
        size: 2
      - id: brake
        type: u1
        doc: From 0 to 1. It is 0 while the brake key drives the car backwards.
      - id: unknown_4
        size: 2
      - id: turbo_time
        type: u1
        doc: From 0 to 1.
      - id: unknown_5
        type: u1
      - id: wheels
        type: wheel_contact
        repeat: expr
        repeat-expr: 4
        doc: Front left, front right, rear right, rear left.
      - id: turbo_flags
        type: u1
      - id: slip_flags
        type: u2
        doc: Bits 6, 8, 10 and 12 are set while a wheel slips. The next bit of each is its ground contact.
      - id: unknown_6
        size: 13
      - id: motion
        type: pose
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (slip_flags >> 7) & 1
        doc: 1 while the front left wheel touches the ground.
      ground_fr:
        value: (slip_flags >> 9) & 1
        doc: 1 while the front right wheel touches the ground.
      ground_rr:
        value: (slip_flags >> 11) & 1
        doc: 1 while the rear right wheel touches the ground.
      ground_rl:
        value: (slip_flags >> 13) & 1
        doc: 1 while the rear left wheel touches the ground.
  first_visible_surface:
    doc: What follows the pose in a `visible_state` of 162 bytes. It is inferred from real files.
    -dtype: true
    seq:
      - id: unknown_1
        size: 69
      - id: gear
        type: u4
        doc: 0 is reverse.
      - id: unknown_2
        size: 20
  visible_surface:
    doc: What follows the pose in a `visible_state`.
    -dtype: true
    seq:
      - id: unknown_1
        size: 7
      - id: contact_flags
        type: u1
        doc: Bit 5 is set while the roof touches something.
      - id: unknown_2
        size: 4
      - id: icing
        type: u1
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 1, for each wheel.
      - id: unknown_3
        size: 4
      - id: ground_flags
        type: u1
        doc: Bit 0 is set on the ground. Bits 2 to 6 describe a reactor boost.
      - id: air_control_flags
        type: u1
      - id: gear_byte
        type: u1
        doc: Four times the gear, plus one.
      - id: dirt
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: The high byte is from 0 to 1, for each wheel.
      - id: unknown_4
        type: u1
      - id: wetness
        type: u1
        doc: From 0 to 1.
      - id: time_factor
        -orig-id: SimulationTimeCoef
        type: u1
        doc: From 0 to 1. It is less than 1 in slow motion.
    instances:
      has_gear:
        value: (gear_byte & 3) == 1
        doc: Some tools that write ghosts leave the byte at 0.
      gear:
        value: gear_byte >> 2
        doc: 0 is reverse.
