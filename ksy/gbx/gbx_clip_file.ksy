meta:
  id: gbx_clip_file
  title: GameBox MediaTracker clip file body (CGameCtnMediaClip)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_media_clip
  endian: le
doc: |
  The decompressed body of a `.Clip.Gbx`. It is a `gbx_media_clip` without
  the class id, which is in the file's header.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClip.chunkl
-orig-id: CGameCtnMediaClip
-string-table: new
-fast: true
seq:
  - id: chunks
    type: gbx_media_clip::chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
