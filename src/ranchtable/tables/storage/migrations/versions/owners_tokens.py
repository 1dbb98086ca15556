"""Which tokens were fetched with an owner link, so that they can end with it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "tokens", sa.Column("by_owner", sa.Boolean, nullable=False, server_default=sa.false())
    )
