"""Chat and announcements, whose turn it is, and tokens that open a rematch too."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("waiting_for", sa.String, nullable=False, server_default=""))
    op.add_column(
        "tables",
        sa.Column(
            "runs_by_itself", sa.Boolean, nullable=False, server_default=sa.false(), index=True
        ),
    )
    op.create_table(
        "notes",
        sa.Column("table_id", sa.String, _of_a_table(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    # SQLite cannot drop a primary key, so the rows move to a new table.
    op.drop_index("ix_tokens_table_id")
    op.rename_table("tokens", "old_tokens")
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, nullable=False, index=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("table_id", sa.String, _of_a_table(), index=True),
        sa.Column("seat", sa.Integer),
    )
    op.execute("INSERT INTO tokens SELECT hash, role, table_id, seat FROM old_tokens")
    op.drop_table("old_tokens")


def _of_a_table() -> sa.ForeignKey:
    return sa.ForeignKey("tables.id", ondelete="CASCADE")
