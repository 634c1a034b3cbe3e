import csv
import gzip
import io
import os
import pickle
import shutil
import subprocess
import sys
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from multiprocessing import get_context

import loky
import psutil
import pyarrow.parquet
import pytest

import mapksy
from mapksy import celaria
from mapksy._apps import workers
from tests.apps.helpers import ALL_SAMPLES, CANVAS, OVAL, ROOM, TOWER, cli, write
from tests.support import strict_json


@pytest.fixture
def maps(tmp_path):
    folder = tmp_path / "мои карты"
    for path in ALL_SAMPLES:
        write(folder / path.name, path.read_bytes())
    write(folder / "bad" / "cut.cmap", TOWER.read_bytes()[:50])
    write(folder / "README.md", b"# Maps\n")
    return folder


def test_a_row_for_each_map_in_the_order_of_names(maps):
    rows = list(mapksy.scan(maps))
    assert [(os.path.relpath(row.path, maps), row.format, row.error is None) for row in rows] == [
        ("arena.map", "teeworlds", True),
        (os.path.join("bad", "cut.cmap"), "cmap", False),
        ("canvas.json", "gdplace", True),
        ("oval.Map.Gbx", "gbx", True),
        ("room.txt", "oglr", True),
        ("tower.cmap", "cmap", True),
    ]
    arena, cut, canvas, oval, room, tower = rows
    assert (arena.height, arena.width) == mapksy.load(arena.path).game_layer.indices.shape
    assert cut.size == 50 and "offset" in cut.error
    assert (oval.name, oval.author, oval.environment, oval.objects) == ("Oval", "me", "Stadium", None)
    assert (tower.name, tower.mode, tower.details["version"]) == ("Tower", "time_trial", 2)
    assert [row.objects for row in (canvas, room, tower)] == [
        len(mapksy.load(CANVAS)),
        len(mapksy.load(ROOM).objects),
        len(mapksy.load(TOWER).entities),
    ]
    assert pickle.loads(pickle.dumps(rows)) == rows


def test_only_a_full_scan_reads_past_the_header(tmp_path):
    cut = write(tmp_path / "cut.Map.Gbx", OVAL.read_bytes()[:-9])
    assert [(row.name, row.error) for row in mapksy.scan(cut)] == [("Oval", None)]
    m = mapksy.load(OVAL)
    broken, whole = mapksy.scan([cut, OVAL], full=True)
    assert broken.name == "Oval" and "compressed_body" in broken.error
    assert (whole.objects, whole.warnings, whole.error) == (len(m.blocks) + len(m.items), 0, None)


def test_a_long_history_is_only_identified(tmp_path):
    path = write(tmp_path / "long.json", CANVAS.read_bytes() + b" " * (2 << 20))
    limits = mapksy.Limits(max_file_size=1 << 20)
    assert list(mapksy.scan(tmp_path, limits=limits)) == [
        mapksy.ScanRow(str(path), path.stat().st_size, "gdplace")
    ]
    assert next(mapksy.scan(tmp_path, full=True)).objects == 41


@pytest.mark.slow
def test_every_way_to_run_gives_the_same_rows(maps, monkeypatch):
    monkeypatch.chdir(maps.parent)
    paths = [maps.name] * 10
    alone = list(mapksy.scan(paths, workers=1))
    assert len(alone) == 60 and list(mapksy.scan(paths, workers=2)) == alone
    spawned = ProcessPoolExecutor(1, get_context("spawn"), initializer=os.chdir, initargs=(maps,))
    for executor in (ThreadPoolExecutor(3), spawned):
        with executor:
            assert list(mapksy.scan(paths, executor=executor)) == alone


def test_work_in_flight_is_bounded_and_cancelled_with_the_scan():
    class Slow(Future):
        def result(self, timeout=None):
            self.set_result(self.work())
            return super().result()

    class Lazy(Executor):
        def submit(self, function, *arguments):
            futures.append(Slow())
            futures[-1].work = lambda: function(*arguments)
            assert sum(not future.done() for future in futures) <= 6
            return futures[-1]

    futures = []
    rows = mapksy.scan((f"gone {number}" for number in count()), executor=Lazy(), workers=3)
    assert [row.path for row in islice(rows, 1000)] == [f"gone {number}" for number in range(1000)]
    rows.close()
    assert len(futures) < 100 and sum(future.cancelled() for future in futures) == 5


@pytest.mark.slow
def test_the_work_is_spread_over_processes_that_end_with_it():
    jobs = ["__import__('time').sleep(0.1) or __import__('os').getpid()"] * 60
    pids = set(workers.results(eval, jobs, failed=max, batch_size=1, workers=2)) - {os.getpid()}
    assert len(pids) == 2 and not any(map(psutil.pid_exists, pids))


@pytest.mark.slow
def test_a_job_that_kills_its_worker_or_exhausts_memory_costs_no_other():
    kill, exhaust = "__import__('os')._exit(3)", "bytearray(1 << 62)"
    jobs = [*map(str, range(30)), kill, "30", exhaust, kill, *map(str, range(31, 60))]
    done = list(workers.results(eval, jobs, failed="{1}".format, batch_size=4, workers=2))
    killed, memory = (
        "reading it killed the process, perhaps for lack of memory",
        "there is not enough memory to read it",
    )
    assert done == [*range(30), killed, 30, memory, killed, *range(31, 60)]


def test_a_long_history_in_gzip_is_only_identified(tmp_path):
    write(tmp_path / "long.json.gz", gzip.compress(CANVAS.read_bytes() + b" " * (2 << 20)))
    write(tmp_path / "short.json.gz", gzip.compress(CANVAS.read_bytes()))
    assert [(row.format, row.objects) for row in mapksy.scan(tmp_path)] == [
        ("gdplace", None),
        ("gdplace", 41),
    ]


