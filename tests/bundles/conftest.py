import sys
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import lzokay
import pytest

from codegen import bundle, ksy
from codegen.compiler import compile_specs
from tests.support import require_node


def lzo(size):
    return SimpleNamespace(decode=lambda stream: lzokay.decompress(stream, size))


@cache
def compiled(name):
    """The root class of a bundle, just as the official compiler writes it."""
    (text,) = compile_specs([ksy.load(bundle.FOLDER / f"{name}.ksy")], "python").values()
    module = {}
    with patch.dict(sys.modules, lzo=SimpleNamespace(Lzo=lzo)):
        exec(text, module)
    return module[ksy.camel(name)]


@pytest.fixture
def read():
    require_node()
    return lambda name, data: compiled(name).from_bytes(data)
