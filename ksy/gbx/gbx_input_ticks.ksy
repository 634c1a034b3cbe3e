meta:
  id: gbx_input_ticks
  title: GameBox packed inputs (PlayerInputData)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  endian: le
  bit-endian: le
doc: |
  A player's inputs in Trackmania 2020 or ShootMania, for every tick of 10 ms.
  It is a stream of bits, taken from the low end of each byte. A tick has groups
  of controls, and one bit stands for a group that is as it was. All controls
  start at 0.

  A field whose name does not start with `keeps_`, `is_`, `unknown` or `stored_`
  is a control.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.PlayerInputData.cs
  - https://github.com/vjeux/trackmania-tas/blob/4ec28bac/tools/gbx/src/tape.rs
-written: false
params:
  - id: input_format
    type: u4
  - id: tick_count
    type: u4
seq:
  - id: ticks
    type: 'tick(input_format, _index, _index == 0 ? 0 : ticks[_index - 1].scheme.as<s4>)'
    repeat: until
    repeat-until: >-
      _.number + 1 == tick_count
      or (_io.pos >= _io.size and _.scheme != 0 and _.number + 3 < tick_count)
    if: input_format > 8 and tick_count > 0
    doc: Some builds leave out the last, unfinished 32 bits, and so the last few ticks.
  - id: storm_ticks
    type: storm_tick(input_format)
    repeat: expr
    repeat-expr: tick_count
    if: input_format <= 8
  - id: reserved
    size-eos: true
    doc: Zeros, if anything.
