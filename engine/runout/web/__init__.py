"""The page's way into the engine. Not part of the public library.

A request names "module.function": a function listed in the `__all__` of `runout/web/<module>.py`. Its annotations are
the boundary: build/boundary.py turns them into the page's types. For long work it is a generator, which yields the
share done or a provisional answer. An answer may hold the engine's own results, which cross as `all_fields` has them.
A module is imported when it is first asked for, so the first answer waits for nothing that it does not need.
"""

from runout.web.replies import Answering, Refusal, refusal_of, respond

__all__ = ["Answering", "Refusal", "refusal_of", "respond"]
