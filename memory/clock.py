"""The time, in the vault's own zone."""

import datetime as dt
import time
from collections.abc import Callable


class Clock:
    def __init__(self, zone: dt.tzinfo, seconds: Callable[[], float] = time.time) -> None:
        self.zone = zone
        self.seconds = seconds

    def midnight(self) -> dt.datetime:
        """Return when today began."""
        return dt.datetime.combine(self.today(), dt.time(), self.zone)

    def now(self) -> dt.datetime:
        return self.at(self.seconds())

    def today(self) -> dt.date:
        return self.now().date()

    def at(self, seconds: float) -> dt.datetime:
        # Use a fixed offset. Two times in one ZoneInfo compare by wall clock, which is wrong when the clocks change.
        local = dt.datetime.fromtimestamp(int(seconds), self.zone)
        return local.astimezone(dt.timezone(local.utcoffset() or dt.timedelta()))

    def days_since(self, moment: dt.date | dt.datetime) -> int:
        day = moment.astimezone(self.zone).date() if isinstance(moment, dt.datetime) else moment
        return (self.today() - day).days
