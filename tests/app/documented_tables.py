"""Fails unless the pages name every table, view and column of a take: documented_tables.py RUN.take PAGE.md..."""

import re
import sqlite3
import sys
from pathlib import Path

take = sqlite3.connect(sys.argv[1])
page = "".join(Path(name).read_text(encoding="utf-8") for name in sys.argv[2:])
shorthands = {word.lower(): line for line in page.splitlines() for word in re.findall(r"^- \*(\w+)\* stands", line)}
missing = []
for (table,) in take.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall():
    rows = "".join(re.findall(rf"^\| `{table}` \|.*\n(?:\| \|.*\n)*", page, re.MULTILINE))
    rows += "".join(line for word, line in shorthands.items() if f"*{word}*" in rows)
    columns = [column for (column,) in take.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    missing += [f"{table}.{column}" for column in columns if column != "id" and f"`{column}`" not in rows]
sys.exit(f"The docs lack {', '.join(missing)}" if missing else 0)
