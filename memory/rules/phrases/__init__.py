"""Reading the parts of a message that have a value: a day, an end date, a change to an entry, a question about some.

The classifier says what kind of thing a message is. These say which entry, which column and which day.
"""
