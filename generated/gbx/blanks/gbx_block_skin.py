# Generated from gbx_block_skin.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_block_skin_ = Lazy(globals(), 'gbx_block_skin_', '..gbx_block_skin')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
    'class_id': Rule(lambda o: (50696192)),
    'chunks': Rule(lambda o: [blank(gbx_block_skin_.GbxBlockSkin.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_block_skin_.GbxBlockSkin), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_block_skin_.GbxBlockSkin.SkinCaption) if (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id) == (50696192) else blank(gbx_block_skin_.GbxBlockSkin.Skin) if (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id) == (50696193) else blank(gbx_block_skin_.GbxBlockSkin.SkinWithParent) if (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id) == (50696194) else blank(gbx_block_skin_.GbxBlockSkin.Foreground) if (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id) == (50696195) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skin_caption = {
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_skin = {
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_skin_with_parent = {
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
    'parent_file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_foreground = {
    'version': Rule(lambda o: (0)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
