"""Counts the test cases in Meson's log, where a whole program is a single entry."""

import json
import re
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok) \d+ (.*)", re.MULTILINE)
NO_CASES = re.compile(r"^1\.\.0$", re.MULTILINE)  # as after a path that names none
PYTEST_SUMMARY = re.compile(r"^=* ?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s", re.MULTILINE)
PYTEST_OUTCOMES = {"passed": "passed", "failed": "failed", "error": "failed", "errors": "failed",
                   "skipped": "skipped", "xfailed": "skipped", "xpassed": "passed"}


def count_cases(output: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    if summaries := PYTEST_SUMMARY.findall(output):
        for number, word in re.findall(r"(\d+) (\w+)", summaries[-1]):
            if word in PYTEST_OUTCOMES:
                counts[PYTEST_OUTCOMES[word]] += int(number)
        return counts
    for verdict, title in TAP_CASE.findall(output):
        counts["skipped" if "# SKIP" in title else "passed" if verdict == "ok" else "failed"] += 1
    return counts


def read_log(log: Path) -> tuple[Counter[str], str]:
    """The counts, and the output of the programs that failed."""
    counts: Counter[str] = Counter()
    report = ""
    for line in log.read_text(errors="replace").splitlines():
        entry = json.loads(line)
        cases = count_cases(entry["stdout"])
        if entry["result"] not in ("OK", "SKIP") or NO_CASES.search(entry["stdout"]):
            cases["failed"] = cases["failed"] or 1  # a crash or a leak is in no case's line
            report += f"--- {entry['name']}: {entry['result']}\n"
            report += entry["stdout"] + entry.get("stderr", "")
        elif not cases:
            cases["passed" if entry["result"] == "OK" else "skipped"] = 1
        counts += cases
    return counts, report


def describe(counts: Counter[str]) -> str:
    return f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped"
