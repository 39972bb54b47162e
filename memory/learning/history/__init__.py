"""Learn from what people already said: read a stretch of talk, and suggest rules.

A front end gives sources of `turns`, and `gathering` takes what is new in them. `by_model`, or with no model
`by_words`, finds what was stated or repeated, and `suggesting` turns that into suggestions. `learner` runs those steps,
`suggestions` carries out an owner's answer, and `debrief` is the daily run.
"""