@pytest.mark.slow
def test_a_plain_script_needs_no_main_guard(tmp_path):
    script = f"""
import mapksy
print("started")
print(sum(row.objects for row in mapksy.scan([{str(TOWER)!r}] * 10, workers=2)))
unfinished = mapksy.scan([{str(TOWER)!r}] * 1000, workers=2)
next(unfinished), next(unfinished)
"""
    command = [sys.executable, "-W", "error", write(tmp_path / "script.py", script.encode())]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout, result.stderr) == (0, "started\n190\n", "")


def formats_found(tool):
    return [result.format for result in tool([TOWER] * 20, workers=2)]


@pytest.mark.slow
def test_scan_and_check_work_inside_a_daemonic_process():
    with get_context("spawn").Pool(1) as daemonic:
        assert daemonic.map(formats_found, [mapksy.scan, mapksy.check]) == [["cmap"] * 20] * 2


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
def test_workers_end_when_their_parent_is_killed():
    script = f"""
import itertools, mapksy
rows = mapksy.scan(itertools.repeat({str(TOWER)!r}), workers=2)
print(next(rows).name, flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline().strip() == b"Tower"
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    deadline = time.monotonic() + 30
    while (left := list(filter(is_running, children))) and time.monotonic() < deadline:
        time.sleep(0.05)
    for process in left:
        process.kill()
    assert len(children) >= 2 and not left


@pytest.mark.slow
def test_processes_start_for_many_jobs_or_on_request():
    def in_this_process(count, **options):
        jobs = ["__import__('os').getpid()"] * count
        return os.getpid() in set(workers.results(eval, jobs, failed=max, batch_size=1, **options))

    assert in_this_process(workers.FEW_JOBS) and in_this_process(1, workers=2)
    assert not in_this_process(2, workers=2)
    assert in_this_process(workers.FEW_JOBS + 1) == (loky.cpu_count() == 1)


def test_the_forms_hold_the_same_rows(maps, tmp_path):
    for suffix in ("csv", "jsonl", "parquet"):
        result = cli("scan", maps, "-o", tmp_path / f"out.{suffix}")
        assert (result.exit_code, result.stdout) == (1, "")
        assert result.stderr == "mapksy: listed 6 files, 1 with an error\n"
    lines = list(map(strict_json, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert lines == [row._asdict() for row in mapksy.scan(maps)]
    table = pyarrow.parquet.read_table(tmp_path / "out.parquet").to_pylist()
    assert [row | {"details": row["details"] and strict_json(row["details"])} for row in table] == lines
    cells = list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text(encoding="utf-8"))))
    assert cells == [{name: "" if one is None else str(one) for name, one in row.items()} for row in table]
    assert cli("scan", maps, "--format", "csv").stdout_bytes == (tmp_path / "out.csv").read_bytes()


def test_columns_do_not_depend_on_the_rows(tmp_path):
    (tmp_path / "none").mkdir()
    cli("scan", tmp_path / "none", "-o", tmp_path / "none.parquet")
    cli("scan", OVAL, "-o", tmp_path / "one.parquet")
    none, one = (pyarrow.parquet.read_schema(tmp_path / f"{name}.parquet") for name in ("none", "one"))
    assert none == one and none.names == list(mapksy.ScanRow._fields)


def test_the_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "wide.cmap", celaria.Map("夏" * 20))
    shutil.copy(TOWER, tmp_path)
    assert cli("scan", "tower.cmap", "wide.cmap", "gone").stdout.splitlines() == [
        "FORMAT     NAME                          AUTHOR              ENVIRONMENT  OBJECTS         SIZE  PATH",
        "cmap       Tower                         -                   -                 19        1,095  tower.cmap",
        f"cmap       {'夏' * 12}...   -                   -                  0          135  wide.cmap",
        "-          -                             -                   -                  -            -  "
        "gone: error: No such file or directory",
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), (" @SUM(A1)", "' @SUM(A1)"), ("-2", "'-2"), ("a\x1b[2J\r=1", "a\\x1b[2J\\r=1")],
)
def test_a_csv_cell_is_no_formula_and_no_escape(tmp_path, name, cell):
    result = cli("scan", write(tmp_path / "m.cmap", celaria.Map(name)), "--format", "csv")
    assert [row["name"] for row in csv.DictReader(io.StringIO(result.stdout))] == [cell]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.parametrize("suffix", ["txt", "csv", "jsonl", "parquet"])
def test_a_file_name_that_is_not_utf8(tmp_path, suffix):
    write(tmp_path / "in" / os.fsdecode(b"caf\xe9.cmap"), TOWER.read_bytes())
    result = cli("scan", tmp_path / "in", "-o", tmp_path / f"out.{suffix}")
    assert result.exit_code == 0 and b"Tower" in (tmp_path / f"out.{suffix}").read_bytes()


def test_the_output_is_overwritten_only_with_force(tmp_path):
    output = write(tmp_path / "out.csv", b"mine")
    assert cli("scan", TOWER, "-o", output).exit_code == 1 and output.read_bytes() == b"mine"
    assert cli("scan", TOWER, "-o", output, "--force").exit_code == 0 and b"Tower" in output.read_bytes()


@pytest.mark.parametrize("options", [("--format", "parquet"), ("-o", "out.xlsx"), ("-j", "0")])
def test_wrong_usage(options):
    assert cli("scan", TOWER, *options).exit_code == 2
