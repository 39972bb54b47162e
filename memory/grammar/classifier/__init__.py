"""Tell what a message asks of the memory, offline and with no model.

`words` cuts the text into words, `patterns` finds the phrases of the `lexicon` among them, and `scan` keeps the result.
The grammar over it is `parts`, `labels` and `commands` for what is explicit, `evidence` and `signals` for what is
implicit, and `questions`. `content` takes out the person's own words, and `classifier` puts them all together, with
`minutes` for a message of several items.
`authority` judges what an agent writes about its own autonomy.
No word of any language appears in the grammar.
"""

from memory.grammar.classifier.classification import Classification, Intent
from memory.grammar.classifier.classifier import Classifier

__all__ = ["Classification", "Classifier", "Intent"]
