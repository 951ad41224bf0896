"""Reads a take with nothing but Python's standard library: python3 read_take.py RUN.take"""

import csv
import math
import sqlite3
import subprocess
import sys
from collections import Counter
from pathlib import Path

path = Path(sys.argv[1]).resolve()
take = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)

title, seed = take.execute("SELECT title, seed FROM header").fetchone()
print(f"{title}, seed {seed}")

# Events and measures are plain tables. The views that end in _log have seconds and names.
for time, actor in take.execute("SELECT time, actor FROM event_log WHERE event = 'leave'"):
    print(f"{actor} left at {time:.1f} s")
for measure, peak, unit in take.execute("SELECT measure, max(coalesce(peak, value)), unit FROM sample_log GROUP BY 1"):
    print(f"{measure} peaked at {peak} {unit}")
for measure, count, mean in take.execute("SELECT measure, count(value), avg(value) FROM observation_log GROUP BY 1"):
    print(f"{measure} has {count} observations, with a mean of {mean}")

# Tracks are packed, so troupe unpacks them, row by row.
command = ["troupe", "export", path, "--format", "tracks", "-o", "-"]
latest, walked = {}, Counter()
with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as export:
    for row in csv.DictReader(export.stdout):
        actor, here = row["actor"], (float(row["x"]), float(row["y"]))
        walked[actor] += math.dist(latest.get(actor, here), here)
        latest[actor] = here
for actor, metres in walked.most_common(3):
    print(f"{actor} went {metres:.0f} m")
sys.exit(export.returncode)
