"""Where the `anotado` command starts."""

import gc
import os

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Importing and parsing make many objects and few cycles, so Python's default of 700 mostly wastes time.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # Anotado uses none, and looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from bot.cli import app

    try:
        app.main()
    finally:
        gc.freeze()  # spares the last collection, at exit


if __name__ == "__main__":
    main()
