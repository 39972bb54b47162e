import datetime as dt

import pytest

from memory.language.calendar import dates_unlike, find_date, month_names, read_day, weekday_names
from memory.language.data import LANGUAGES, as_list, load

MONDAY = dt.date(2027, 1, 4)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_month_is_known_in_a_file_a_message_and_a_reply(language):
    dates = [f"15 {name} 2027" for name in month_names(language)]
    expected = [dt.date(2027, month, 15) for month in range(1, 13)]
    assert [find_date(each) for each in dates] == expected
    assert [read_day(each, MONDAY) for each in dates] == expected
    assert len(list(dates_unlike(", ".join(dates), "dd/mm"))) == 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_weekday_is_known(language):
    assert [read_day(name, MONDAY).weekday() for name in weekday_names(language)] == list(range(7))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_short_name_means_the_same_day_as_the_name_that_it_starts(language):
    names = (*month_names(language), *weekday_names(language))
    listed = load(language, "calendar")
    for short in as_list(listed["short_months"]) + as_list(listed["short_weekdays"]):
        [name] = [name for name in names if name.startswith(short)]
        assert read_day(short, MONDAY) == read_day(name, MONDAY) is not None


@pytest.mark.parametrize(
    ("text", "day"),
    [("fevereiro 2028", "2028-02-29"), ("dezembro 9999", "9999-12-31"), ("sexta feira", "2027-01-08")],
)
def test_a_month_means_its_last_day_and_a_weekday_the_next_one(text, day):
    assert read_day(text, MONDAY) == dt.date.fromisoformat(day)
