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


def root_class(spec):
    """The root class of a self-contained spec, just as the official compiler writes it."""
    (text,) = compile_specs([spec], "python").values()
    module = {}
    with patch.dict(sys.modules, lzo=SimpleNamespace(Lzo=lzo)):
        exec(text, module)
    return module[ksy.camel(spec.id)]


@cache
def compiled(name):
    return root_class(ksy.load(bundle.FOLDER / f"{name}.ksy"))


@pytest.fixture
def read():
    require_node()
    return lambda name, data: compiled(name).from_bytes(data)
