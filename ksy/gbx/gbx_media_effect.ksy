meta:
  id: gbx_media_effect
  title: GameBox MediaTracker effect blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_common
  endian: le
doc: |
  The chunks of the blocks that disturb the camera or filter the picture. Motion
  blur has only a span.

  Where a field states no unit or range, no source gives one.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFx.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffect.chunkl
types:
  stereo_3d:
    doc: 3D stereo, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock3dStereo.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: stereo_key
        repeat: expr
        repeat-expr: num_keys
  stereo_key:
    doc: A keyframe of 3D stereo.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: separation
        -orig-id: UpToMax
        type: f4
        doc: The distance between the eyes, as a share of the greatest.
      - id: screen_distance
        -orig-id: ScreenDist
        type: f4
  colors_block:
    doc: Colour effect, chunks 000 to 003. It has one filter for near things and one for far things.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxColors.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: colors_key
        repeat: expr
        repeat-expr: num_keys
  colors_key:
    doc: A keyframe of a colour effect.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: depth_blend
        -orig-id: BlendZ
        type: f4
        doc: How much the far filter counts.
      - id: near_distance
        -orig-id: Distance
        type: f4
      - id: far_distance
        type: f4
      - id: near_filter
        type: color_filter
      - id: far_filter
        type: color_filter
  color_filter:
    doc: The settings of a colour effect at one distance.
    -webide-representation: '{color}'
    seq:
      - id: inversion
        -orig-id: Inverse
        type: f4
      - id: hue
        type: f4
      - id: saturation
        type: f4
        doc: 0 is unchanged.
      - id: brightness
        type: f4
        doc: 0 is unchanged.
      - id: contrast
        type: f4
        doc: 0 is unchanged.
      - id: color
        -orig-id: Rgb
        type: gbx_media_common::rgb
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
  depth_blur:
    doc: Depth blur, chunk 001. Depth of field replaced it in ManiaPlanet.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBlurDepth.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: depth_blur_key
        repeat: expr
        repeat-expr: num_keys
  depth_blur_key:
    doc: A keyframe of depth blur.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: lens_size
        type: f4
      - id: forces_focus
        -orig-id: ForceFocus
        type: u4
      - id: focus_distance
        -orig-id: FocusZ
        type: f4
        doc: In metres.
  bloom:
    doc: Bloom, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBloom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: bloom_key
        repeat: expr
        repeat-expr: num_keys
  bloom_key:
    doc: A keyframe of bloom.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: sensitivity
        type: f4
  camera_shake:
    doc: Camera shake, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectShake.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: shake_key
        repeat: expr
        repeat-expr: num_keys
  shake_key:
    doc: A keyframe of camera shake.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: speed
        type: f4
  fade:
    doc: Fading transition, chunk 000. It covers the picture with one colour.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTransitionFade.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: fade_key
        repeat: expr
        repeat-expr: num_keys
      - id: color
        type: gbx_media_common::rgb
      - id: unknown
        type: f4
  fade_key:
    doc: A keyframe of a fading transition.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: opacity
        type: f4
        doc: From 0 to 1.
  depth_of_field:
    doc: Depth of field, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDOF.chunkl
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: depth_of_field_key(revision)
        repeat: expr
        repeat-expr: num_keys
  depth_of_field_key:
    doc: A keyframe of depth of field.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: focus_distance
        -orig-id: ZFocus
        type: f4
        doc: In metres.
      - id: lens_size
        type: f4
      - id: target
        type: s4
        if: revision >= 1
        doc: The number of the entity to keep sharp, or -1.
      - id: target_position
        type: gbx_common::vec3
        if: revision >= 2
  tone_mapping:
    doc: Tone mapping, chunks 000 to 004.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockToneMapping.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: tone_mapping_key
        repeat: expr
        repeat-expr: num_keys
  tone_mapping_key:
    doc: A keyframe of tone mapping.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: exposure
        type: f4
      - id: max_hdr
        type: f4
      - id: light_trail_scale
        type: f4
      - id: unknown
        type: s4
  hdr_bloom:
    doc: HDR bloom, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBloomHdr.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: hdr_bloom_key
        repeat: expr
        repeat-expr: num_keys
  hdr_bloom_key:
    doc: A keyframe of HDR bloom.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: streak_intensity
        -orig-id: StreaksIntensity
        type: f4
      - id: streak_attenuation
        -orig-id: StreaksAttenuation
        type: f4
  camera_map:
    doc: Camera map, chunk 001. Chunk 000 is the span.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraMap.chunkl
    -webide-representation: '{file}'
    seq:
      - id: unknown
        size: 61
      - id: file
        type: gbx_common::file_ref
  camera_script:
    doc: Scripted camera effect, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectScript.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: script
        type: gbx_common::text
        doc: ManiaScript source.
      - id: start_time
        type: f4
        if: version == 0
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version == 0
        doc: Seconds from the start of the clip.
      - id: num_keys
        type: u4
      - id: keys
        type: script_key
        repeat: expr
        repeat-expr: num_keys
  script_key:
    doc: A keyframe of the three values that a camera script is given.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: a
        type: f4
      - id: b
        type: f4
      - id: c
        type: f4
  dirty_lens:
    doc: Dirty lens, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDirtyLens.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_common::intensity_key
        repeat: expr
        repeat-expr: num_keys
  inertial_tracking:
    doc: Inertial tracking, chunk 000. The camera lags like one held by hand.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectInertialTracking.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: is_tracking
        -orig-id: Tracking
        type: u4
      - id: has_auto_zoom
        -orig-id: AutoZoom
        type: u4
      - id: has_auto_focus
        -orig-id: AutoFocus
        type: u4
  camera_blend:
    doc: Camera blend, chunk 000. It mixes a captured picture into the live one.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraBlend.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_keys
        type: u4
      - id: keys
        type: camera_blend_key
        repeat: expr
        repeat-expr: num_keys
  camera_blend_key:
    doc: A keyframe of a camera blend.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: capture_weight
        type: f4
  grading_table:
    doc: Colour grading, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Image
        type: gbx_common::file_ref
        doc: The colour look-up table, as an image.
  grading_keys:
    doc: Colour grading, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_common::intensity_key
        repeat: expr
        repeat-expr: num_keys
