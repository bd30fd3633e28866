"""What ./run test does: builds each configuration, then runs every suite and linter from one
queue, so that no core waits."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Callable, NamedTuple

import lint
import newest
import tally

CORES = len(os.sched_getaffinity(0))
# Compiling takes these builds longer than running, but for what meson.build optimizes anyway.
UNOPTIMIZED = ["-Doptimization=0", "-Ddebug=false"]
SANITIZED = ["-Db_lundef=false", *UNOPTIMIZED,
             "-Dc_args=-gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all"
             # No sanitizer here sees an unset variable, so give it a value that can't pass.
             " -ftrivial-auto-var-init=pattern"]
# The slowest go first, so that the run doesn't end on one core.
SLOW_SUITES = ["gui", "engine", "cli", "model"]
QUICK_SUITES = ["engine", "formats", "render", "model"]
QUICK_LINTERS = ["clang-format", "layers", "circles", "flake8"]


class Configuration(NamedTuple):
    name: str
    options: list[str]
    env: dict[str, str]
    wants: Callable[[dict], bool] = lambda test: True
    marks: dict[str, str] = {}  # by suite, which of pytest's tests to run
    splits_gui: bool = False
    lean: bool = True  # builds only what its tests need

    @property
    def folder(self) -> Path:
        return lint.ROOT / "build-test" / self.name

    def run(self, *command: str) -> subprocess.CompletedProcess:
        return run(list(command), self.env)

    def tests(self) -> list[dict]:
        found = json.loads((self.folder / "meson-info" / "intro-tests.json").read_text())
        return [test for test in found if self.wants(test)]

    def needed_targets(self) -> list[str]:
        """The wanted tests' programs, and what they depend on."""
        targets = json.loads((self.folder / "meson-info" / "intro-targets.json").read_text())
        needed = {name for test in self.tests() for name in test["depends"]}
        return [os.path.relpath(file, self.folder) for target in targets
                if target["id"] in needed for file in target["filename"]]


# The test of installing mounts over the prefix. GLib doesn't search this one unaided.
RELEASE = Configuration("release", ["--prefix=/opt"], {}, marks={"gui": "unsanitized"}, lean=False)
ADDRESS = Configuration(
    "asan", ["-Db_sanitize=address,undefined", *SANITIZED],
    {"CC": "clang", "CC_LD": "lld", "UBSAN_OPTIONS": "print_stacktrace=1"},
    lambda test: suite_of(test) != "data", dict.fromkeys(["cli", "gui"], "not unsanitized"),
    splits_gui=True)
# Only the engine: GLib's own threads give false alarms.
THREAD = Configuration(
    "tsan", ["-Db_sanitize=thread", *SANITIZED],
    {"CC": "clang", "CC_LD": "lld", "TSAN_OPTIONS": "halt_on_error=1"},
    lambda test: "cornerstone:threads" in test["suite"])

QUICK = RELEASE._replace(wants=lambda test: suite_of(test) in QUICK_SUITES)


class Job(NamedTuple):
    configuration: Configuration
    suite: str
    title: str
    names: list[str]


class Outcome(NamedTuple):
    name: str
    counts: Counter[str]
    report: str
    seconds: float

    def show(self) -> None:
        print(f"{self.report}{self.name:<22} {self.seconds:4.0f} s  {tally.describe(self.counts)}",
              flush=True)


def run(command: list[str], env: dict[str, str]) -> subprocess.CompletedProcess:
    return subprocess.run(command, cwd=lint.ROOT, env=os.environ | env, text=True,
                          errors="replace", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT)


def suite_of(test: dict) -> str:
    return test["suite"][0].partition(":")[2]


def build(configuration: Configuration) -> bool:
    started = time.monotonic()
    folder = configuration.folder
    again = ["--reconfigure"] if (folder / "build.ninja").exists() else []
    result = configuration.run("meson", "setup", *again, "-Dwerror=true", *configuration.options,
                               str(folder))
    if result.returncode == 0:
        targets = configuration.needed_targets() if configuration.lean else []
        result = configuration.run("ninja", "-C", str(folder), f"-j{CORES}", "-k0", "--quiet",
                                   *targets)
    if result.returncode != 0:
        print(result.stdout)
    print(f"{configuration.name + ' build':<22} {time.monotonic() - started:4.0f} s  "
          f"{'FAILED' if result.returncode else 'no warnings'}", flush=True)
    return result.returncode == 0


