import pytest

from turnpipe.engines.oz.game import Oz

from . import tables


@pytest.fixture(params=[1, Oz.pack_version], ids="default@{}".format)
def pack_version(request, monkeypatch):
    monkeypatch.setattr(tables, "PACK_VERSION", request.param)
