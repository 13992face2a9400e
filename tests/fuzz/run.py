"""`make fuzz`: runs atheris on each target, as many at once as there are cores. Findings are left in build/fuzz."""

import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import atheris

AWKWARD = [None, True, [], {}, [[]], "", " ", "\ud800", "NaN", "1e999", -1, 0, 0.004, 5e-324, 1e308, 2**63, 10**8]
AWKWARD += [1, 12, 29, 31, 59, 62, 70, 100, 120, 1900, 1949, 1960, 2026, 2027, 9999]


def places(value):
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield value, key
        yield from places(member)


def mutate(data, max_size, seed):
    """Changing bytes seldom leaves JSON valid, so half of the time one value is changed instead."""
    chance, start = random.Random(seed), max(data.find(b"{"), 0)
    try:
        holder, key = chance.choice(list(places(value := json.loads(data[start:]))))
        if chance.random() < 0.5:
            scaled = [type(old)(old * chance.uniform(0, 2))] * 30 if type(old := holder[key]) in (int, float) else []
            holder[key] = chance.choice(AWKWARD + scaled)
            return (data[:start] + json.dumps(value).encode())[:max_size]
    except (ValueError, IndexError, OverflowError, RecursionError):
        pass
    return atheris.Mutate(data, max_size)


def fuzz(name, seconds):
    os.environ.update(RECKONRY_PAYMENT="free", AWS_EC2_METADATA_DISABLED="true", AWS_ENDPOINT_URL="http://127.0.0.1:9")
    folder = Path("build/fuzz", name)
    folder.mkdir(parents=True, exist_ok=True)
    # atheris keeps the result of each comparison of arrays that it traces, and would run out of memory.
    with atheris.instrument_imports(include=["reckonry"], exclude=["reckonry.engines.planning"]):
        from reckonry.runtime import telemetry
        from tests.fuzz import targets

        telemetry.use_terminal()
        target = getattr(targets, name)
        for number, seed in enumerate(targets.seeds()[target]):
            (folder / f"seed-{number}").write_bytes(seed)
        options = [f"-max_total_time={seconds}", "-timeout=10", "-max_len=4096", f"-artifact_prefix={folder}-"]
        # Tracing keeps about 10 kB for each call of a calculator, so the limit on memory is for one allocation.
        options += ["-rss_limit_mb=8192", "-malloc_limit_mb=2048"]
        atheris.Setup([sys.argv[0], str(folder), *options], target, custom_mutator=mutate)
        atheris.Fuzz()


def in_own_process(name, seconds):
    done = subprocess.run([sys.executable, "-m", __spec__.name, seconds, name], capture_output=True, text=True)
    ending = done.stderr.splitlines()[-40 if done.returncode else -1 :]
    print(f"{name}: {done.stdout}", *ending, sep="\n" if done.returncode else "", flush=True)
    return done.returncode


def main(seconds="600", name=None):
    if name:
        return fuzz(name, seconds)
    from tests.fuzz.targets import seeds

    names = [target.__name__ for target in seeds()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return int(any(list(pool.map(lambda target: in_own_process(target, seconds), names))))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
