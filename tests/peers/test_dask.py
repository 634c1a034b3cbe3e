"""`scan` and `check` on a local Dask cluster."""

import pytest

import mapksy
from tests.apps.helpers import ALL_SAMPLES, TOWER, write

distributed = pytest.importorskip("distributed")


@pytest.mark.slow
def test_a_cluster_gives_the_same_rows(tmp_path):
    for number in range(20):
        for path in ALL_SAMPLES:
            write(tmp_path / str(number) / path.name, path.read_bytes())
    write(tmp_path / "cut.cmap", TOWER.read_bytes()[:50])
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address=None,
    )
    with cluster, distributed.Client(cluster) as client:
        rows = list(mapksy.scan(tmp_path, executor=client.get_executor(pure=False)))
        reports = list(mapksy.check(tmp_path / "0", executor=client.get_executor(pure=False)))
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert rows == list(mapksy.scan(tmp_path, workers=1))
    assert len(rows) == 101 and [row.size for row in rows if row.error] == [50]
    assert [report.passes(strict=True) for report in reports] == [True] * 5
    assert len(done) == 2 and all(done.values())