types:
  tick:
    doc: 'A tick of Trackmania 2020, in three groups: buttons, mouse and movement.'
    -webide-representation: 'scheme {scheme:dec}'
    -written: false
    params:
      - id: input_format
        type: u4
      - id: number
        type: s4
      - id: earlier_scheme
        type: s4
    seq:
      - id: keeps_buttons
        type: b1
      - id: is_short
        type: b1
        if: not keeps_buttons
        doc: Whether only the two most used buttons follow.
      - id: stored_scheme
        type: b4
        if: is_full
      - id: unknown_1
        type: b1
        if: is_full
      - id: gun_trigger
        type: b1
        if: not keeps_buttons and is_on_foot
      - id: unknown_2
        type: b1
        if: not keeps_buttons and not is_on_foot
      - id: action
        type: b1
        if: not keeps_buttons and is_on_foot
      - id: horn
        type: b1
        if: not keeps_buttons and not is_on_foot
      - id: unknown_3
        type: b3
        if: is_full
      - id: camera_2
        type: b1
        if: is_full and is_on_foot
      - id: unknown_4
        type: b1
        if: is_full and not is_on_foot
      - id: unknown_5
        type: b1
        if: is_full
      - id: jump
        type: b1
        if: is_full
      - id: free_look
        type: b1
        if: is_full
      - id: action_slot_1
        type: b1
        if: is_full
      - id: action_slot_2
        type: b1
        if: is_full
      - id: action_slot_3
        type: b1
        if: is_full
      - id: action_slot_4
        type: b1
        if: is_full
      - id: action_slot_5
        type: b1
        if: is_full
      - id: action_slot_6
        type: b1
        if: is_full
      - id: action_slot_7
        type: b1
        if: is_full
      - id: action_slot_8
        type: b1
        if: is_full
      - id: action_slot_9
        type: b1
        if: is_full
      - id: action_slot_0
        type: b1
        if: is_full
      - id: unknown_6
        type: b7
        if: is_full
      - id: respawn
        type: b1
        if: is_full
        doc: It holds for this tick alone.
      - id: unknown_7
        type: b1
        if: is_full
      - id: secondary_respawn
        type: b1
        if: is_full and input_format >= 12
        doc: It holds for this tick alone.
      - id: keeps_mouse
        type: b1
      - id: mouse_x
        -orig-id: MouseAccuX
        type: b16
        if: not keeps_mouse
        doc: The sum of all movement, which wraps around.
      - id: mouse_y
        -orig-id: MouseAccuY
        type: b16
        if: not keeps_mouse
      - id: keeps_movement
        type: b1
        if: scheme != 0
      - id: stored_steer
        type: b8
        if: is_moved and is_car
        doc: See `steer`.
      - id: unknown_8
        type: b16
        if: is_moved and is_fine
        doc: With the next, steering in 32 bits. No real file has it.
      - id: unknown_9
        type: b16
        if: is_moved and is_fine
      - id: accelerate
        type: b1
        if: is_moved and (is_car or scheme == 12)
      - id: brake
        type: b1
        if: is_moved and (is_car or scheme == 12)
      - id: strafe
        type: b2
        if: is_moved and is_on_foot
        doc: 1 is left and 3 right.
      - id: walk
        type: b2
        if: is_moved and is_on_foot
        doc: 1 is forward and 3 backward.
      - id: vertical
        type: b2
        if: is_moved and is_on_foot
      - id: horizontal
        type: b2
        if: is_moved and is_on_foot
    instances:
      is_full:
        value: not keeps_buttons and not is_short.as<bool>
      scheme:
        value: 'is_full ? stored_scheme.as<s4> : earlier_scheme'
        doc: Which controls move the player. 0 is none. Real files have 2, 14 and 15.
      is_car:
        value: scheme >= 2 and scheme <= 4
      is_fine:
        value: scheme == 12 or scheme == 13
      is_on_foot:
        value: scheme != 0 and not is_car and not is_fine
      is_moved:
        value: scheme != 0 and not keeps_movement.as<bool>
      is_idle:
        value: keeps_buttons and keeps_mouse and not is_moved
      steer:
        value: (stored_steer.as<s4> ^ 128) - 128
        if: is_moved and is_car
        doc: From -127, fully left, to 127.
  storm_tick:
    doc: 'A tick of ShootMania, in three groups: mouse, movement and buttons.'
    -webide-representation: 'tick'
    -written: false
    -unseen: true
    params:
      - id: input_format
        type: u4
    seq:
      - id: keeps_mouse
        type: b1
      - id: mouse_x
        -orig-id: MouseAccuX
        type: b16
        if: not keeps_mouse
      - id: mouse_y
        -orig-id: MouseAccuY
        type: b16
        if: not keeps_mouse
      - id: keeps_rest
        type: b1
      - id: keeps_movement
        type: b1
        if: not keeps_rest
      - id: strafe
        type: b2
        if: is_moved
        doc: 1 is left and 3 right.
      - id: walk
        type: b2
        if: is_moved
        doc: 1 is forward and 3 backward.
      - id: vertical
        type: b2
        if: is_moved and input_format >= 8
      - id: keeps_buttons
        type: b1
        if: not keeps_rest
      - id: is_short
        type: b1
        if: is_pressed
        doc: Whether only the two most used buttons follow.
      - id: stored_short_action
        type: b1
        if: is_pressed and not is_full
      - id: unknown_1
        type: b1
        if: is_full
      - id: gun_trigger
        type: b1
        if: is_pressed
      - id: free_look
        type: b1
        if: is_full
      - id: fly
        type: b1
        if: is_full
      - id: unknown_2
        type: b1
        if: is_full
      - id: camera_2
        type: b1
        if: is_full
      - id: stored_use_2a
        type: b1
        if: is_full
      - id: jump
        type: b1
        if: is_full
      - id: stored_action
        type: b1
        if: is_full
      - id: stored_use_1a
        type: b1
        if: is_full
      - id: action_slot_1
        type: b1
        if: is_full
      - id: action_slot_2
        type: b1
        if: is_full
      - id: action_slot_3
        type: b1
        if: is_full
      - id: action_slot_4
        type: b1
        if: is_full
      - id: stored_use_1b
        type: b1
        if: is_full
      - id: stored_use_2b
        type: b1
        if: is_full
      - id: menu
        type: b1
        if: is_full
      - id: unknown_3
        type: b3
        if: is_full
      - id: horn
        type: b1
        if: is_full
      - id: respawn
        type: b1
        if: is_full
      - id: unknown_4
        type: b4
        if: is_full
      - id: give_up
        type: b1
        if: is_full
      - id: unknown_5
        type: b5
        if: is_full
    instances:
      is_moved:
        value: not keeps_rest and not keeps_movement.as<bool>
      is_pressed:
        value: not keeps_rest and not keeps_buttons.as<bool>
      is_full:
        value: is_pressed and not is_short.as<bool>
      is_idle:
        value: keeps_mouse and keeps_rest
      action:
        value: 'is_full ? stored_action.as<bool> : stored_short_action.as<bool>'
        if: is_pressed
      use_1:
        value: stored_use_1a.as<bool> or stored_use_1b.as<bool>
        if: is_full
      use_2:
        value: stored_use_2a.as<bool> or stored_use_2b.as<bool>
        if: is_full
