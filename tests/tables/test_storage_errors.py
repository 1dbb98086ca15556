from ranchtable.tables import errors
from ranchtable.tables.errors import DiskFull, NoDatabase


def test_each_cause_is_logged_once_a_minute_and_told_every_time(caplog, monkeypatch):
    told = []
    for second, error in [
        (0, NoDatabase("It is away.")),
        (1, NoDatabase("It is away.")),
        (2, DiskFull("It is full.")),
        (59, NoDatabase("It is away.")),
        (60, NoDatabase("It is away.")),
    ]:
        monkeypatch.setattr(errors, "monotonic", lambda now=second: now)
        told.append(error.reported().key)
    assert caplog.messages == ["It is away.", "It is full.", "It is away."]
    assert told.count("refused-no-database") == 4