def run_tests(job: Job) -> Outcome:
    started = time.monotonic()
    configuration, suite, title, names = job
    log = configuration.folder / "meson-logs" / f"{title}.json"
    log.unlink(missing_ok=True)
    marks = configuration.marks.get(suite)
    result = configuration.run("meson", "test", "-C", str(configuration.folder), "--no-rebuild",
                               "--num-processes=1", f"--logbase={title}",
                               *([f"--test-args=-m '{marks}'"] if marks else []), *names)
    counts, report = tally.read_log(log) if log.exists() else (Counter(), "")
    if not counts["failed"] and (result.returncode != 0 or not counts):
        counts["failed"], report = 1, result.stdout
    return Outcome(f"{configuration.name} {title}", counts, report, time.monotonic() - started)


def run_linter(check: lint.Check) -> Outcome:
    started = time.monotonic()
    result = run(check.command, {})
    counts = Counter(["failed" if result.returncode else "passed"])
    report = f"--- {check.name}\n{result.stdout}" if result.returncode else ""
    return Outcome(check.name.split()[0], counts, report, time.monotonic() - started)


def merge_by_linter(outcomes: list[Outcome]) -> list[Outcome]:
    """A linter counts as one test, however many files it read."""
    merged = []
    for name in sorted({outcome.name for outcome in outcomes}):
        own = [outcome for outcome in outcomes if outcome.name == name]
        report = "".join(outcome.report for outcome in own)
        merged.append(Outcome(name, Counter(["failed" if report else "passed"]), report,
                              sum(outcome.seconds for outcome in own)))
    return merged


def test_jobs(configurations: list[Configuration]) -> list[Job]:
    """One for each suite, but one for each share where most of the window's tests run."""
    jobs: dict[tuple[str, str], Job] = {}
    for configuration in reversed(configurations):
        for test in configuration.tests():
            suite = suite_of(test)
            title = test["name"] if suite == "gui" and configuration.splits_gui else suite
            job = jobs.setdefault((title, configuration.name), Job(configuration, suite, title, []))
            job.names.append(test["name"])
    return sorted(jobs.values(), key=lambda job: (SLOW_SUITES + [job.suite]).index(job.suite))


def choose_configurations(options: argparse.Namespace) -> list[Configuration]:
    if options.quick:
        return [QUICK]
    if options.newest:
        return [Configuration("newest", [], newest.install(), splits_gui=True, lean=False)]
    if not shutil.which("micromamba"):
        print("Without micromamba, nothing is tried on the newest GTK.")
        return [RELEASE, ADDRESS, THREAD]
    return [RELEASE, ADDRESS, THREAD,
            Configuration("newest-window", UNOPTIMIZED, newest.install(),
                          lambda test: suite_of(test) == "gui", {"gui": "newest"})]


def choose_checks(options: argparse.Namespace) -> list[lint.Check]:
    if options.newest:
        return []
    checks = list(lint.checks(lint.project_files()))
    if options.quick:
        return [check for check in checks if check.name in QUICK_LINTERS]
    lint.configure()
    return checks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="run only the tests written in C")
    parser.add_argument("--newest", action="store_true", help="test on the newest GTK instead")
    started = time.monotonic()
    options = parser.parse_args()
    configurations = choose_configurations(options)
    checks = choose_checks(options)
    built = [configuration for configuration in configurations if build(configuration)]
    total = Counter(failed=len(configurations) - len(built))
    # One job more than there are cores, as the window's tests spend much of their time waiting.
    with ThreadPoolExecutor(CORES + 1) as pool:
        suites = [pool.submit(run_tests, job) for job in test_jobs(built)]
        linters = [pool.submit(run_linter, check) for check in checks]
        for suite in as_completed(suites):
            suite.result().show()
            total += suite.result().counts
        for outcome in merge_by_linter([linter.result() for linter in linters]):
            outcome.show()
            total += outcome.counts

    print(f"\nFinished in {time.monotonic() - started:.0f} s.\n{tally.describe(total)}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
