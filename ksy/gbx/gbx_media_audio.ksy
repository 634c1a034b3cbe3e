meta:
  id: gbx_media_audio
  title: GameBox MediaTracker audio blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The chunks of the blocks that play a sound or change the game's volume.

  Where a field states no unit or range, no source gives one.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSound.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockMusicEffect.chunkl
types:
  volumes:
    doc: Music volume, chunks 000 and 001.
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: volume_key(revision)
        repeat: expr
        repeat-expr: num_keys
  volume_key:
    doc: A keyframe of the game's volumes. 0 is silent and 1 is normal.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: music_volume
        type: f4
      - id: sound_volume
        type: f4
        if: revision >= 1
  old_sound:
    doc: Sound, chunk 001.
    -webide-representation: '{file}'
    -unseen: true
    seq:
      - id: file
        -orig-id: Sound
        type: gbx_common::file_ref
      - id: num_keys
        type: u4
      - id: keys
        type: sound_key(0)
        repeat: expr
        repeat-expr: num_keys
  old_playback:
    doc: Sound, chunk 002.
    -unseen: true
    seq:
      - id: play_count
        type: s4
      - id: is_looping
        type: u4
  playback:
    doc: Sound, chunk 003.
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: play_count
        type: s4
      - id: is_looping
        type: u4
      - id: is_music
        type: u4
      - id: stops_with_clip
        -orig-id: StopWithClip
        type: u4
        if: version >= 1
      - id: drives_speech
        -orig-id: AudioToSpeech
        type: u4
        if: version >= 2
        doc: Whether a character's mouth follows the sound.
      - id: speech_target
        -orig-id: AudioToSpeechTarget
        type: s4
        if: version >= 2
        doc: The entity number of that character.
  sound:
    doc: Sound, chunk 004. Its version comes after the file.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Sound
        type: gbx_common::file_ref
      - id: version
        type: u4
        -newest: 1
      - id: num_keys
        type: u4
      - id: keys
        type: sound_key(version)
        repeat: expr
        repeat-expr: num_keys
  sound_key:
    doc: A keyframe of a sound.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: volume
        type: f4
        doc: 0 is silent and 1 is normal.
      - id: pan
        type: f4
      - id: position
        type: gbx_common::vec3
        if: version >= 1
