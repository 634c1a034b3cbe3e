"""`make fuzz FORMAT=gbx DURATION=600`: coverage-guided fuzzing with atheris. Findings go to out/fuzz/."""

import sys

import atheris

with atheris.instrument_imports(include=["mapksy"]):
    import mapksy
    import mapksy._apps.render
    from mapksy._apps.convert import convert_document
    from mapksy._apps.convert.options import Target
    from tests.gbx.runs import INNER
    from tests.robustness.exercise import exercise, seeds
    from tests.support import CORPUS, ROOT

    SEEDS = seeds()
    for seed in SEEDS.values():  # Imports what is otherwise imported on first use, or on the first error.
        exercise(seed)
        exercise(seed[:-3])


def real_seeds(game):
    """Small real files reach more of the specs than the samples do."""
    for path in (CORPUS / game).glob("*.*[px]"):
        if path.stat().st_size < 40_000:
            document = mapksy.load(path)
            if game == "gbx":
                document.is_compressed, document.thumbnail = False, None
                if not document.unlimiter_blocks:
                    del document.blocks[5:]
            if len(data := convert_document(document, Target("")).data) < 3500:
                yield path.name, data


def wrapped(data):
    """For FORMAT=ghost, the input is what a ghost holds behind zlib, and its first byte says which form."""
    return [*INNER.values()][sum(data[:1]) % len(INNER)][1](data[1:])


def main(game, seconds):
    folder = ROOT / "out" / "fuzz" / game
    folder.mkdir(parents=True, exist_ok=True)
    own = [(name, data) for name, data in SEEDS.items() if game in type(mapksy.load(data)).__module__]
    if game == "ghost":
        own = [(name, bytes([at]) + INNER[name][0]) for at, name in enumerate(INNER)]
    if not own:
        sys.exit("FORMAT is one of celaria, gbx, ghost, teeworlds, gdplace and oglr")
    for name, data in [*own, *real_seeds(game)]:
        (folder / name).write_bytes(data)
    options = [
        f"-max_total_time={seconds}",
        "-timeout=20",
        "-rss_limit_mb=2048",
        f"-artifact_prefix={folder}-",
    ]
    as_file = wrapped if game == "ghost" else bytes
    atheris.Setup(
        [sys.argv[0], str(folder), *options],
        lambda data: exercise(as_file(data), render=sum(data[-64:]) % 8 == 0),
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
