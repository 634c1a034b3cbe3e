meta:
  id: gbx_ghost_file
  title: GameBox ghost file body (CGameCtnGhost)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_ghost
  endian: le
doc: |
  The decompressed body of a `.Ghost.Gbx`. It is a `gbx_ghost` without
  the class id, which is in the file's header.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
-orig-id: CGameCtnGhost
-string-table: new
-fast: true
seq:
  - id: chunks
    type: gbx_ghost::chunk(true)
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
