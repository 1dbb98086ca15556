"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("mode", String, nullable=False),
    Column("setup", Text, nullable=False),
    # These three follow from the journal. They are here so that a list needs no replay.
    Column("turn", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated_at", DateTime, nullable=False, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("actor", Integer, nullable=False),
    Column("action", String, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("seat", Integer),
)
