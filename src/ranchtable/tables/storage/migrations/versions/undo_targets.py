"""Each undo says how far it goes back, so that it means the same under any later rules."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_JOURNALS = sa.text(
    "SELECT table_id, number, kind FROM entries"
    " WHERE table_id IN (SELECT table_id FROM entries WHERE kind = 'undo')"
    " ORDER BY table_id, number"
)
_AIM = sa.text("UPDATE entries SET target = :target WHERE table_id = :table AND number = :number")


def upgrade() -> None:
    """An undo took back the last chosen action, and the forced ones that had followed it."""
    op.add_column("entries", sa.Column("target", sa.Integer))
    db, targets = op.get_bind(), []
    for table, journal in groupby(db.execute(_JOURNALS), lambda row: row.table_id):
        actions, chosen = 0, []
        for _, number, kind in journal:
            if kind == "action":
                chosen.append(actions)
            if kind in ("action", "forced"):
                actions += 1
            elif kind == "undo" and chosen:
                actions = chosen.pop()
                targets.append({"table": table, "number": number, "target": actions})
    if targets:
        db.execute(_AIM, targets)
