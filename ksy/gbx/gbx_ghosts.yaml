# The part of gbx.bundle.yaml that gives replays, ghost files and clips their `ghosts`, and a replay its `map`.
instances:
  ghosts:
    pos: 0
    type: ghost_run(_index)
    repeat: expr
    repeat-expr: run_parts.ghost_count
    if: run_parts.ghost_count >= 0
    doc: |
      A replay's own ghosts, followed by those that its clip shows. A ghost file has
      one entry, and a clip file has the ghosts that it shows.
  own_ghost:
    value: ghosts[run_parts.own_index]
    if: ghosts.size > 0 and not header.is_clip
    -webide-parse-mode: lazy
    doc: The run that a replay's header describes, which is not always the first. In a ghost file, its ghost.
  map:
    io: replay._io
    pos: run_parts.map_file.file_end.offset - run_parts.map_file.file.len_data
    size: run_parts.map_file.file.len_data
    type: replay_map
    if: run_parts.has_map
    doc: The map inside a replay.
  map_file:
    value: run_parts.map_file.file.data
    if: run_parts.has_map
    -webide-parse-mode: lazy
    doc: The bytes of `map`, which are a whole map file.
  run_parts:
    pos: 0
    type: replay_parts
types:
  replay_map:
    doc: A map file inside a replay. It has the same fields and lists as the root of a map.
    -webide-representation: '{needs_unpacking}'
    -from-root: [body, is_compressed, needs_unpacking, can_read_body, opened_body, blocks, baked_blocks, items]
    instances:
      parts:
        value: _root.parts
        -webide-parse-mode: lazy
  ghost_run:
    doc: One player's run. Times are in milliseconds. A value that the game did not record is absent.
    -webide-representation: '{nickname} {time:dec}'
    params:
      - {id: index, type: s4, doc: The ghost's position in `ghosts`.}
    instances:
      time:
        value: parts.time
        if: parts.time != -1
        doc: The race time. It is absent if the run did not finish.
      login:
        value: parts.login.login.value
        if: parts.has_login
      nickname:
        value: parts.nickname
        if: parts.has_nickname
        doc: May hold `$` style codes.
      checkpoints:
        value: parts.checkpoint_times.times.values
        if: not parts.has_checkpoints or parts.checkpoints._io.size == 4 + 8 * parts.checkpoints.checkpoints.size
        -webide-parse-mode: lazy
        doc: |
          The time from the start to each checkpoint that was passed, with the finish last.
          It is absent if the list does not fill its chunk, as in one real file with a damaged list.
      inputs:
        pos: 0
        type:
          switch-on: parts.input_form
          cases:
            1: |-
              input_row(parts.packed_start + _index * 10, "", 0.0, 1.0, 0,
              parts.ticks[_index].is_moved and parts.ticks[_index].is_car ? parts.ticks[_index].steer.as<f8> / 127.0
              : _index == 0 ? 0.0 : inputs[_index - 1].axis,
              parts.ticks[_index].is_moved and parts.ticks[_index].is_car
              ? (parts.ticks[_index].accelerate.as<bool> ? 1.0 : 0.0) : _index == 0 ? 0.0 : inputs[_index - 1].accelerate,
              parts.ticks[_index].is_moved and parts.ticks[_index].is_car
              ? (parts.ticks[_index].brake.as<bool> ? 1.0 : 0.0) : _index == 0 ? 0.0 : inputs[_index - 1].brake)
            2: |-
              input_row(parts.log.events[_index].race_time - parts.log.marks.last.start,
              parts.log.names[parts.log.events[_index].control_index].name,
              parts.log.names[parts.log.events[_index].control_index].is_axis
              ? (parts.log.events[_index].position * (parts.log.names[parts.log.events[_index].control_index].name
              == (parts.log.marks.last.is_reversed ? "Gas" : "Steer") ? -1 : 1)).as<f8>
              : parts.log.events[_index].value.as<f8>,
              65536.0, _index == 0 ? 0 : inputs[_index - 1].keys, _index == 0 ? 0.0 : inputs[_index - 1].axis,
              _index == 0 ? 0.0 : inputs[_index - 1].accelerate, _index == 0 ? 0.0 : inputs[_index - 1].brake)
            _: |-
              input_row(parts.old_log.events[parts.input_count - 1 - _index].race_time,
              parts.old_log.controls[parts.old_log.events[parts.input_count - 1 - _index].control_index.as<s4>].name.value,
              parts.old_log.controls[parts.old_log.events[parts.input_count - 1 - _index].control_index.as<s4>].is_analog != 0
              ? parts.old_log.events[parts.input_count - 1 - _index].position.as<f8>
              : parts.old_log.events[parts.input_count - 1 - _index].value.as<f8>,
              1.0, _index == 0 ? 0 : inputs[_index - 1].keys, _index == 0 ? 0.0 : inputs[_index - 1].axis,
              _index == 0 ? 0.0 : inputs[_index - 1].accelerate, _index == 0 ? 0.0 : inputs[_index - 1].brake)
        repeat: expr
        repeat-expr: parts.input_count
        if: parts.input_form >= 0
        doc: |
          The steering and pedals over time. Trackmania 2020 has a row for every 10 ms, and
          older games a row for each change. It is empty if the game did not keep the inputs.
          It is absent in ShootMania, whose controls are in `parts.packed_inputs`.
      parts:
        pos: 0
        type: ghost_parts(index)
  input_row:
    doc: The state of the steering and pedals from `time` on, and in older games the event that changed it.
    -webide-representation: '{time:dec} ms: steer {steer:dec}, accelerate {accelerate:dec}, brake {brake:dec} {control}'
    params:
      - {id: time, type: s4, doc: Milliseconds since the start. It is negative during the countdown.}
      - {id: control, type: str, doc: 'The stored name of the control, such as `SteerLeft`. Empty in Trackmania 2020.'}
      - {id: value, type: f8, doc: 'The value of `control`: 0 for a released key. For an axis, left is negative.'}
      - {id: full_scale, type: f8, doc: The `value` of an axis at its end.}
      - {id: earlier_keys, type: s4}
      - {id: earlier_axis, type: f8}
      - {id: earlier_accelerate, type: f8}
      - {id: earlier_brake, type: f8}
    instances:
      steer:
        value: '(keys & 1) != 0 ? -1.0 : keys != 0 ? 1.0 : axis'
        doc: From -1, fully left, to 1. If both steering keys are held, left wins.
      accelerate:
        value: |-
          control == "Accelerate" ? (value != 0.0 ? 1.0 : 0.0)
          : control == "AccelerateReal" or control == "Accelerate (analog)" or control == "Gas"
          ? (value > 0.0 ? value / full_scale : 0.0) : earlier_accelerate
        doc: From 0 to 1.
      brake:
        value: |-
          control == "Brake" ? (value != 0.0 ? 1.0 : 0.0)
          : control == "BrakeReal" ? (value > 0.0 ? value / full_scale : 0.0)
          : control == "Gas" ? (value < 0.0 ? (0.0 - value) / full_scale : 0.0) : earlier_brake
        doc: From 0 to 1.
      keys:
        value: |-
          control == "SteerLeft" or control == "Steer left" ? (earlier_keys & 2) + (value != 0.0 ? 1 : 0)
          : control == "SteerRight" or control == "Steer right" ? (earlier_keys & 1) + (value != 0.0 ? 2 : 0)
          : earlier_keys
        doc: 'The steering keys that are held: 1 for left, plus 2 for right.'
      axis:
        value: 'control == "Steer" or control == "Steer (analog)" ? value / full_scale : earlier_axis'
        doc: The position of the steering axis, from -1 to 1.
  replay_parts:
    doc: The parts of a file that `ghosts`, `own_ghost` and `map` are made from.
    -find:
      list: _root.replay.chunks
      chunk: gbx_replay_chunk
      if: is_replay
      bodies:
        map_file: gbx_replay_map_file
        driven_inputs: gbx_replay_driven_inputs
        old_log: gbx_replay_old_input_log
    instances:
      is_replay:
        value: _root.can_read_body and _root.header.is_replay
      has_map:
        value: has_map_file and map_file.file.len_data > 0
        -webide-parse-mode: lazy
      ghost_count:
        value: |-
          not _root.can_read_body ? 0
          : _root.header.is_ghost ? (_root.ghost.chunks.size > 0 ? 1 : 0)
          : _root.header.is_replay ? _root.replay.new_ghost_refs.num_refs
          : _root.header.is_clip ? _root.clip.new_ghost_refs.num_refs : 0
      refs:
        value: 'is_replay ? _root.replay.new_ghost_refs.refs : _root.clip.new_ghost_refs.refs'
        if: ghost_count > 0 and not _root.header.is_ghost
        -webide-parse-mode: lazy
      summary_places:
        pos: 0
        type: |-
          place(_root.header.user_data.entries[_index].key == 0x03093000 ? _index
          : _index == 0 ? -1 : summary_places[_index - 1].index)
        repeat: expr
        repeat-expr: |-
          _root.header.version >= 6 and _root.header.len_user_data > 0 ? _root.header.user_data.entries.size : 0
      has_summary:
        value: summary_places.size > 0 and summary_places.last.index >= 0
        -webide-parse-mode: lazy
      summary:
        value: _root.header.user_data.chunks[summary_places.last.index].as<gbx_header_replay_summary>
        if: has_summary
        -webide-parse-mode: lazy
      ranks:
        pos: 0
        type: |-
          ghost_rank(_index, not has_summary or not summary.has_run ? 0
          : (summary.time != -1 and summary.time - _root.ghosts[_index].parts.time == 0 ? 4 : 0)
          + (summary.version >= 6 and _root.ghosts[_index].parts.has_login
          and summary.login.value == _root.ghosts[_index].login ? 2 : 0)
          + (_root.ghosts[_index].parts.has_nickname
          and summary.nickname.value == _root.ghosts[_index].nickname ? 1 : 0),
          _index == 0 ? 0 : ranks[_index - 1].best_index, _index == 0 ? -1 : ranks[_index - 1].best_score)
        repeat: expr
        repeat-expr: ghost_count
        doc: A search for the ghost that agrees best with the header, by time, then login, then nickname.
      own_index:
        value: 'ghost_count > 1 ? ranks.last.best_index : 0'
        -webide-parse-mode: lazy
  ghost_rank:
    doc: How well one ghost agrees with the header, and the best ghost up to this one.
    -webide-representation: '{score:dec}'
    params:
      - {id: index, type: s4}
      - {id: score, type: s4}
      - {id: earlier_index, type: s4}
      - {id: earlier_score, type: s4}
    instances:
      best_index:
        value: 'score > earlier_score ? index : earlier_index'
      best_score:
        value: 'score > earlier_score ? score : earlier_score'
  ghost_parts:
    doc: The chunks of one ghost.
    params:
      - {id: index, type: s4}
    -find:
      chunk: gbx_ghost_chunk
      bodies:
        finish: gbx_ghost_finish_time
        checkpoints: gbx_ghost_checkpoint_list
        old_checkpoints: gbx_ghost_old_checkpoint_list
        login: gbx_ghost_player_login
        appearance: gbx_ghost_appearance
        profile: gbx_ghost_profile
        old_appearance: gbx_ghost_old_appearance
        packed_inputs: gbx_ghost_validation_packed_input_list
        old_run: gbx_ghost_validation_old_run
        run: gbx_ghost_validation_run
        run_context: gbx_ghost_validation_run_context
    instances:
      node_places:
        pos: 0
        type: |-
          place(_root.run_parts.refs[_index].ref.has_node
          and _root.run_parts.refs[_index].ref.index - _root.run_parts.refs[index].ref.index == 0 ? _index
          : _index == 0 ? _root.run_parts.refs.size : node_places[_index - 1].index)
        repeat: expr
        repeat-expr: index + 1
        if: not _root.header.is_ghost
        doc: |
          A search for the reference that holds this ghost's node. In a damaged file that has none,
          the result is out of range, so that `chunks` fails cleanly in every language.
      chunks:
        value: '_root.header.is_ghost ? _root.ghost.chunks : _root.run_parts.refs[node_places.last.index].ref.node.chunks'
        -webide-parse-mode: lazy
      time:
        value: |-
          has_finish and finish.race_time != -1 ? finish.race_time.as<s4>
          : duration != 0 ? log.marks.last.finish : -1
        doc: -1 if the run did not finish. The replays of Trackmania Turbo have the time only as an input event.
      has_nickname:
        value: has_appearance or has_profile or has_old_appearance
      nickname:
        value: |-
          has_appearance ? appearance.nickname.value
          : has_profile ? profile.nickname.value : old_appearance.nickname.value
        if: has_nickname
      checkpoint_times:
        io: chunks[0]._io
        pos: 0
        type: checkpoint_search
      log_source:
        value: |-
          has_old_run and old_run.duration != 0 and old_run.inputs.num_events > 0 ? 1
          : has_run and (run.version >= 1 or run.duration != 0) and run.inputs.num_events > 0 ? 2
          : has_run_context and run_context.has_inputs != 0 and run_context.inputs.num_events > 0 ? 3 : 0
        -webide-parse-mode: lazy
        doc: 1 for `old_run`, 2 for `run`, 3 for `run_context`, and 0 if the ghost has no log of its own.
      duration:
        value: 'log_source == 1 ? old_run.duration.as<s4> : log_source == 2 ? run.duration.as<s4> : 0'
        -webide-parse-mode: lazy
      uses_replay_log:
        value: |-
          _root.run_parts.has_driven_inputs and _root.run_parts.driven_inputs.duration != 0
          and _root.run_parts.driven_inputs.inputs.num_events > 0 and index == _root.run_parts.own_index
        -webide-parse-mode: lazy
      log:
        pos: 0
        type: |-
          named_input_log(log_source == 1 ? old_run.inputs : log_source == 2 ? run.inputs
          : log_source == 3 ? run_context.inputs : _root.run_parts.driven_inputs.inputs, duration)
        if: log_source != 0 or uses_replay_log
      old_log:
        value: _root.run_parts.old_log
        if: input_form == 3
        -webide-parse-mode: lazy
      ticks:
        value: packed_inputs.packed_inputs[0].unpacked.ticks
        if: input_form == 1
        -webide-parse-mode: lazy
      packed_start:
        value: 'packed_inputs.version >= 4 ? packed_inputs.packed_inputs[0].start_offset.as<s4> : 0'
        if: input_form == 1
        -webide-parse-mode: lazy
      input_form:
        value: |-
          has_packed_inputs and packed_inputs.num_packed_inputs > 0
          ? (not packed_inputs.packed_inputs[0].is_trackmania ? -1 : packed_inputs.packed_inputs[0].tick_count > 0 ? 1 : 0)
          : log_source != 0 or uses_replay_log ? 2
          : _root.run_parts.has_old_log and _root.run_parts.old_log.duration != 0
          and index == _root.run_parts.own_index ? 3 : 0
        -webide-parse-mode: lazy
        doc: 1 for `ticks`, 2 for `log`, 3 for `old_log`, 0 for no inputs, and -1 for ShootMania.
      input_count:
        value: 'input_form == 1 ? ticks.size : input_form == 2 ? log.events.size : input_form == 3 ? old_log.events.size : 0'
        -webide-parse-mode: lazy
  named_input_log:
    doc: A log of input events, with the names of its controls and the events that mark the race.
    params:
      - {id: stored, type: gbx_ghost_validation_input_log}
      - {id: duration, type: s4}
    instances:
      events:
        value: stored.events
        -webide-parse-mode: lazy
      texts:
        value: |-
          _root.header.is_ghost ? _root.ghost.strings.texts
          : _root.header.is_clip ? _root.clip.strings.texts : _root.replay.strings.texts
        -webide-parse-mode: lazy
      names:
        pos: 0
        type: |-
          control_name((stored.controls[_index].mark == 1 or stored.controls[_index].mark == 2)
          and stored.controls[_index].number > 0 and stored.controls[_index].number <= texts.size
          ? texts[stored.controls[_index].number.as<s4> - 1].text.value : stored.controls[_index].label)
        repeat: expr
        repeat-expr: stored.controls.size
      marks:
        pos: 0
        type: |-
          race_marks(events[_index].value != 0 ? names[events[_index].control_index].name : "",
          events[_index].race_time, duration,
          _index > 0 and marks[_index - 1].has_started, _index == 0 ? 0 : marks[_index - 1].start,
          _index == 0 ? -1 : marks[_index - 1].finish, _index > 0 and marks[_index - 1].is_reversed)
        repeat: expr
        repeat-expr: events.size
        doc: A search of the events. The last entry holds the result.
  control_name:
    doc: The name of a key, pedal or axis.
    -webide-representation: '{name}'
    params:
      - {id: name, type: str}
    instances:
      is_axis:
        value: name == "Steer" or name == "Gas" or name == "AccelerateReal" or name == "BrakeReal"
  race_marks:
    doc: What the events up to this one say about the race. See `gbx_ghost_validation_input_log`.
    -webide-representation: '{pressed}'
    params:
      - {id: pressed, type: str}
      - {id: time, type: s4}
      - {id: duration, type: s4}
      - {id: had_started, type: bool}
      - {id: earlier_start, type: s4}
      - {id: earlier_finish, type: s4}
      - {id: was_reversed, type: bool}
    instances:
      has_started:
        value: had_started or pressed == "_FakeIsRaceRunning"
      start:
        value: 'has_started and not had_started ? time : earlier_start'
      finish:
        value: 'earlier_finish == -1 and pressed == "_FakeFinishLine" and time - start >= duration ? time - start : earlier_finish'
      is_reversed:
        value: was_reversed or pressed == "_FakeDontInverseAxis"
  checkpoint_search:
    doc: Finds where the time of each passed checkpoint is stored, and reads those times as one list.
    instances:
      is_old:
        value: not _parent.has_checkpoints and _parent.has_old_checkpoints
      passes:
        pos: 0
        type: 'place(is_old ? _parent.old_checkpoints.checkpoints[_index].time : _parent.checkpoints.checkpoints[_index].time)'
        repeat: expr
        repeat-expr: |-
          is_old ? _parent.old_checkpoints.checkpoints.size
          : _parent.has_checkpoints ? _parent.checkpoints.checkpoints.size : 0
        doc: The `index` of an entry is the checkpoint's time, or -1 if it was not passed.
      counts:
        pos: 0
        type: 'value_count(passes[_index].index != -1 ? 1 : 0)'
        repeat: expr
        repeat-expr: passes.size
      passed:
        pos: 0
        type: value_finder(counts)
        doc: The checkpoints that were passed.
      adds_finish:
        value: |-
          is_old and _parent.has_finish and _parent.finish.race_time != -1
          and (passed.total == 0 or passes[passed.places.last.element].index != _parent.finish.race_time)
        doc: TrackMania Power Up leaves the finish out of its list.
      offsets:
        pos: 0
        type: |-
          place(_index == passed.total
          ? _parent.chunks[_parent.finish_places.last.index].body.as<gbx_ghost_skippable>.body_start
          : _parent.chunks[is_old ? _parent.old_checkpoints_places.last.index : _parent.checkpoints_places.last.index]
          .body.as<gbx_ghost_skippable>.body_start + 4 + 8 * passed.places[_index].element)
        repeat: expr
        repeat-expr: 'passed.total + (adds_finish ? 1 : 0)'
      times:
        pos: 'offsets.size == 0 ? 0 : offsets[0].index'
        type: scattered_integers(offsets)
  scattered_integers:
    doc: |
      Integers at rising offsets of the stream, as a plain list. KSY cannot compute a
      list of numbers, and reads a list only from consecutive bytes. So the switch of
      each entry first uses `skipped`, which moves the stream to that entry.
    -webide-representation: integers
    params:
      - {id: offsets, type: 'place[]'}
    seq:
      - id: gaps
        type: stream_gap(offsets[_index].index)
        repeat: expr
        repeat-expr: offsets.size
      - id: values
        type:
          switch-on: gaps[_index].skipped.size
          cases: {0: s4, _: s4}
        repeat: expr
        repeat-expr: offsets.size
  stream_gap:
    doc: The bytes from the stream's position up to an offset.
    -webide-representation: 'to {offset:dec}'
    params:
      - {id: offset, type: s4}
    instances:
      skipped:
        size: offset - _io.pos.as<s4>
        doc: This instance has no `pos`, so reading it moves the stream.
  listed_ghost_ref:
    doc: A reference to a ghost, in a list of all such references.
    -webide-representation: '{ref}'
    params:
      - {id: ref, type: gbx_ghost_ref}
  gbx_ghost_ref:
    instances:
      has_node:
        value: 'has_index ? can_hold_node and (next_word == 0x03092000 or next_word == 0x2401b000) : first_word != 0xffffffff'
        -webide-parse-mode: lazy
  gbx_ghost_skippable:
    seq:
      - id: body
      - {id: body_end, type: gbx_common_place(_io.pos.as<s4>)}
    instances:
      body_start:
        value: body_end.offset - len_body.as<s4>
        -webide-parse-mode: lazy
  gbx_replay_map_file:
    seq:
      - id: file
      - {id: file_end, type: gbx_common_place(_io.pos.as<s4>)}
  gbx_input_ticks_tick:
    -webide-representation: 'steer {steer:dec}, accelerate {accelerate}, brake {brake}'
